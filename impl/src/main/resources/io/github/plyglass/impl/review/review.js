
// There is a note for each ply, with its position in data attributes. The note on an error has lines, which start from the
// position before it, and a template with the verdict on each legal move there.
const byId = (id) => document.getElementById(id);
const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
const sideName = (white) => (white ? "White" : "Black");
const notes = all("#notes article");
const lastPly = notes.length - 1;
const errors = notes.flatMap((note, ply) => (note.dataset.best ? [ply] : []));
const positionAt = (ply) => Position.fromFen(notes[ply].dataset.fen);
const legalMovesAt = (ply) => positionAt(ply).legalMoves(notes[ply].dataset.legal);

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** Gives a line its steps, and a button for each. A reply's line starts with the move of the game, which needs none. */
function prepareLine(ply, line) {
  line.steps = positionAt(ply - 1).line(line.dataset.moves);
  line.first = line.dataset.kind === "reply" ? 1 : 0;
  for (const step of line.steps.slice(line.first)) {
    const isNumbered = step.index === line.first || !step.position.white;
    step.button = line.appendChild(make("button", "", (isNumbered ? step.number + " " : "") + step.san));
    step.button.addEventListener("click", () => view.showLine(ply, line, step.index));
  }
}

/** Returns the verdict on a legal move in place of the error at a ply. */
function attemptAt(ply, move) {
  const attempt = document.importNode(notes[ply].querySelector("template").content.children[move.index], true);
  prepareLine(ply, attempt.querySelector(".line"));
  return attempt;
}

/** Scrolls a button's list or line, and never the page, which would take the board out of sight on a phone. */
function reveal(button) {
  const list = button.closest(".line, .card"), box = button.getBoundingClientRect(), frame = list.getBoundingClientRect();
  if (box.top < frame.top || box.bottom > frame.bottom) list.scrollTop += box.top - frame.top - frame.height / 2;
  if (box.left < frame.left || box.right > frame.right - 40) list.scrollLeft += box.left - frame.left - frame.width / 2;
}

/** What the page shows: a position of the game, or a step of a side line that takes the place of the move at a ply. */
class View {
  ply = 0;
  line;
  index;
  /** Draws the same again. */
  refresh = () => {};

  /** Shows the position after a move of the game, with its verdict. */
  show(wanted) {
    const ply = Math.max(0, Math.min(lastPly, wanted)), { best, reply, squares = "" } = notes[ply].dataset;
    if (lesson.isOn) return this.showPosition(ply, {});
    // The better move may be one of the piece that has just moved away.
    const from = best && Position.index(best), isGone = best && positionAt(ply).pieces[from] === ".";
    this.showPosition(ply, {
      marks: squares.split(" ").map((mark) => mark.split(":")),
      arrows: [["better", best], ["reply", reply]],
      ghosts: isGone ? [[positionAt(ply - 1).pieces[from], best.slice(0, 2)]] : [],
    });
  }

  showPosition(ply, drawings) {
    this.refresh = () => this.showPosition(ply, drawings);
    this.#moveTo(ply);
    const moves = lesson.isOn && lesson.ply !== ply + 1 ? [] : legalMovesAt(ply);
    board.show({ ...notes[ply].dataset, position: positionAt(ply), ...drawings, moves, onMove: (move) => this.#play(move) });
    graph.mark(ply);
  }

  showLine(ply, line, index) {
    this.refresh = () => this.showLine(ply, line, index);
    const step = line.steps[index], { kind, score = "", chance } = line.dataset;
    this.#moveTo(ply, line, index);
    const isPunished = index === 0 && kind === "tried" && !["best", "good"].includes(line.parentElement.dataset.judgement);
    board.show({ ...step, arrows: [["reply", isPunished && line.steps[1]?.move]] });
    graph.mark(Math.min(ply, lastPly), { chance, plies: line.steps.length });
    step.button.setAttribute("aria-current", "step");
    reveal(step.button);

    const wasPlayed = line.steps.slice(0, index + 1).every(({ move }, i) => move === notes[ply + i]?.dataset.move);
    byId("away").querySelector("b").textContent = `Side line: ${step.number} ${step.san}`;
    byId("away").querySelector("span").textContent = score;
    byId("away").querySelector("small").textContent = wasPlayed ? "The game also went this way." : "This was not played.";
  }

  /** Leaves the lesson or the side line for the game. */
  leave() {
    const ply = lesson.ply ?? (this.line?.dataset.kind === "tried" ? this.ply - 1 : this.ply);
    lesson.stop();
    this.show(ply);
  }

  step(by) {
    const index = this.index + by;
    if (this.line && index >= this.line.first) this.showLine(this.ply, this.line, Math.min(index, this.line.steps.length - 1));
    else if (lesson.ply) lesson.ask();
    else if (this.line) this.leave();
    else this.jump(this.ply + by);
  }

  jump(ply) {
    lesson.stop();
    this.show(ply);
  }

  enterLine(kind) {
    const line = notes[this.ply]?.querySelector(`.line[data-kind="${kind}"]`);
    if (line && !lesson.isOn) this.showLine(this.ply, line, line.first);
  }

  /** Answers a move that was made on the board. */
  #play(move) {
    const ply = this.ply + 1;
    if (lesson.isOn) return lesson.judge(move);
    if (move.move === notes[ply]?.dataset.move) return this.show(ply);
    const attempt = errors.includes(ply) ? attemptAt(ply, move) : this.#unjudged(ply, move);
    byId("tried").replaceChildren(attempt);
    this.showLine(ply, attempt.querySelector(".line"), 0);
  }

  #unjudged(ply, move) {
    const line = make("p", "line", make("span", "tried", "Your move"));
    Object.assign(line.dataset, { kind: "tried", moves: notes[ply - 1].dataset.legal.split(" ")[move.index] });
    prepareLine(ply, line);
    return make("div", "", make("p", "", "This page judges your move only where the game had an error."), line);
  }

  /** Brings everything but the board and the graph up to date. */
  #moveTo(ply, line, index) {
    const hasChanged = ply !== this.ply || line !== this.line, isTried = line?.dataset.kind === "tried";
    Object.assign(this, { ply, line, index });
    const gamePly = isTried ? ply - 1 : ply;
    all("#notes article:not([hidden])").forEach((note) => note.hidden = true);
    notes[gamePly].hidden = lesson.isOn || isTried;
    byId("tried").hidden = lesson.isOn || !isTried;
    byId("away").hidden = lesson.isOn || !line;
    document.body.classList.toggle("away", Boolean(line));
    document.body.classList.toggle("learning", lesson.isOn);
    document.body.classList.toggle("flipped", board.flipped);
    if (hasChanged) byId("panel").scrollTop = 0;
    all("[aria-current]").forEach((button) => button.removeAttribute("aria-current"));
    for (const button of all(`:is(#moves, #moments) [data-ply="${gamePly}"]`)) {
      button.setAttribute("aria-current", "step");
      reveal(button);
    }
    showClocks(gamePly);
    writeAddress(gamePly);
  }
}

function showClocks(ply) {
  for (const last of [ply, ply - 1]) {
    const seconds = notes[last]?.dataset.seconds, isWhites = positionAt(ply).white === (last !== ply);
    const time = seconds && new Date(seconds % 86400 * 1000).toISOString().slice(11, 19).replace(/^(00:)?0?/, "");
    byId(isWhites ? "white" : "black").lastChild.textContent = (seconds >= 86400 ? Math.floor(seconds / 86400) + " d " : "") + (time ?? "");
  }
}

/** An address that ends in #23 opens the page at that ply, and one that ends in #23-black does so from Black's side. */
function readAddress() {
  board.flipped = location.hash.endsWith("black");
  view.jump(Number.parseInt(location.hash.slice(1), 10) || 0);
}

function writeAddress(ply) {
  try {
    history.replaceState(null, "", `#${ply}${board.flipped ? "-black" : ""}`);
  } catch {
    // A browser may refuse this in a frame, or while a key repeats. The address then lags behind.
  }
}

const board = new Board(byId("board"));
const view = new View();
const lesson = new Lesson();
const graph = new Graph(byId("graph"), errors.map((ply) => [ply, notes[ply].dataset.judgement]), (ply) => {
  view.jump(ply);
  showBoard();
});
const showBoard = () => board.svg.parentElement.scrollIntoView({ block: "nearest" });

const actions = new Map(Object.entries({
  ArrowLeft: () => view.step(-1),
  ArrowRight: () => view.step(1),
  Home: () => view.jump(0),
  End: () => view.jump(lastPly),
  Escape: () => view.leave(),
  n: () => lesson.ply ? lesson.step(1) : view.jump(errors.find((error) => error > view.ply) ?? errors[0] ?? view.ply),
  p: () => lesson.ply ? lesson.step(-1) : view.jump(errors.filter((error) => error < view.ply).pop() ?? view.ply),
  b: () => view.enterLine("better"),
  r: () => view.enterLine("reply"),
  l: () => lesson.choose(),
  f: () => {
    board.flipped = !board.flipped;
    view.refresh();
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
  const { key, ply } = event.target.closest("button")?.dataset ?? {};
  if (key) actions.get(key)();
  if (ply) view.jump(Number(ply));
  if (key || ply) showBoard();
});

errors.forEach((ply) => all(".line", notes[ply]).forEach((line) => prepareLine(ply, line)));
if (lastPly) notes[lastPly].append(notes[0].querySelector(".ending").cloneNode(true));
addEventListener("hashchange", readAddress);
readAddress();
