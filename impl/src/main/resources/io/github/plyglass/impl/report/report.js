// Gives each example a board, seen from the player's side. The better move shows once the answer is opened.
for (const figure of document.querySelectorAll("figure[data-fen]")) {
  const svg = document.getElementById("board").cloneNode(true);
  // The copies share the pieces of the spare board.
  svg.removeAttribute("id");
  svg.querySelector("defs").remove();
  figure.prepend(svg);

  const { fen, previous, check, played, best } = figure.dataset;
  const position = Position.fromFen(fen), answer = figure.querySelector("details"), board = new Board(svg);
  board.flipped = !position.white;
  const draw = () => board.show({ position, move: previous, check, arrows: [["played", played], ["better", answer.open && best]] });
  answer.addEventListener("toggle", draw);
  draw();
}
