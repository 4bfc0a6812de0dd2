
// There is a note for each ply, and each carries its position in data attributes. So does each move of a side line.
const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
const notes = all("#notes article");
const board = new Board(document.getElementById("board"));
const graph = document.getElementById("graph");
const chances = graph.dataset.chances.split(" ").map(Number);
const lastPly = notes.length - 1;
const errors = notes.flatMap((note, ply) => (note.dataset.best ? [ply] : []));

let ply = 0;
let sideMove = null;

function drawBoard({ fen, move, check, best, reply, squares = "" }) {
  const marks = [["check", check], ...squares.split(" ").map((mark) => mark.split(":"))];
  board.show({ position: Position.fromFen(fen), move, marks, arrows: [["better", best], ["reply", reply]] });
}

function drawGraph() {
  const width = Math.max(1, lastPly);
  const svg = graph.querySelector("svg");
  svg.setAttribute("viewBox", `0 0 ${width} 100`);
  svg.innerHTML = `<path class="area" d="M0 100${chances.map((chance, x) => `L${x} ${100 - chance}`).join("")}V100z"/>
    <path class="middle" d="M0 50H${width}"/><path class="now"/>`;
  for (const error of errors) {
    const dot = graph.appendChild(document.createElement("i"));
    dot.className = notes[error].dataset.judgement;
    dot.style.left = `${(100 * error) / width}%`;
    dot.style.top = `${100 - chances[error]}%`;
  }
}

/** Scrolls a list, and never the page, which would take the board out of sight on a phone. */
function reveal(button) {
  const list = button.closest(".card");
  const top = button.getBoundingClientRect().top - list.getBoundingClientRect().top;
  if (top < 0 || top > list.clientHeight - button.offsetHeight) list.scrollTop += top - list.clientHeight / 2;
}

function show(wanted, inSideLine = null) {
  notes[ply].hidden = true;
  ply = Math.max(0, Math.min(lastPly, wanted));
  sideMove = inSideLine;
  notes[ply].hidden = false;
  all("[aria-current]").forEach((button) => button.removeAttribute("aria-current"));
  for (const button of all(`[data-ply="${ply}"]`)) {
    button.setAttribute("aria-current", "step");
    reveal(button);
  }
  sideMove?.setAttribute("aria-current", "step");
  drawBoard((sideMove ?? notes[ply]).dataset);
  graph.querySelector(".now").setAttribute("d", `M${ply} 0V100`);
  document.getElementById("chance").textContent = Math.round(chances[ply]) + "%";
}

function step(by) {
  if (!sideMove) return show(ply + by);
  const line = all("button", sideMove.parentElement);
  show(ply, line[Math.min(line.length - 1, line.indexOf(sideMove) + by)] ?? null);
}

const enterLine = (kind) => show(ply, notes[ply].querySelector(`.line .${kind} + button`));

const actions = new Map(Object.entries({
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  Home: () => show(0),
  End: () => show(lastPly),
  Escape: () => show(ply),
  n: () => show(errors.find((error) => error > ply) ?? errors[0] ?? ply),
  p: () => show(errors.filter((error) => error < ply).pop() ?? ply),
  b: () => enterLine("better"),
  r: () => enterLine("reply"),
  f: () => {
    board.flipped = !board.flipped;
    show(ply, sideMove);
  },
}));

document.addEventListener("keydown", (event) => {
  const action = actions.get(event.key.length === 1 ? event.key.toLowerCase() : event.key);
  if (action && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    action();
  }
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.dataset.key) {
    actions.get(button.dataset.key)();
  } else if (button) {
    button.dataset.ply ? show(Number(button.dataset.ply)) : show(ply, button);
    board.svg.scrollIntoView({ block: "nearest" });
  } else if (graph.contains(event.target)) {
    const box = graph.getBoundingClientRect();
    show(Math.round(((event.clientX - box.left) / box.width) * lastPly));
  }
});

drawGraph();
// An address that ends in #23 opens the page at that ply.
show(Number.parseInt(location.hash.slice(1), 10) || 0);
