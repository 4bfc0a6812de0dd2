"use strict";
const { deepStrictEqual: same, match, doesNotMatch, ok } = require("node:assert");
const { withPage } = require("../../browser.js");

const out = process.argv[2];
const text = (page) => page.run(() => document.body.innerText);
const count = (page, selector) => page.run((selector) => document.querySelectorAll(selector).length, selector);
const myTurn = (page) => page.run(async () => {
  for (let i = 0; i < 200 && board.svg.getAttribute("role") !== "application"; i++) await new Promise((done) => setTimeout(done, 20));
});

async function solve(page, screen, ...moves) {
  for (const move of moves) {
    await myTurn(page);
    await page.move(move, screen === "phone" ? "click" : "drag");
  }
}

async function use(page, screen) {
  match(await text(page), /Puzzle 1 of 3[^]*White to move, after 1\.\.\. Rc8/);
  await page.move("d1c1");
  match(await text(page), /Rc1 loses a rook/);
  doesNotMatch(await text(page), /Ne7|fork/);
  same(await count(page, '.arrow.reply[data-move="c8c1"]'), 1);
  await page.screenshot(`${out}/${screen}-wrong.png`);
  await page.click("#retry");
  await page.click("#hint");
  same([/Look for a fork/.test(await text(page)), await count(page, ".board .hint")], [true, 0]);
  await page.click("#hint");
  same(await count(page, ".board .hint"), 1);
  await solve(page, screen, "d5e7", "e7c8");
  match(await text(page), /forks the king and rook[^]*<i>"Ann" - \u2068سارة\u2069, 2027/);
  ok(await page.run(() => document.documentElement.scrollWidth <= innerWidth && byId("next").getBoundingClientRect().bottom <= innerHeight),
    "the board and the buttons are in view together");
  await page.screenshot(`${out}/${screen}-solved.png`);

  await page.click("#next");
  same(await page.run(() => board.flipped), true);
  await solve(page, screen, "b2b1q", "b1d1");
  await page.click("#next");
  await solve(page, screen, "c1c8");
  match(await text(page), /Rc8\+ also forces mate|Rc8# is checkmate/);
  await page.click("#next");
  match(await text(page), /Puzzle 1 of 3, again/);
  await page.click("#solution");
  await page.screenshot(`${out}/${screen}-solution.png`);
  await page.click("#next");
  match(await text(page), /2 solved, 1 missed[^]*That was the last one/);

  await page.open(`${out}/puzzles.html`);
  match(await text(page), /Puzzle 1 of 1[^]*Rc8/, "only the missed puzzle is due");
}

(async () => {
  for (const screen of ["desktop", "phone"]) await withPage(`${out}/puzzles.html`, screen, (page) => use(page, screen));
  console.log("The page of puzzles works.");
})();
