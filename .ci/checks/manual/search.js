// Uses the search box of a page as a reader would, and leaves its verdict on the body.
addEventListener("load", () => {
  const input = document.querySelector("#search input");
  const panel = document.querySelector("#search .results");
  const links = () => [...panel.querySelectorAll("a")];
  const site = new URL("..", location.href).href;
  const found = () => links().map((link) => link.href.replace(site, ""));
  const press = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const type = (text) => {
    input.value = text;
    input.dispatchEvent(new Event("input"));
  };
  const expect = (what, holds) => {
    if (!holds) throw new Error(`${what}; found ${found()}`);
  };
  let opened;
  panel.addEventListener("click", (event) => {
    event.preventDefault();
    opened = event.target.closest("a");
  });

  try {
    press("/");
    expect("the slash focuses the box", document.activeElement === input);

    for (const [query, url] of [
      ["virtual threads", "embedding.html#virtual-threads"],
      ["Andro", "embedding.html#android"],
      ["why", "commands.html#why"],
      ["sprt", "matches.html#elo-and-sprt"],
      ["PgnReader", "format/PgnReader.html"],
      ["searcher.toBuilder()", "library.html#settings"],
    ]) {
      type(query);
      expect(`${query} leads to ${url}`, found().slice(0, 3).some((each) => each.endsWith(url)));
    }

    press("ArrowDown");
    press("ArrowDown");
    expect("arrows go through the results", document.activeElement === links()[1]);
    press("Escape");
    expect("Escape closes the results", panel.hidden && document.activeElement === input);
    type("android");
    input.form.requestSubmit();
    expect("Enter opens the first result", opened === links()[0] && panel.hidden);

    type("zzzzqq");
    expect("no match is reported", links().length === 0 && panel.textContent.includes("Nothing found"));
    for (const query of ["<img src=x> <b>", "title: * ~ ^ + -", "__proto__ constructor", "groupId"]) {
      type(query);
      expect(`${query} stays text`, panel.textContent.includes(query) && !panel.querySelector("img, b, groupid"));
    }
    expect("markup in a page stays text", panel.textContent.includes("<groupId>"));

    type("time control");
    const box = panel.getBoundingClientRect();
    expect("the results fit the window", box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight);
    expect("nothing covers them", panel.contains(document.elementFromPoint(box.right - 30, box.top + 60)));
    expect("matches are marked", panel.querySelector("mark"));
    document.body.dataset.verdict = `passed: ${searchEntries.length} entries, ${innerWidth} pixels wide`;
  } catch (error) {
    document.body.dataset.verdict = `failed: ${error.message}`;
  }
});
