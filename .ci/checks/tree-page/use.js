// Uses the page as a reader would, by clicks and keys, and leaves its verdict on the body.
{
  const one = (selector) => document.querySelector(selector);
  const rows = () => [...document.querySelectorAll("#rows .row")];
  const level = (row) => Number(row.getAttribute("aria-level"));
  const current = () => one('#rows [aria-selected="true"]');
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const same = (what, actual, wanted) => {
    if (JSON.stringify(actual) !== JSON.stringify(wanted)) throw new Error(`${what}: ${actual} instead of ${wanted}`);
  };
  const below = (parent) => {
    const after = rows().slice(rows().indexOf(parent) + 1);
    const end = after.findIndex((row) => level(row) <= level(parent));
    return after.slice(0, end < 0 ? after.length : end).filter((row) => level(row) === level(parent) + 1);
  };
  const placement = (blackBelow) => {
    const squares = Array(64).fill("1");
    for (const piece of document.querySelectorAll("#board .drawing use")) {
      const [color, letter] = piece.getAttribute("href").slice(-2);
      same("the piece is drawn", piece.getBBox().width > 30, true);
      const index = piece.getAttribute("y") / 100 * 8 + piece.getAttribute("x") / 100;
      squares[blackBelow ? 63 - index : index] = color === "w" ? letter : letter.toLowerCase();
    }
    return squares.join("").match(/.{8}/g).join("/").replace(/1+/g, (empty) => empty.length);
  };

  try {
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

    one("#best-line").click();
    same("best line", document.querySelectorAll("#rows .principal").length, 1 + expected.pv.length);
    one("#fold").click();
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
      one("#fold").click();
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
    for (let step = 0; step < 12; step++, press("n")) played.push(shown());
    same("steps differ", new Set(played.map(String)).size, played.length);
    same("stories of steps", /undefined|NaN/.test(played), false);
    press("b");
    same("stepping back", shown(), played[11]);
    slide(1);
    same("sliding", shown(), played[1]);
    press("o");
    same("stepping over", [level(current()), current().querySelector(".score").textContent !== ""], [2, true]);
    press("End");
    one("#open-all").click();
    same("all open", document.querySelectorAll('#rows [aria-expanded="false"]').length, 0);
    one("#rows").scrollTop = one("#rows").scrollHeight;
    one("#rows").dispatchEvent(new Event("scroll"));
    same("the last row", Math.abs(rows().at(-1).getBoundingClientRect().bottom - one("#rows").getBoundingClientRect().bottom) < 20, true);
    slide(40);
    same("words explained", [...document.querySelectorAll("#facts dd")].every((fact) => fact.querySelector("small").textContent), true);
    const width = document.documentElement.clientWidth;
    same("clipped at " + width, [...document.querySelectorAll("main button, main select, main input, #board, h1, #story, #facts")]
      .filter((each) => each.getBoundingClientRect().right > width).map((each) => each.id), []);
    same("sideways scrolling", [document.documentElement.scrollWidth > width, width < 600 && one("#rows").scrollWidth > one("#rows").clientWidth], [false, false]);
    same("errors", errors, []);
    same("requests", performance.getEntriesByType("resource").length, 0);
    document.body.dataset.verdict = `passed: ${expected.nodes} nodes, ${expected.boards.length} boards`;
  } catch (error) {
    document.body.dataset.verdict = `failed: ${error.message} ${errors}`;
  }
  parent.postMessage(document.body.dataset.verdict, "*");
}
