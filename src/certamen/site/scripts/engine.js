// The page's side of the worker. A call resolves with a screen, or rejects with the name of a phrase.

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const calls = new Map();
let count = 0;

export const events = new EventTarget();

worker.onmessage = ({ data: { id, screen, failure, downloading } }) => {
  events.dispatchEvent(new Event(downloading ? "downloading" : "answered"));
  const waiting = calls.get(id);
  calls.delete(id);
  if (failure) waiting.reject(failure);
  else waiting?.resolve(screen);
};

worker.onerror = () => calls.forEach(({ reject }) => reject("no-engine"));

function call(message) {
  return new Promise((resolve, reject) => {
    calls.set(++count, { resolve, reject });
    worker.postMessage({ id: count, ...message });
  });
}

let started;

export function start({ runtime, compiled, settings }) {
  started = call({ site: { runtime: new URL(runtime, location.href).href, compiled, settings } });
  return started;
}

export async function ask(request) {
  await started;
  return call({ request });
}

export async function preload(library) {
  await started;
  return call({ library });
}
