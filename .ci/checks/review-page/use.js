// Uses the page as a player would, by keys and clicks, and leaves its verdict on the body around the frame.
{
  const one = (selector) => document.querySelector(selector);
  const many = (selector) => [...document.querySelectorAll(selector)];
  const note = () => one("#notes article:not([hidden])");
  const shownPly = () => many("#notes article").indexOf(note());
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const same = (what, actual, wanted) => {
    if (JSON.stringify(actual) !== JSON.stringify(wanted)) throw new Error(`${what}: ${actual} instead of ${wanted}`);
  };
  const placement = () => {
    const squares = Array(64).fill("1");
    for (const piece of many("#board .drawing use")) {
      const [color, letter] = piece.getAttribute("href").slice(-2);
      same("the piece is drawn", piece.getBBox().width > 30, true);
      squares[piece.getAttribute("y") / 100 * 8 + piece.getAttribute("x") / 100] = color === "w" ? letter : letter.toLowerCase();
    }
    return squares.join("").match(/.{8}/g).join("/").replace(/1+/g, (empty) => empty.length);
  };
  const marked = () => many("#board .drawing .last")
    .map((mark) => "abcdefgh"[mark.getAttribute("x") / 100] + (8 - mark.getAttribute("y") / 100)).join("");

  try {
    same("start", placement(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
    const errorPlies = [];
    expected.moves.forEach((move, index) => {
      press("ArrowRight");
      const isError = !["best", "good"].includes(move.judgement);
      same("reason", note().querySelector("p").textContent.trim(), move.text);
      same("last move", marked(), move.move);
      same("arrows", many("#board .drawing .arrow").map((arrow) => arrow.dataset.move), isError ? [move.best, move.line[0]] : []);
      same("current move", one("#moves [aria-current]").textContent.replace(/[?!]/g, ""), move.san);
      same("chances", Math.abs(parseInt(one("#chance").textContent) - 100 * expected.winningChances[index + 1]) < 1, true);
      same("fits the width", document.documentElement.scrollWidth <= innerWidth, true);
      if (isError) errorPlies.push(index + 1);
    });
    press("ArrowRight");
    same("end", placement(), "r1bk3r/p2pBpNp/n4n2/1p1NP2P/6P1/3P4/P1P1K3/q5b1");
    press("f");
    same("flipped", placement(), "1b5q/3K1P1P/4P3/1P6/P2PN1p1/2n4n/pNpBp2p/r3kb1r");
    press("F");
    same("dots", many("#graph i").length, errorPlies.length);
    same("accuracy", many(".summary tr:nth-child(2) td").map((cell) => parseInt(cell.textContent)),
      [expected.accuracy.white, expected.accuracy.black].map(Math.round));

    one('nav [data-key="Home"]').click();
    one('nav [data-key="n"]').click();
    press("n");
    press("p");
    same("next error", shownPly(), errorPlies[0]);
    const error = expected.moves[errorPlies[0] - 1];
    press("b");
    press("ArrowRight");
    same("better line", marked(), error.bestLine[1]);
    press("r");
    same("reply", marked(), error.line[0]);
    press("Escape");
    same("back in the game", marked(), error.move);

    const box = one("#graph").getBoundingClientRect();
    one("#graph svg").dispatchEvent(new MouseEvent("click", { clientX: box.left + box.width / 3, bubbles: true }));
    same("graph", shownPly(), expected.moves.length / 3);
    same("moments", many("#moments button").map((button) => button.dataset.ply - 1), expected.turningPoints);
    many("#moments button").at(-1).click();
    same("moment", shownPly() - 1, expected.turningPoints.at(-1));

    scrollTo(0, 0);
    same("board and verdict are in sight", note().querySelector("h2").getBoundingClientRect().bottom < innerHeight, true);
    same("the board is large", one("#board").getBoundingClientRect().width > 320, true);
    same("buttons suit a finger", many("nav button").every((button) => button.offsetHeight >= 44 && button.offsetWidth >= 40), true);
    same("faults", faults, []);
    same("requests", performance.getEntriesByType("resource").length, 0);
    parent.document.body.dataset.verdict = `passed: ${expected.moves.length} plies at a width of ${innerWidth}`;
  } catch (fault) {
    parent.document.body.dataset.verdict = `failed: ${fault.message} ${faults}`;
  }
}
