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

  /** Reads what PageBoard.legalMoves wrote for this position. Board.show takes the list, or one of its moves. */
  legalMoves(text) {
    return text.split(" ").filter(Boolean).map((entry, index) => this.#read(entry, index));
  }

  /** Reads what PageBoard.line wrote for this position. Each move also has its number, such as "12." or "12...". */
  line(text) {
    let last = { position: this };
    return text.split(" ").filter(Boolean).map((entry, index) => last = last.position.#read(entry, index));
  }

  #read(entry, index) {
    const [move, san, changes, check, otherTarget] = entry.split(",");
    const pieces = [...this.pieces], number = this.number + (this.white ? "." : "...");
    for (const change of changes.match(/.../g)) pieces[Position.index(change)] = change[2];
    return { index, move, san, number, position: this.#next(pieces), check: check || undefined, otherTarget };
  }

  #next(pieces) {
    return new Position(pieces, !this.white, this.number + (this.white ? 0 : 1));
  }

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
    return this.#next(pieces);
  }
}

/** Draws into the svg element that PageBoard writes. A square is 100 units wide, and each piece carries its data-square. */
class Board {
  flipped = false;
  #shown;
  #input;

  constructor(svg) {
    this.svg = svg;
    this.#input = new MoveInput(this, () => this.#draw());
  }

  static #pieceName = (letter) => (letter < "a" ? "White " : "Black ")
    + { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" }[letter.toLowerCase()];

  /**
   * Shows a position with the move that led to it, and the square of a king in check. Marks are [class, square] and arrows are
   * [class, move]; board.css colours them by class. One without a square or a move is left out. Ghosts are [letter, square]: faint
   * pieces, for those that have moved away.
   *
   * Given moves, from Position.legalMoves, it lets a person make one. It then shows the result, and passes the move to onMove.
   */
  show({ position, move, check, marks = [], arrows = [], ghosts = [], moves = [], onMove }) {
    const last = move && move !== "0000" ? [["last", move.slice(0, 2)], ["last", move.slice(2, 4)]] : [];
    this.#shown = { position, marks: [...last, ["check", check], ...marks], arrows, ghosts };
    this.svg.setAttribute("role", moves.length ? "application" : "img");
    this.svg.setAttribute("tabindex", moves.length ? 0 : -1);
    this.svg.setAttribute("aria-label", `${position.white ? "White" : "Black"} to move. `
      + (moves.length ? "Choose squares with the arrow keys and Enter. " : "")
      + this.#pieces().map(([letter, square]) => `${Board.#pieceName(letter)} ${square}`).join(", "));
    this.#input.offer(moves, (chosen) => {
      this.show(chosen);
      onMove(chosen);
    });
  }

  /** Returns the top left corner of a square. */
  corner(square) {
    const index = this.flipped ? 63 - Position.index(square) : Position.index(square);
    return { x: (index & 7) * 100, y: 700 - (index >> 3) * 100 };
  }

  /** Returns the square that holds a point, if any does. */
  squareAt({ x, y }) {
    const index = Math.floor(x / 100) + 8 * (7 - Math.floor(y / 100));
    return x >= 0 && x < 800 && y >= 0 && y < 800 ? Position.square(this.flipped ? 63 - index : index) : undefined;
  }

  #pieces() {
    return this.#shown.position.pieces.flatMap((letter, index) => letter === "." ? [] : [[letter, Position.square(index)]]);
  }

  #draw() {
    const { marks, arrows, ghosts } = this.#shown, { selected, dragPoint, targets } = this.#input;
    const pieces = this.#pieces().map((piece) => this.#piece(...piece));
    const dragged = pieces.filter((piece) => dragPoint && piece.dataset.square === selected);
    for (const piece of dragged) {
      piece.setAttribute("x", dragPoint.x - 50);
      piece.setAttribute("y", dragPoint.y - 50);
    }
    this.svg.querySelector(".drawing").replaceChildren(
      ...[...marks, ["selected", selected]].filter(([, square]) => square).map((mark) => this.#mark(...mark)),
      ...this.#coordinates(),
      ...ghosts.map((ghost) => this.#piece(...ghost, "ghost")),
      ...pieces.filter((piece) => !dragged.includes(piece)),
      ...arrows.filter(([, arrow]) => arrow).map((arrow) => this.#arrow(...arrow)),
      ...targets.map((square) => this.#target(square)),
      ...dragged,
      ...this.#promotions(),
      ...this.#cursor());
  }

  #target(square) {
    const { x, y } = this.corner(square), isEmpty = this.#shown.position.pieces[Position.index(square)] === ".";
    return this.#shape("circle", { class: isEmpty ? "target" : "target taken", cx: x + 50, cy: y + 50, r: isEmpty ? 15 : 45 });
  }

  #promotedPiece = ({ move, position }) => position.pieces[Position.index(move.slice(2))];

  #promotions() {
    const choices = [...this.#input.promotions].flatMap(([square, move]) =>
      [this.#mark("promotion", square), this.#piece(this.#promotedPiece(move), square)]);
    return choices.length ? [this.#shape("rect", { class: "veil", width: 800, height: 800 }), ...choices] : [];
  }

  /** Returns the keyboard's square. Its id changes with it, so that a screen reader names each new one. */
  #cursor() {
    const { cursor, promotions, selected, moves } = this.#input;
    this.svg.removeAttribute("aria-activedescendant");
    if (!cursor || !moves.length) return [];
    const mark = this.#mark("cursor", cursor), letter = this.#shown.position.pieces[Position.index(cursor)];
    mark.id = `${this.svg.id}-${cursor}`;
    mark.setAttribute("role", "img");
    mark.setAttribute("aria-label", promotions.has(cursor) ? "Promote to " + Board.#pieceName(this.#promotedPiece(promotions.get(cursor)))
      : `${cursor}, ${letter === "." ? "empty" : Board.#pieceName(letter)}${cursor === selected ? ", selected" : ""}`);
    this.svg.setAttribute("aria-activedescendant", mark.id);
    return [mark];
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

  #piece(letter, square, kind = "piece") {
    const href = "#plyglass-" + (letter < "a" ? "w" : "b") + letter.toUpperCase();
    return this.#shape("use", { class: kind, href, ...this.corner(square), "data-square": square });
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
