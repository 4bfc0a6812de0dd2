"use strict";
// The board of every page. Squares are named as "e4", and moves as in UCI. It knows no rules: a page brings its legal moves.

/** Where the pieces stand, whose move it is, and the move's number. */
class Position {
  /** The pieces are FEN letters from a1 to h8, with "." for an empty square. */
  constructor(pieces, white, number) {
    Object.assign(this, { pieces, white, number });
  }

  static fromFen(fen) {
    const [placement, side, , , , number] = fen.split(" ");
    const pieces = placement.split("/").reverse().flatMap((rank) => [...rank.replace(/\d/g, (empty) => ".".repeat(empty))]);
    return new Position(pieces, side === "w", Number(number));
  }

  static index = (square) => square.charCodeAt(0) - 97 + 8 * (square[1] - 1);
  static square = (index) => "abcdefgh"[index & 7] + ((index >> 3) + 1);

  /** Plays a move that is known to be legal, or passes for "0000". A king castles by going two squares, or onto its rook. */
  play(move) {
    const pieces = [...this.pieces];
    const own = (letter) => this.white ? letter.toUpperCase() : letter;
    if (move !== "0000") {
      const from = Position.index(move), to = Position.index(move.slice(2)), piece = pieces[from], rank = from & 56;
      pieces[from] = ".";
      if (piece === own("k") && (pieces[to] === own("r") || Math.abs(to - from) === 2)) {
        const kingside = to > from;
        pieces[pieces[to] === own("r") ? to : rank + (kingside ? 7 : 0)] = ".";
        pieces[rank + (kingside ? 6 : 2)] = piece;
        pieces[rank + (kingside ? 5 : 3)] = own("r");
      } else {
        if (piece === own("p") && pieces[to] === ".") pieces[rank + (to & 7)] = ".";
        pieces[to] = move[4] ? own(move[4]) : piece;
      }
    }
    return new Position(pieces, !this.white, this.number + (this.white ? 0 : 1));
  }
}

/** Draws into the svg element that PageBoard writes. A square is 100 units wide, and each piece carries its data-square. */
class Board {
  flipped = false;

  constructor(svg) {
    this.svg = svg;
  }

  /**
   * Shows a position with the move that led to it. Marks are [class, square] and arrows are [class, move]; board.css colours
   * them by class. One without a square or a move is left out.
   */
  show({ position, move, marks = [], arrows = [] }) {
    const last = move && move !== "0000" ? [["last", move.slice(0, 2)], ["last", move.slice(2, 4)]] : [];
    const pieces = position.pieces.flatMap((letter, index) => letter === "." ? [] : [[letter, Position.square(index)]]);
    this.svg.setAttribute("aria-label", `${position.white ? "White" : "Black"} to move. `
      + pieces.map(([letter, square]) => `${letter < "a" ? "White" : "Black"} ${letter.toUpperCase()}${square}`).join(", "));
    this.svg.querySelector(".drawing").replaceChildren(
      ...[...last, ...marks].filter(([, square]) => square).map((mark) => this.#mark(...mark)),
      ...this.#coordinates(),
      ...pieces.map((piece) => this.#piece(...piece)),
      ...arrows.filter(([, arrow]) => arrow).map((arrow) => this.#arrow(...arrow)));
  }

  /** Returns the top left corner of a square. */
  corner(square) {
    const index = this.flipped ? 63 - Position.index(square) : Position.index(square);
    return { x: (index & 7) * 100, y: 700 - (index >> 3) * 100 };
  }

  #shape(tag, attributes, text = "") {
    const shape = document.createElementNS(this.svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
    shape.textContent = text;
    return shape;
  }

  #mark(kind, square) {
    return this.#shape("rect", { class: kind, ...this.corner(square), width: 100, height: 100 });
  }

  #coordinates() {
    return [..."abcdefgh"].flatMap((file, index) => {
      const { x, y } = this.corner(file + (index + 1));
      return [this.#shape("text", { x: x + 84, y: 795 }, file), this.#shape("text", { x: 3, y: y + 21 }, index + 1)];
    });
  }

  #piece(letter, square) {
    const href = "#plyglass-" + (letter < "a" ? "w" : "b") + letter.toUpperCase();
    return this.#shape("use", { href, ...this.corner(square), "data-square": square });
  }

  #arrow(kind, move) {
    const from = this.corner(move), to = this.corner(move.slice(2));
    const neck = Math.hypot(to.x - from.x, to.y - from.y) - 46;
    const degrees = Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI;
    return this.#shape("path", {
      class: "arrow " + kind, "data-move": move, d: `M22-8H${neck}v-15l38 23l-38 23v-15H22z`,
      transform: `translate(${from.x + 50} ${from.y + 50}) rotate(${degrees})`,
    });
  }
}
