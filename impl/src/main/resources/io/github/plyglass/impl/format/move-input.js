
/** Turns clicks, drags, touches and keys on a board into one of the moves on offer. The board draws its public fields. */
class MoveInput {
  moves = [];
  /** The square of the piece that was picked up, and the point to which it has been dragged. */
  selected;
  dragPoint;
  /** While a promotion is being chosen, the move for which each of four squares stands. */
  promotions = new Map();
  /** The square that Enter picks. */
  cursor;

  #board;
  #redraw;
  #onMove;
  #press;

  constructor(board, redraw) {
    this.#board = board;
    this.#redraw = redraw;
    const listen = (type, handle) => board.svg.addEventListener(type, (event) => {
      if (this.moves.length) handle(event);
    }, { passive: false });
    listen("pointerdown", (event) => this.#pointerDown(event));
    listen("pointermove", (event) => this.#pointerMove(event));
    listen("pointerup", (event) => this.#pointerUp(event));
    listen("pointercancel", () => this.#select(undefined));
    listen("keydown", (event) => this.#keyDown(event));
    listen("focus", () => this.#moveCursor(this.cursor ?? this.moves[0].move.slice(0, 2)));
    // A click must not take the focus, or the arrow keys would no longer reach the page.
    board.svg.addEventListener("mousedown", (event) => event.preventDefault());
    // A finger on a piece drags it. Anywhere else it scrolls the page.
    listen("touchstart", (event) => this.#press && event.preventDefault());
  }

  offer(moves, onMove) {
    this.moves = moves;
    this.#onMove = onMove;
    this.#select(undefined);
  }

  /** The squares to which the selected piece can go. */
  get targets() {
    return [...new Set(this.#movesFrom(this.selected).map(({ move }) => move.slice(2, 4)))];
  }

  #movesFrom(square) {
    return this.moves.filter(({ move }) => move.slice(0, 2) === square);
  }

  #movesTo(square) {
    const moves = this.#movesFrom(this.selected), direct = moves.filter(({ move }) => move.slice(2, 4) === square);
    return direct.length ? direct : moves.filter(({ otherTarget }) => square && otherTarget === square);
  }

  #select(square) {
    this.selected = this.#movesFrom(square).length ? square : undefined;
    this.dragPoint = this.#press = undefined;
    this.promotions = new Map();
    this.#redraw();
  }

  /** Takes a square as the choice of a promotion, as the selected piece's target, or as the piece to move. */
  #pick(square) {
    const isPromoting = this.promotions.size > 0;
    const moves = isPromoting ? [this.promotions.get(square)].filter(Boolean) : this.#movesTo(square);
    if (moves.length === 1) this.#onMove(moves[0]);
    else if (moves.length > 1) this.#askPromotion(square, moves);
    else this.#select(isPromoting ? undefined : square);
  }

  /** Lays the pieces out on the pawn's file, from the edge inwards. */
  #askPromotion(square, moves) {
    this.#select(undefined);
    const ranks = square[1] === "8" ? "8765" : "1234";
    this.promotions = new Map(moves.map((choice) => [square[0] + ranks["qrbn".indexOf(choice.move[4])], choice]));
    this.#redraw();
  }

  #point({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#board.svg.getScreenCTM().inverse());
  }

  #pointerDown(event) {
    if (event.button !== 0 || !event.isPrimary) return this.#select(undefined);
    const point = this.#point(event), square = this.#board.squareAt(point), wasSelected = square === this.selected;
    if (this.promotions.size || !this.#movesFrom(square).length || this.#movesTo(square).length) {
      // A finger that lands here may only be about to scroll, so the square is picked when it lifts.
      return;
    }
    this.#select(square);
    this.#press = { point, wasSelected };
    this.#board.svg.setPointerCapture(event.pointerId);
  }

  #pointerMove(event) {
    const point = this.#point(event), start = this.#press?.point;
    if (start && (this.dragPoint || Math.hypot(point.x - start.x, point.y - start.y) > 15)) {
      this.dragPoint = point;
      this.#redraw();
    }
    const isOverPiece = this.#movesFrom(this.#board.squareAt(point)).length > 0;
    this.#board.svg.classList.toggle("grabbing", isOverPiece || Boolean(start));
  }

  #pointerUp(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const square = this.#board.squareAt(this.#point(event));
    this.#board.svg.classList.remove("grabbing");
    if (!this.#press || this.#movesTo(square).length) this.#pick(square);
    else this.#select(square === this.selected && !this.#press.wasSelected ? square : undefined);
  }

  #keyDown(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = { ArrowLeft: [-100, 0], ArrowRight: [100, 0], ArrowUp: [0, -100], ArrowDown: [0, 100] }[event.key];
    const promotion = [...this.promotions.values()].find(({ move }) => move[4] === event.key.toLowerCase());
    this.cursor ??= this.moves[0].move.slice(0, 2);
    if (step) {
      const { x, y } = this.#board.corner(this.cursor);
      this.#moveCursor(this.#board.squareAt({ x: x + step[0], y: y + step[1] }) ?? this.cursor);
    } else if (event.key === "Enter" || event.key === " ") {
      this.#pick(this.cursor === this.selected ? undefined : this.cursor);
    } else if (promotion) {
      this.#onMove(promotion);
    } else if (event.key === "Escape" && (this.selected || this.promotions.size)) {
      this.#select(undefined);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  #moveCursor(square) {
    this.cursor = square;
    this.#redraw();
  }
}
