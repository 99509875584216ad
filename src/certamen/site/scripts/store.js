// What stays on the device. The history is shared by the sites of one host, and is only ever added to.

const HISTORY = "certamen/history";
const SITE = `certamen${new URL(".", location.href).pathname}`;

// Stands in where the browser refuses to store, so that the visit can go on.
const unsaved = new Map();
const screens = new Set();

function read(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key, text) {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

// Keeps something for this visit only.
function evict(key) {
  unsaved.set(key, read(key));
  try {
    localStorage.removeItem(key);
  } catch {
    // There is no storage to free.
  }
}

export const history = () => read(HISTORY) ?? "";
export const isHistorySafe = () => !unsaved.has(HISTORY);

export function addToHistory(lines) {
  if (!lines || write(HISTORY, history() + lines)) return;
  // Screens with large pictures must not crowd the history out.
  screens.forEach(evict);
  write(HISTORY, history());
}

export function recall(name) {
  try {
    return JSON.parse(read(SITE + name));
  } catch {
    return null;
  }
}

export function keep(name, value) {
  screens.add(SITE + name);
  // An older screen must not come back in its place.
  if (!write(SITE + name, JSON.stringify(value))) evict(SITE + name);
}

export function saveHistoryAsFile() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([history()], { type: "application/jsonl" }));
  link.download = "history.jsonl";
  link.click();
}
