"use strict";
// There is a note for each ply, and each carries its position in data attributes. So does each move of a side line.
const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
const notes = all("#notes article");
const graph = document.getElementById("graph");
const chances = graph.dataset.chances.split(" ").map(Number);
const lastPly = notes.length - 1;
const errors = notes.flatMap((note, ply) => (note.dataset.best ? [ply] : []));

let ply = 0;
let sideMove = null;
let flipped = false;

function corner(square) {
  const file = square.charCodeAt(0) - 97;
  const rank = square[1] - 1;
  return flipped ? [(7 - file) * 100, rank * 100] : [file * 100, (7 - rank) * 100];
}

function mark(kind, square) {
  const [x, y] = corner(square);
  return `<rect class="${kind}" x="${x}" y="${y}" width="100" height="100"/>`;
}

function arrow(kind, move) {
  const [x, y] = corner(move.slice(0, 2));
  const [toX, toY] = corner(move.slice(2, 4));
  const neck = Math.hypot(toX - x, toY - y) - 46;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return `<path class="arrow ${kind}" data-move="${move}" d="M22-8H${neck}v-15l38 23l-38 23v-15H22z"
    transform="translate(${x + 50} ${y + 50}) rotate(${degrees})"/>`;
}

function pieces(fen) {
  const squares = [...fen.split(" ")[0].replace(/\d/g, (empty) => ".".repeat(empty)).replaceAll("/", "")];
  return squares.map((letter, index) => {
    const [x, y] = corner("abcdefgh"[index % 8] + (8 - (index >> 3)));
    const id = (letter === letter.toUpperCase() ? "w" : "b") + letter.toUpperCase();
    return letter === "." ? "" : `<use href="#plyglass-${id}" x="${x}" y="${y}"/>`;
  }).join("");
}

function coordinates() {
  return [..."abcdefgh"].map((file, index) => {
    const [x, y] = corner(file + (index + 1));
    return `<text x="${x + 85}" y="795">${file}</text><text x="3" y="${y + 20}">${index + 1}</text>`;
  }).join("");
}

function drawBoard({ fen, move, check, best, reply }) {
  document.getElementById("board").setAttribute("aria-label", "The position " + fen);
  document.getElementById("drawing").innerHTML =
    (move ? mark("last", move.slice(0, 2)) + mark("last", move.slice(2, 4)) : "") +
    (check ? mark("check", check) : "") + coordinates() + pieces(fen) +
    (best ? arrow("better", best) : "") + (reply ? arrow("reply", reply) : "");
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
    flipped = !flipped;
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
    document.getElementById("board").scrollIntoView({ block: "nearest" });
  } else if (graph.contains(event.target)) {
    const box = graph.getBoundingClientRect();
    show(Math.round(((event.clientX - box.left) / box.width) * lastPly));
  }
});

drawGraph();
// An address that ends in #23 opens the page at that ply.
show(Number.parseInt(location.hash.slice(1), 10) || 0);
