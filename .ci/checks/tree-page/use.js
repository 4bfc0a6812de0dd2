// Uses the list of a large search, and compares it with what the shell says.
reader.use(async () => {
  const { one, many, rows, level, current, press, same, below, placement, frame, isInside } = reader;
  const chips = [...document.querySelectorAll("#iterations button")];
  same("nodes", chips.reduce((sum, chip) => sum + Number(chip.title.replace(/\D/g, "")), 0), expected.nodes);
  same("omissions", one("#omissions").textContent, "");
  same("why", [...one("#story").children].map((each) => each.textContent).join(" "), expected.why);
  const root = () => one('#rows .principal[aria-level="1"]');
  const blackBelow = below(root())[0].querySelector(".number").textContent.endsWith("\u2026");
  same("root moves", below(root()).map((row) => row.querySelector(".name").textContent),
    expected.children.map((child) => child.label));
  same("bounds", below(root()).map((row) => /[\u2264\u2265]/.test(row.querySelector(".score").textContent)),
    expected.children.map((child) => child.bound !== "exact"));

  same("the heading's side", one("#result").textContent.endsWith(blackBelow ? "for Black" : "for White"), true);
  same("tree and board in view", [isInside(current()), isInside(one("#board"))], [true, true]);
  for (const row of below(root()).slice(1, 9)) {
    one("aside").scrollTop = 100;
    row.click();
    await frame();
    same("the story is whole, from its start", [one("#story").scrollHeight > one("#story").clientHeight + 1, one("aside").scrollTop], [false, 0]);
  }

  one("#best-line").click();
  same("best line", document.querySelectorAll("#rows .principal").length, 1 + expected.pv.length);
  many("#rows .principal")[3].click();
  const place = current().id;
  one("#fold").click();
  same("folding keeps the place", [current().id, many('#rows [aria-expanded="true"]').length], [place, 3]);
  const toRoot = () => {
    one("#path span").click();
    one("#fold").click();
  };
  toRoot();
  one('#rows .principal[aria-level="2"]').click();
  const folded = rows().length;
  press("ArrowRight");
  same("unfolding", rows().length > folded, true);
  press("ArrowDown");
  same("stepping in", level(current()), 3);
  press("ArrowLeft");
  press("ArrowLeft");
  same("folding", rows().length, folded);

  same("enough boards", expected.boards.length > 10, true);
  for (const [numbers, fen] of expected.boards) {
    toRoot();
    let row = root();
    for (const number of numbers) {
      below(row)[number].querySelector(".toggle").click();
      row = current();
    }
    same("board", placement(blackBelow), fen.split(" ")[0]);
  }

  chips[0].click();
  same("first iteration", one("#result").textContent.startsWith("Depth 1:"), true);
  chips.findLast((chip) => !chip.textContent.startsWith("unfinished")).click();
  for (const option of [...one("#reason").options].reverse()) {
    one("#reason").value = option.value;
    one("#find").click();
    const reason = option.text.split(" ")[0];
    same("finding " + reason, [...current().querySelectorAll(".tag")].some((tag) => tag.textContent.startsWith(reason)), true);
    same("story of " + reason, /undefined|NaN|^$/.test(one("#story").textContent + one("#facts").textContent), false);
  }

  const slide = (step) => {
    one("#slider").value = step;
    one("#slider").dispatchEvent(new Event("input"));
  };
  const shown = () => [rows().map((row) => row.textContent), placement(blackBelow), one("#story").textContent];
  press("Home");
  same("the start", [rows().length, current().querySelector(".score").textContent], [1, ""]);
  const played = [];
  for (let step = 0; step < 12; step++, press(step % 2 ? "n" : "N")) played.push(shown());
  same("steps differ", new Set(played.map(String)).size, played.length);
  same("stories of steps", /undefined|NaN/.test(played), false);
  press("B");
  same("stepping back", shown(), played[11]);
  slide(1);
  same("sliding", shown(), played[1]);
  press("o");
  same("stepping over", [level(current()), current().querySelector(".score").textContent !== ""], [2, true]);
  press("End");
  one("#open-all").click();
  same("all open", document.querySelectorAll('#rows [aria-expanded="false"]').length, 0);
  if (innerWidth > 600) {
    same("reasons in reach", many("#rows .why").filter((why) => why.getBoundingClientRect().right > one("#rows").getBoundingClientRect().right
      || why.getBoundingClientRect().width < 200).length, 0);
  }
  await frame();
  one("#rows").scrollTop = one("#rows").scrollHeight;
  one("#rows").dispatchEvent(new Event("scroll"));
  same("the last row", Math.abs(rows().at(-1).getBoundingClientRect().bottom - one("#rows").getBoundingClientRect().bottom) < 20, true);
  slide(40);
  same("words explained", [...document.querySelectorAll("#facts dd")].every((fact) => fact.querySelector("small").textContent), true);
  const width = document.documentElement.clientWidth;
  same("clipped at " + width, [...document.querySelectorAll("main button, main select, main input, #board, h1, #story, #facts")]
    .filter((each) => each.getBoundingClientRect().right > width).map((each) => each.id), []);
  same("sideways scrolling", [document.documentElement.scrollWidth > width, one("#rows").scrollWidth > one("#rows").clientWidth], [false, false]);
  return `${expected.nodes} nodes, ${expected.boards.length} boards`;
});
