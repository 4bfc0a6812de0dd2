"use strict";
// Uses the page as a player would, and holds it to the shell's own account of the game.
const { deepStrictEqual: same, match, ok } = require("node:assert");
const { withPage } = require("../../browser.js");

const out = process.argv[2];
const expected = require(`${out}/review.json`);
const isError = (move) => !["best", "good"].includes(move.judgement);
const errors = expected.moves.flatMap((move, index) => (isError(move) ? [{ ...move, ply: index + 1 }] : []));

/** Returns what a person sees. It runs in the page, and reads only what is drawn. */
function look() {
  const many = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const text = (selector) => many(selector).map((element) => element.innerText.trim()).join(" ");
  const box = (selector) => many(selector)[0]?.getBoundingClientRect();
  const squareOf = (shape) => board.squareAt({ x: Number(shape.getAttribute("x")), y: Number(shape.getAttribute("y")) });
  const cells = Array(64).fill("1");
  for (const piece of many("#board .piece")) {
    const [color, letter] = piece.getAttribute("href").slice(-2);
    cells[piece.getAttribute("y") / 100 * 8 + piece.getAttribute("x") / 100] = color === "w" ? letter : letter.toLowerCase();
  }
  const boxes = [box("#board"), box("#panel .line [aria-current]")];
  return {
    placement: cells.join("").match(/.{8}/g).join("/").replace(/1+/g, (empty) => empty.length),
    occupied: many("#board use").map(squareOf),
    last: many("#board .last").map(squareOf).join(""),
    frames: many("#board :is(.allowed, .missed, .achieved, .hint)").map(squareOf).sort(),
    arrows: many("#board .arrow").map((arrow) => arrow.dataset.move),
    panel: text("#panel"), reason: text("#panel .reason"), away: text("#away"), chance: text("#chance"), moments: text(".moments"),
    current: text("#moves [aria-current]"), players: many(".player").sort((a, b) => a.offsetTop - b.offsetTop).map((p) => p.innerText),
    address: location.hash, graphTop: box("#graph").top + scrollY, fitsWidth: document.documentElement.scrollWidth <= innerWidth,
    boardAndLineInSight: boxes.every((box) => box?.top >= 0 && box.bottom <= innerHeight && box.left >= 0 && box.right <= innerWidth),
  };
}

async function stepThrough(page) {
  const start = await page.run(look);
  same(start.placement, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
  match(start.panel, /White won by checkmate\. The game was decided by \d+\.\.\. /);
  for (const [index, move] of expected.moves.entries()) {
    await page.press("ArrowRight");
    const seen = await page.run(look);
    same([seen.reason, seen.last, seen.current.replace(/[?!]/g, "")], [move.text, move.move, move.san]);
    same(seen.arrows, isError(move) ? [move.best, move.line[0]] : []);
    ok(seen.arrows.every((arrow) => seen.occupied.includes(arrow.slice(0, 2))), "each arrow starts on a piece");
    same(seen.frames, [...new Set(move.reasons.flatMap((reason) => reason.squares))].sort());
    ok(Math.abs(parseInt(seen.chance) - 100 * expected.winningChances[index + 1]) < 1, "the chances");
    same([seen.address, seen.graphTop, seen.fitsWidth], [`#${index + 1}`, start.graphTop, true]);
  }
  await page.click('nav [data-key="f"]');
  const flipped = await page.run(look);
  same(flipped.placement, "1b5q/3K1P1P/4P3/1P6/P2PN1p1/2n4n/pNpBp2p/r3kb1r");
  same([flipped.address, flipped.players], ["#45-black", ["Adolf Anderssen", "Lionel Kieseritzky"]]);
  await page.run(() => new Promise((done) => {
    addEventListener("hashchange", () => done());
    location.hash = "2";
  }));
  same((await page.run(look)).placement, "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR");
}

async function useButtons(page) {
  for (const [key, ply] of [["End", 45], ["p", errors.at(-1).ply], ["Home", 0], ["n", errors[0].ply], ["n", errors[1].ply]]) {
    await page.click(`nav [data-key="${key}"]`);
    same((await page.run(look)).address, `#${ply}`);
  }
  const dot = await page.run(() => {
    document.getElementById("graph").scrollIntoView({ block: "nearest" });
    const box = document.querySelector("#graph i").getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  });
  await page.stroke({ x: dot.x - (page.screen.mobile ? 18 : 8), y: dot.y });
  same((await page.run(look)).address, `#${errors[0].ply}`, "a near miss hits the dot");
  await page.click("#moments li:last-child button");
  same((await page.run(look)).address, `#${expected.turningPoints.at(-1) + 1}`);
  same(await page.run(() => [...document.querySelectorAll(".summary tr:nth-child(2) td")].map((cell) => parseInt(cell.innerText))),
    [expected.accuracy.white, expected.accuracy.black].map(Math.round));
  ok(await page.run(() => [...document.querySelectorAll("nav button")].every((b) => b.offsetHeight >= 44 && b.offsetWidth >= 40)));
}

async function leaveTheGame(page, screen) {
  const error = errors.at(-1);
  await page.press("End", "p");
  await page.screenshot(`${out}/${screen}-error.png`);
  await page.click('.line[data-kind="better"] button');
  await page.press("ArrowRight", "ArrowRight", "ArrowRight");
  const seen = await page.run(look);
  same([seen.last, seen.boardAndLineInSight], [error.bestLine[3], true]);
  match(seen.away, /^Side line: [^]*not played/);
  match(seen.chance, /^side line: \d+%/);
  await page.screenshot(`${out}/${screen}-side-line.png`);
  await page.click("#away button");
  const back = await page.run(look);
  same([back.last, back.away], [error.move, ""]);
  await page.press("r");
  same((await page.run(look)).last, error.line[0]);

  await page.press("Home");
  await page.move("e2e4", "drag");
  same((await page.run(look)).address, "#1", "the game's own move steps on");
  await page.move("c7c5");
  match((await page.run(look)).away, /^Side line: 1\.\.\. c5/);
  await page.press("Escape");
  same((await page.run(look)).last, "e2e4");
}

async function learn(page, screen) {
  const [first, second, ...rest] = errors.filter(({ ply }) => ply % 2 === 0);
  const answer = await page.run((error) => legalMovesAt(error.ply - 1).find(({ move }) => move === error.best).san, first);
  await page.click('header [data-key="l"]');
  await page.click("#lesson button:nth-child(2)");
  const asked = await page.run(look);
  same([asked.address, asked.arrows, asked.frames], [`#${first.ply - 1}-black`, [first.move], []]);
  match(asked.moments, /hidden/);
  await page.screenshot(`${out}/${screen}-lesson.png`);

  await page.move(first.move, "drag");
  const wrong = await page.run(look);
  match(wrong.panel, new RegExp(`^Not this move[^]*the move of the game, is an? ${first.judgement}`));
  same(wrong.arrows, [first.line[0]]);
  ok(!asked.panel.includes(answer) && !wrong.panel.split("Your move")[0].includes(answer), "the answer is hidden");
  await page.screenshot(`${out}/${screen}-wrong.png`);
  await page.click("#lesson .main");
  await page.click("#lesson .main");
  same((await page.run(look)).frames, [first.best.slice(0, 2)], "the hint");
  await page.click("#lesson .main");
  same((await page.run(look)).last, first.best, "the answer");

  await page.click("#lesson .main");
  await page.move(second.best);
  match((await page.run(look)).panel, /^Right[^]*is the best move/);
  await page.press(...Array(rest.length + 1).fill("n"));
  match((await page.run(look)).panel, new RegExp(`first try in 1 of ${rest.length + 2} positions`));
  await page.click("#lesson .main");
  match((await page.run(look)).panel, new RegExp(`^Error 1 of ${rest.length + 1}`));
  await page.press("Escape");
  same((await page.run(look)).reason, first.text);
}

async function readOtherScripts(page, screen) {
  await page.open(`${out}/on-time.html#7-black`);
  const seen = await page.run(look);
  match(seen.panel, /Black lost on time, in a winning position\. The clock decided the game\./);
  same([seen.players.map((player) => player.split("\n")[1]), seen.fitsWidth], [["9:59", "0:09"], true]);
  const isLeftToRight = await page.run(() => {
    const result = document.querySelector("h1 span").firstChild, range = new Range();
    const left = (index) => (range.setStart(result, index), range.setEnd(result, index + 1), range.getBoundingClientRect().x);
    return left(0) < left(2);
  });
  ok(isLeftToRight, "1–0 is not shown as 0–1");
  await page.screenshot(`${out}/${screen}-on-time.png`);
}

(async () => {
  for (const screen of ["desktop", "phone"]) {
    await withPage(`${out}/review.html`, screen, async (page) => {
      for (const use of [stepThrough, useButtons, leaveTheGame, learn, readOtherScripts]) await use(page, screen);
    });
    console.log(`passed: ${expected.moves.length} plies on a ${screen}`);
  }
})();
