"use strict";
const { deepStrictEqual: same, ok } = require("node:assert");
const { withPage } = require("../../browser.js");

const out = process.argv[2];
const count = (page, selector) => page.run((selector) => document.querySelectorAll(selector).length, selector);
const piecesOn = (page, ...squares) => page.run((squares) => squares.map((square) =>
  document.querySelector(`use[data-square="${square}"]`)?.getAttribute("href").slice(-2) ?? "-").join(" "), squares);

/** Returns the move that was made, if any, and offers the position again. */
const taken = (page) => page.run(() => {
  const san = made?.san ?? "none";
  offer();
  return san;
});

async function usePointer(page, screen) {
  for (const how of ["click", "drag"]) {
    await page.move("e5d6", how);
    same(await piecesOn(page, "e5", "d5", "d6"), "- - wP");
    await page.move("e1e2", how);
    same(await taken(page), "exd6", "only one move is accepted");
    await page.move("e1h1", how);
    same([await piecesOn(page, "e1", "f1", "g1", "h1"), await count(page, ".check")], ["- wR wK -", 1]);
    same(await taken(page), "O-O+");
    for (const [uci, san] of [["e1c1", "O-O-O"], ["a7b8n", "axb8=N"], ["a7a8q", "a8=Q"], ["a1b2", "none"]]) {
      await page.move(uci, how);
      same(await taken(page), san, `${uci} by ${how}`);
    }
    await page.run(() => {
      board.flipped = !board.flipped;
      offer();
    });
  }

  const pawn = await page.square("a7");
  await page.stroke(pawn);
  same(await count(page, ".target"), 2);
  await page.screenshot(`${out}/${screen}-targets.png`);
  await page.stroke(pawn);
  same(await count(page, ".target"), 0, "a second click puts the piece down");
  await page.move("a7b8");
  await page.screenshot(`${out}/${screen}-promotion.png`);
  await page.stroke(await page.square("g4"));
  same([await count(page, ".promotion"), await taken(page)], [0, "none"], "a click elsewhere cancels a promotion");
  await page.stroke(pawn, { x: pawn.x, y: 640 });
  same([await count(page, ".selected"), await taken(page)], [0, "none"], "a piece dropped off the board goes back");
}

async function useKeys(page) {
  await page.press("Tab", ...Array(7).fill("ArrowLeft"), ...Array(7).fill("ArrowUp"), "ArrowDown", "Enter", "Escape");
  same(await count(page, ".selected"), 0);
  await page.press("Enter", "ArrowUp", "Enter", "ArrowDown");
  same(await page.run(() => document.querySelector(".cursor").ariaLabel), "Promote to White rook");
  await page.press("Enter");
  same(await taken(page), "a8=R");
  await page.press(" ", "ArrowUp", " ", "n");
  same(await taken(page), "a8=N");
}

async function scroll(page) {
  const swipe = async (...squares) => {
    const points = [];
    for (const square of squares) points.push(await page.square(square));
    await page.stroke(...points);
    return page.run(() => scrollY);
  };
  same([await swipe("h1", "h3", "h5", "h7"), await taken(page)], [0, "Rh7"], "a finger on a piece drags it");
  ok(await swipe("c2", "c3", "c5", "c7") > 0, "a finger on an empty square scrolls");
}

(async () => {
  for (const screen of ["desktop", "phone"]) {
    await withPage(`${out}/board.html`, screen, async (page) => {
      if (screen === "desktop") await useKeys(page);
      await usePointer(page, screen);
      if (screen === "phone") await scroll(page);
    });
    console.log("passed on a " + screen);
  }
})();
