// Typing a sheet: one key fills a box and moves on, and each box is saved as it is left.
const boxes = () => [...document.querySelectorAll("#sheet .box input")];
const isBox = (target) => target.matches?.("#sheet .box input");

function move(box, step) {
  const all = boxes();
  (all[Math.max(all.indexOf(box) + step, 0)] ?? $("#next-sheet")).focus();
}

function save(box) {
  const text = box.value, { action, student } = $("#sheet").dataset, page = location.href;
  if (text === box.defaultValue) return;
  const before = box.defaultValue;
  box.defaultValue = text;
  box.className = "unsaved";
  inTurn(async () => {
    const body = new URLSearchParams({ field: box.name, text, student, seen: box.dataset.seen });
    const response = await ask(action, body).catch((error) => {
      box.defaultValue = before;
      throw error;
    });
    const { step, warning } = await response.json();
    box.dataset.seen = step;
    box.className = warning ? "doubtful" : "saved";
    trail.push({ step, page, box: box.name });
    keepTrail();
    if (warning) tell(`${box.name}: ${warning}`);
  });
  // What the key has in the later boxes depends on a declaration.
  if ("declares" in box.dataset) go(page, { replace: true });
}

function picked(box, key) {
  if (box.dataset.letters?.includes(key.toUpperCase())) return key.toUpperCase();
  const picks = [...box.parentElement.querySelectorAll("[data-pick]")];
  return picks.find((pick) => pick.dataset.pick === key.toLowerCase())?.dataset.text;
}

function enter(box, text) {
  box.value = text;
  move(box, 1);
}

addEventListener("keydown", (event) => {
  const { key, target: box } = event;
  if (!isBox(box) || event.ctrlKey || event.metaKey || event.altKey) return;
  const isFresh = box.selectionStart === 0 && box.selectionEnd === box.value.length;
  const text = isFresh && key.length === 1 ? picked(box, key) : undefined;
  if (key === "Enter" || key === "ArrowDown") move(box, 1);
  else if (key === "ArrowUp") move(box, -1);
  else if (text === undefined) return;
  else if (!event.repeat && !isLeaving) enter(box, text);
  event.preventDefault();
});

addEventListener("mousedown", (event) => {
  const pick = event.target.closest("[data-pick]");
  if (!pick) return;
  event.preventDefault();
  enter($("input", pick.closest(".box")), pick.dataset.text);
});

addEventListener("focusin", ({ target }) => {
  if (!isBox(target)) return;
  target.select();
  target.scrollIntoView({ block: "center" });
});
addEventListener("focusout", ({ target }) => isBox(target) && $("#sheet") && save(target));
addEventListener("arrive", () => (boxes().find((box) => !box.value) ?? boxes()[0])?.focus());
