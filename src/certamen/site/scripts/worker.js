// Runs the engine off the page's thread, so that typing never waits for Python.

let unreachable = false;

async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.arrayBuffer();
}

// Python's import cannot wait for a promise, so this one request is synchronous.
function download(address) {
  postMessage({ downloading: true });
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`../${address}`, import.meta.url), false);
  request.responseType = "arraybuffer";
  unreachable = true;
  request.send();
  if (request.status !== 200) throw new Error(`${address}: ${request.status}`);
  unreachable = false;
  return request.response;
}

async function start({ runtime, compiled, settings }) {
  const archive = fetched(new URL("engine.zip", import.meta.url));
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const python = await loadPyodide({
    indexURL: runtime,
    packages: [compiled],
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    stdout() {},
  });
  python.unpackArchive(await archive, "zip");
  const answer = python.pyimport("certamen.site.engine").start(JSON.stringify(settings), download);
  return { answer, load: (name) => python.pyimport(name).destroy() };
}

let engine;

onmessage = async ({ data: { id, site, request, library } }) => {
  engine ??= start(site);
  try {
    const { answer, load } = await engine;
    unreachable = false;
    if (library) load(library);
    const screen = request && JSON.parse(answer(JSON.stringify(request)));
    // The marker sends an answer to review when it fails, but here the student should hear why.
    postMessage(unreachable ? { id, failure: "offline" } : { id, screen });
  } catch (error) {
    if (!unreachable) console.error(error);
    postMessage({ id, failure: unreachable ? "offline" : site ? "no-engine" : "fault" });
  }
};
