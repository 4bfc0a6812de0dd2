// Sets the puzzles of the template. A puzzle has a list for each turn, with the answer to each legal move.

const byId = (id) => document.getElementById(id);
const board = new Board(byId("board"));
const puzzles = [...byId("puzzles").content.children];
const REPLY_MILLISECONDS = 450;

/** A missed puzzle comes back after so many others. */
const OTHERS_BEFORE_RETURN = 3;

/** When each puzzle is due, by the rules of PuzzleProgress. A browser that refuses to store it forgets it with the page. */
const progress = {
  today: () => Math.floor(Date.now() / 86400000 - new Date().getTimezoneOffset() / 1440),
  name: (puzzle) => "plyglass-progress-1-" + puzzle.dataset.key,

  read(puzzle) {
    try {
      return JSON.parse(localStorage.getItem(this.name(puzzle)));
    } catch {
      return null;
    }
  },

  record(puzzle, solved) {
    const [first, growth, longest] = byId("puzzles").dataset.waits.split(" ").map(Number), last = this.read(puzzle);
    if (solved && last && last.since + last.days > this.today()) return;
    const days = !solved ? 0 : last ? Math.max(1, Math.min(longest, growth * last.days)) : first;
    try {
      localStorage.setItem(this.name(puzzle), JSON.stringify({ since: this.today(), days }));
    } catch {
      // The sitting goes on.
    }
  },

  /** Returns the puzzles that are due, the missed ones first, and then the new ones. */
  choose() {
    const waits = new Map(puzzles.map((puzzle) => [puzzle, this.read(puzzle)]));
    const due = puzzles.filter((puzzle) => waits.get(puzzle) && waits.get(puzzle).since + waits.get(puzzle).days <= this.today());
    return [...due.sort((one, other) => waits.get(one).days - waits.get(other).days), ...puzzles.filter((puzzle) => !waits.get(puzzle))];
  },
};

let sitting, current;

function offer(...ids) {
  const hadFocus = document.activeElement !== document.body;
  for (const button of document.querySelectorAll("nav button")) button.hidden = !ids.includes(button.id);
  if (hadFocus) (document.querySelector(".main:not([hidden])") ?? board.svg).focus({ preventScroll: true });
}

function say(answer, kind = "", explanation = "", about = "") {
  Object.assign(byId("answer"), { textContent: answer, className: kind });
  byId("explanation").textContent = explanation;
  byId("about").textContent = about;
  byId("tally").textContent = sitting.solved + sitting.missed.size ? `${sitting.solved} solved, ${sitting.missed.size} missed` : "";
}

function begin(chosen) {
  sitting = { waiting: [...chosen], chosen, solved: 0, missed: new Set() };
  setNext();
}

function setNext() {
  const puzzle = sitting.waiting.shift();
  if (!puzzle) return endSitting();
  current = { puzzle, turn: puzzle.firstElementChild, hints: 0, isClean: true, isRepeat: sitting.missed.has(puzzle) };
  const { white } = Position.fromFen(current.turn.dataset.fen), { error } = puzzle.dataset;
  board.flipped = !white;
  byId("title").textContent = `Puzzle ${sitting.chosen.indexOf(puzzle) + 1} of ${sitting.chosen.length}${current.isRepeat ? ", again" : ""}`;
  byId("task").textContent = `${white ? "White" : "Black"} to move${error ? ", after " + error : ""}`;
  say("Find the best move.");
  showTurn();
}

function endSitting() {
  byId("title").textContent = "Puzzles";
  byId("task").textContent = !puzzles.length ? "There are no puzzles" : sitting.chosen.length ? "That was the last one" : "None is due today";
  say(puzzles.length ? "Open this page another day, and it sets those that are due." : "");
  if (!current && puzzles.length) board.show({ position: Position.fromFen(puzzles[0].firstElementChild.dataset.fen) });
  offer(puzzles.length && "again");
}

const legalMoves = ({ dataset }) => Position.fromFen(dataset.fen).legalMoves(dataset.moves);

function showTurn() {
  const { turn, hints } = current, { fen, move, check, right } = turn.dataset;
  board.show({
    position: Position.fromFen(fen), move, check, moves: legalMoves(turn), onMove: answer,
    marks: [["hint", hints === 2 && right.slice(0, 2)]], arrows: [["better", hints > 2 && right]],
  });
  offer("hint", "solution");
}

function answer(chosen) {
  const { classList, dataset, textContent } = current.turn.children[chosen.index];
  if (classList.contains("solved")) {
    finish(textContent, "right");
  } else if (classList.contains("right")) {
    Object.assign(current, { turn: current.turn.nextElementSibling, hints: 0 });
    byId("task").textContent = "Find the next move";
    say(textContent, "right");
    offer();
    setTimeout(showTurn, REPLY_MILLISECONDS);
  } else {
    miss();
    board.show({ ...chosen, arrows: [["reply", dataset.reply]] });
    say(textContent, "wrong");
    offer("retry", "hint", "solution");
  }
}

function miss() {
  progress.record(current.puzzle, false);
  current.isClean = false;
  sitting.missed.add(current.puzzle);
}

function finish(answer, kind) {
  const { puzzle, isClean, isRepeat } = current, { explanation, rating, themes, source } = puzzle.dataset;
  if (isClean) progress.record(puzzle, true);
  if (isClean && !isRepeat) sitting.solved++;
  if (!isClean && !isRepeat && sitting.waiting.length) sitting.waiting.splice(OTHERS_BEFORE_RETURN, 0, puzzle);
  byId("task").textContent = !answer ? "The solution" : isClean ? "Solved" : "Solved, with help";
  say(answer, kind, explanation, `Rating ${rating}: ${themes}\n${source && "From " + source}`);
  offer("next");
}

byId("hint").onclick = () => {
  const hints = current.turn.dataset.hints.split("|");
  current.hints = Math.min(hints.length, current.hints + 1);
  miss();
  say(hints.slice(0, current.hints).join(" "));
  showTurn();
};

byId("solution").onclick = () => {
  const turns = [...current.puzzle.children], { fen, move, check } = turns[0].dataset;
  const arrows = turns.flatMap(({ dataset }, index) => [["reply", index > 0 && dataset.move], ["better", dataset.right]]);
  miss();
  board.show({ position: Position.fromFen(fen), move, check, arrows });
  finish("");
};

byId("retry").onclick = () => {
  say("Find the best move.");
  showTurn();
};
board.svg.addEventListener("pointerdown", () => byId("retry").hidden || byId("retry").click(), { capture: true });
byId("next").onclick = setNext;
byId("again").onclick = () => begin(puzzles);

begin(progress.choose());
