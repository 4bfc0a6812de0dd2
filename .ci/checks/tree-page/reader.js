// What a reader does with the page and sees on it. A script that follows calls use(), which leaves a verdict on the body.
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

  const many = (selector) => [...document.querySelectorAll(selector)];
  const frame = () => new Promise((resolve) => setTimeout(resolve, 50));
  const isInside = (inner, outer) => {
    const box = inner.getBoundingClientRect(), pane = outer?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
    return box.width > 0 && box.left >= pane.left - 1 && box.right <= pane.right + 1 && box.top >= pane.top - 1 && box.bottom <= pane.bottom + 1;
  };
  const use = async (steps) => {
    // Headless Chromium draws no frames while its clock is virtual.
    window.requestAnimationFrame = (callback) => setTimeout(callback);
    window.cancelAnimationFrame = clearTimeout;
    try {
      const result = await steps();
      same("errors", errors, []);
      same("requests", performance.getEntriesByType("resource").length, 0);
      document.body.dataset.verdict = `passed: ${result}, ${innerWidth} pixels wide`;
    } catch (error) {
      document.body.dataset.verdict = `failed: ${error.message} ${errors}`;
    }
    parent.postMessage(document.body.dataset.verdict, "*");
  };
  window.reader = { one, many, rows, level, current, press, same, below, placement, frame, isInside, use };
}
