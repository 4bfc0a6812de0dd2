
/** "Learn from your mistakes": sets one side's errors in turn, with the answer hidden, and keeps the score. */
class Lesson {
  element = document.getElementById("lesson");
  /** The plies of the errors that are set, and the index of the current one. */
  #plies = [];
  #index = 0;
  /** The errors at which the pupil tried a wrong move or needed help, and those that were solved. */
  #missed = new Set();
  #solved = new Set();

  get isOn() {
    return !this.element.hidden;
  }

  /** The ply of the current error, if there is one. */
  get ply() {
    return this.isOn ? this.#plies[this.#index] : undefined;
  }

  /** Asks whose errors to set. */
  choose() {
    const sides = [true, false].map((white) => [white, errors.filter((ply) => positionAt(ply - 1).white === white)]);
    const choices = sides.filter(([, plies]) => plies.length).map(([white, plies]) =>
      [`${sideName(white)}: ${plies.length} ${plies.length === 1 ? "error" : "errors"}`, () => this.#start(plies)]);
    this.#plies = [];
    this.#say("Learn from your mistakes", choices.length
      ? ["You get the position before each error, and look for a better move. Whose errors shall it be?"]
      : ["There is no error in this game."], choices);
    view.show(view.ply);
  }

  stop() {
    this.element.hidden = true;
  }

  #start(plies) {
    this.#plies = plies;
    this.#missed.clear();
    this.#solved.clear();
    board.flipped = !positionAt(plies[0] - 1).white;
    this.go(0);
  }

  /** Goes to the next or the previous error. */
  step(by) {
    if (this.#plies.length) this.go(Math.max(0, this.#index + by));
  }

  go(index) {
    this.#index = Math.min(index, this.#plies.length);
    if (this.ply) return this.ask();
    const again = this.#plies.filter((ply) => this.#missed.has(ply) || !this.#solved.has(ply));
    this.#say("The lesson is over",
      [`You found a good move at the first try in ${this.#plies.length - again.length} of ${this.#plies.length} positions.`],
      again.length ? [["Try the others again", () => this.#start(again)]] : []);
    view.show(view.ply);
  }

  /** Shows the position before the error, with the move of the game and perhaps the piece to move. */
  ask(withHint = false) {
    const { move, best } = notes[this.ply].dataset, side = sideName(positionAt(this.ply - 1).white);
    if (withHint) this.#missed.add(this.ply);
    this.#say(this.#title(), [make("p", "", `${side} played `, notes[this.ply].querySelector("h2 b").cloneNode(true),
      ` here. Find a better move${withHint ? " with the marked piece" : ""}.`)], [
      withHint ? ["Show the answer", () => this.#reveal()] : ["Hint", () => this.ask(true)],
      ["Skip", () => this.step(1)]]);
    view.showPosition(this.ply - 1, { arrows: [["played", move]], marks: [["hint", withHint && best.slice(0, 2)]] });
    if (this.element.contains(document.activeElement)) board.svg.focus({ preventScroll: true });
  }

  #title() {
    return `Error ${this.#index + 1} of ${this.#plies.length}`;
  }

  #reveal() {
    this.#missed.add(this.ply);
    this.judge(legalMovesAt(this.ply - 1).find(({ move }) => move === notes[this.ply].dataset.best), "The answer");
  }

  judge(move, heading = "Right") {
    const attempt = attemptAt(this.ply, move), isRight = ["best", "good"].includes(attempt.dataset.judgement);
    (isRight ? this.#solved : this.#missed).add(this.ply);
    if (isRight) {
      const reason = make("p", "", "In the game, ", notes[this.ply].querySelector(".reason").textContent);
      this.#say(make("b", "better", heading), [attempt, reason], [["Next", () => this.step(1)]]);
    } else {
      this.#say(make("b", attempt.dataset.judgement, "Not this move"), [attempt],
        [["Try again", () => this.ask()], ["Show the answer", () => this.#reveal()]]);
    }
    view.showLine(this.ply, attempt.querySelector(".line"), 0);
    this.element.querySelector("h2").append(make("span", "", this.#title()));
  }

  /** Fills the panel. The buttons stand above the words, so that they stay in place, and in sight on a phone. */
  #say(heading, parts, choices) {
    const usesKeys = document.activeElement.matches("#board, #lesson :focus-visible");
    const buttons = [...choices, ["Stop", () => view.leave()]].map(([text, act], index) => {
      const button = make("button", index ? "" : "main", text);
      button.addEventListener("click", act);
      return button;
    });
    this.element.hidden = false;
    this.element.replaceChildren(make("h2", "", heading), make("p", "choices", ...buttons),
      ...parts.map((part) => part instanceof Node ? part : make("p", "", part)));
    if (usesKeys) buttons[0].focus({ preventScroll: true });
  }
}
