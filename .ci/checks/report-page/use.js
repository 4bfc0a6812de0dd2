"use strict";
const { deepStrictEqual: same, ok } = require("node:assert");
const { readFileSync } = require("node:fs");
const { withPage } = require("../../browser.js");

const out = process.argv[2];
const report = JSON.parse(readFileSync(`${out}/report.json`));
const examples = report.lessons.flatMap((lesson) => lesson.examples);
const arrows = (page) => page.run(() => [...document.querySelectorAll("figure")].map((figure) =>
  [...figure.querySelectorAll(".arrow")].map((arrow) => arrow.dataset.move).join(" ")));

async function use(page, screen) {
  ok(await page.run(() => document.documentElement.scrollWidth) <= page.screen.width, "nothing sticks out sideways");
  await page.screenshot(`${out}/${screen}-top.png`);

  const bars = await page.run(() => [...document.querySelectorAll("#reasons .bar i")].map((bar) => bar.getBoundingClientRect().width));
  const most = Math.max(...report.reasons.map((row) => row.count));
  report.reasons.forEach((row, i) => ok(Math.abs(bars[i] / Math.max(...bars) - row.count / most) < 0.02, `the bar of ${row.id}`));

  same(report.lessons.length, 3);
  same(await arrows(page), examples.map((example) => example.move), "the answers are hidden");
  await page.click("summary");
  await page.run(() => new Promise(requestAnimationFrame));
  same((await arrows(page))[0], `${examples[0].move} ${examples[0].best}`);
  ok(await page.run(() => document.querySelector("figure use").getBoundingClientRect().width > 10), "the pieces are drawn");
  await page.screenshot(`${out}/${screen}-lesson.png`);
}

(async () => {
  for (const screen of ["desktop", "phone"]) await withPage(`${out}/report.html`, screen, (page) => use(page, screen));
  console.log("The report's page works.");
})();
