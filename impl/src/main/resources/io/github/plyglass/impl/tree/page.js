
// ---- Drawing. All text goes in as text, never as markup.

function element(tag, className, ...content) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...content);
  return made;
}

/** Scrolls only the pane, and no further than it takes to show the thing with some room around it. */
function reveal(pane, thing) {
  const outer = pane.getBoundingClientRect(), inner = thing.getBoundingClientRect(), room = 30;
  const needed = (before, after) => Math.min(before - room, Math.max(0, after + room));
  pane.scrollBy(needed(inner.left - outer.left, inner.right - outer.left - pane.clientWidth),
    needed(inner.top - outer.top, inner.bottom - outer.top - pane.clientHeight));
}

const board = new Board(byId("board"));
board.flipped = total > 0 && !positionAt(0).white;

function drawBoard(node, position) {
  const best = childrenOf(node).find(isBest);
  const pointed = hasEnded(node) && best !== undefined && get.move(best) !== 0 && typeOf(node) !== "all";
  board.show({ position, move: uciOf(node), arrows: pointed ? [["better", uciOf(best)]] : [] });
}

function drawPath(node) {
  const [top, ...below] = pathTo(node);
  const link = (step, text) => Object.assign(element("span", "", text), { onclick: () => select(step) });
  const moves = below.filter(hasMove).map((step, i) => {
    const after = positionAt(step);
    return link(step, (i === 0 || !after.white ? moveNumber(after) + " " : "") + nameOf(step));
  });
  const links = [link(top, tops.get(top).path || (moves.length ? "Root \u203a" : nameOf(top))), ...moves];
  byId("path").replaceChildren(...links.flatMap((each) => [each, " "]));
}

function drawFacts(node, position) {
  const side = sideOfNumbers(position.white), turned = isTurned(position.white), ended = hasEnded(node);
  const types = {
    pv: ["PV", "the score fell inside the window, so it is exact"],
    cut: ["Cut", `the score reached ${turned ? "alpha" : "beta"}, so the opponent will avoid this position`],
    all: ["All", `no move did better than ${turned ? "beta" : "alpha"}`],
  };
  const facts = [];
  const explain = (name, code, number) => facts.push([name, reasonName(code) + amount(number), meaningOf(code, number)]);
  if (ended) explain("Reason", get.reason(node), get.margin(node));
  notesOf(node).forEach(([code, number]) => explain("Note", code, number));
  if (!isSkipped(node)) {
    facts.push(
      ["Window", `${windowOf(node, position).join(" to ")} for ${side}`,
        `alpha, which ${side} can get elsewhere, to beta, the most that the opponent will allow`],
      ["Depth left", get.depth(node), "plies, which are moves by one side, until the position is evaluated"]);
    if (isEvaluated(node)) facts.push(["Evaluation", `${valueFor(position.white, get.evaluation(node))} for ${side}`, "a guess in pawns, made without searching"]);
    if (ended && typeOf(node)) facts.push(["Node type", ...types[typeOf(node)]]);
    if (ended) facts.push(["Nodes", count(get.nodes(node)) + (isTrimmed(node) ? ", not all shown" : ""), "the moves made here and below"]);
  }
  byId("facts").replaceChildren(...facts.flatMap(([name, fact, meaning]) =>
    [element("dt", "", name), element("dd", "", fact, element("small", "", meaning))]));
}

function tag(className, code, number) {
  return Object.assign(element("span", className, reasonName(code) + amount(number)), { title: meaningOf(code, number) });
}

function drawRow(node, level, principal) {
  const indent = element("span", "indent");
  indent.style.width = `calc(${level} * var(--indent))`;
  const ended = hasEnded(node);
  const share = element("i");
  share.style.width = 100 * get.nodes(node) / Math.max(1, get.nodes(parents[node] < 0 ? node : parents[node])) + "%";
  const looks = ["row", isSkipped(node) ? "skipped" : ended && typeOf(node), principal && "principal",
    isBest(node) && hasEnded(parents[node]) && typeOf(parents[node]) !== "all" && "best", boundOf(node) !== "exact" && "bound"];
  const row = element("div", looks.filter(Boolean).join(" "),
    element("span", "move", indent, element("span", "toggle"),
      hasMove(node) ? element("span", "number", moveNumber(positionAt(node))) : "", element("span", "name", nameOf(node))),
    element("span", "score", ended ? scoreText(node) : ""),
    element("span", "depth", isSkipped(node) ? "" : get.depth(node)),
    element("span", "size", ...isSkipped(node) || !ended ? [] : [count(get.nodes(node)), element("span", "bar", share)]),
    element("span", "why", ended ? tag("tag", get.reason(node), get.margin(node))
      : element("span", "tag note", `\u03b1 ${value(get.alpha(node))}, \u03b2 ${value(get.beta(node))}`),
      ...notesOf(node).map(([code, plies]) => tag("tag note", code, plies)),
      isTrimmed(node) ? element("span", "tag note", "not all shown") : ""));
  row.id = "node-" + node;
  row.dataset.node = node;
  row.setAttribute("role", "treeitem");
  row.setAttribute("aria-level", level + 1);
  if (get.children(node) > 0) row.setAttribute("aria-expanded", opened.has(node));
  return row;
}

// ---- The state of the page. Only the rows near those in sight exist, so the size of the tree hardly matters.

const ROW_HEIGHT = 26, SPARE_ROWS = 400;
let iteration, selected, visible = [], allOpen = false, firstDrawn = 0, scrolling = 0, drawn = new Map();
const opened = new Set();
const mainTop = () => (iteration.tops.find((top) => top.main) ?? iteration.tops[0]).at;

function listRows() {
  visible = [];
  const add = (node, level, principal) => {
    if (!hasBegun(node)) return;
    visible.push({ node, level, principal });
    if (!opened.has(node)) return;
    const children = childrenOf(node);
    if (byId("sorted").checked) children.sort((one, other) => get.nodes(other) - get.nodes(one));
    for (const child of children) add(child, level + 1, principal && isBest(child) && boundOf(child) === "exact");
  };
  for (const top of iteration.tops) add(top.at, 0, top.main && isOver());
  byId("rows").style.setProperty("--levels", visible.reduce((most, row) => Math.max(most, row.level), 1));
}

const rowOf = (node) => visible.findIndex((row) => row.node === node);

/** Draws the rows around one, with blank space in place of the others. */
function drawRows(middle) {
  firstDrawn = Math.max(0, middle - SPARE_ROWS);
  const near = visible.slice(firstDrawn, firstDrawn + 2 * SPARE_ROWS), sheet = byId("sheet");
  sheet.style.paddingTop = firstDrawn * ROW_HEIGHT + "px";
  sheet.style.height = visible.length * ROW_HEIGHT + "px";
  // Most rows stay as they are, and keeping them is much quicker than drawing them again.
  const before = drawn;
  drawn = new Map(near.map(({ node, level, principal }) => {
    const state = [node, principal, opened.has(node), hasEnded(node), hasEnded(parents[node])].join();
    return [state, before.get(state) ?? drawRow(node, level, principal)];
  }));
  before.forEach((row, state) => drawn.has(state) || row.remove());
  let next = sheet.firstChild;
  for (const row of drawn.values()) {
    if (row === next) next = row.nextSibling; else sheet.insertBefore(row, next);
  }
  byId("node-" + selected)?.setAttribute("aria-selected", true);
}

function onScroll() {
  const top = Math.floor(byId("rows").scrollTop / ROW_HEIGHT);
  if (Math.abs(Math.max(0, top - SPARE_ROWS) - firstDrawn) > SPARE_ROWS / 2) drawRows(top);
}

/** Scrolls only the list. On a phone, scrolling the page would take the board out of sight. */
function scrollToRow(index) {
  const rows = byId("rows");
  rows.scrollTop = Math.min(index * ROW_HEIGHT, Math.max(rows.scrollTop, (index + 1) * ROW_HEIGHT - rows.clientHeight));
}

function select(node, changed = false) {
  const hidden = pathTo(node).slice(0, -1).filter((step) => !opened.has(step));
  hidden.forEach((step) => opened.add(step));
  byId("node-" + selected)?.removeAttribute("aria-selected");
  selected = node;
  if (changed || hidden.length > 0) listRows();
  const index = rowOf(node), position = positionAt(node), rows = byId("rows");
  if (changed || hidden.length > 0 || !byId("node-" + node)) drawRows(index);
  byId("node-" + node).setAttribute("aria-selected", true);
  // Scrolling needs a layout, so it waits for the next frame: a dragged slider may select many nodes before that.
  cancelAnimationFrame(scrolling);
  scrolling = requestAnimationFrame(() => {
    if (showsPicture()) scrollToBox(node); else scrollToRow(index);
    document.querySelector("aside").scrollTop = 0;
  });
  if (showsPicture()) markPicture(node);
  rows.setAttribute("aria-activedescendant", "node-" + node);
  byId("story").replaceChildren(...storyOf(node, position).map((text) => element("p", "", text)));
  drawBoard(node, position);
  drawPath(node);
  drawFacts(node, position);
}

function openAll() {
  allOpen = true;
  for (const node of nodesOfIteration()) opened.add(node);
  select(selected, true);
}

function toggle(node) {
  if (!opened.delete(node)) opened.add(node);
  select(node, true);
}

const reasonsOf = (node) => new Set([get.reason(node), ...notesOf(node).map(([code]) => code)]);

function* nodesOfIteration() {
  for (let node = iteration.tops[0].at; node < ends[iteration.tops.at(-1).at]; node++) yield node;
}

function showIteration(shown) {
  iteration = shown;
  listSteps();
  data.iterations.forEach((each, i) => byId("iterations").children[i].setAttribute("aria-current", each === shown));
  reveal(byId("iterations"), byId("iterations").children[data.iterations.indexOf(shown)]);
  byId("result").textContent = `Depth ${shown.depth}: ${shown.score ? `${signed(shown.score)} for ${sideName(data.white)}` : "unfinished"}`;
  byId("line").textContent = shown.line;
  const counts = new Map();
  for (const node of nodesOfIteration()) reasonsOf(node).forEach((code) => counts.set(code, (counts.get(code) ?? 0) + 1));
  byId("reason").replaceChildren(...[...counts].sort((one, other) => other[1] - one[1])
    .map(([code, times]) => new Option(`${reasonName(code)} (${count(times)})`, code)));
  byId("found").textContent = "";
  loadPicture();
  allOpen = false;
  opened.clear();
  showResult();
}

/** Ends any playback, and selects the best move. */
function showResult() {
  now = steps.length;
  pause();
  opened.add(mainTop());
  select(childrenOf(mainTop()).find(isBest) ?? mainTop(), true);
}

/** Only the way to the selected node stays open. */
function foldAll() {
  allOpen = false;
  opened.clear();
  opened.add(pathTo(selected)[0]);
  select(selected, true);
}

function findNext() {
  const code = Number(byId("reason").value);
  const matches = [...nodesOfIteration()].filter((node) => reasonsOf(node).has(code));
  const next = Math.max(0, matches.findIndex((node) => node > selected));
  byId("found").textContent = `${count(next + 1)} of ${count(matches.length)}`;
  if (!hasEnded(matches[next])) return goTo(returned[matches[next]]);
  if (!allOpen) opened.clear();
  select(matches[next], true);
}

function openBestLine() {
  for (let node = mainTop(); node !== undefined; node = childrenOf(node).find(isBest)) opened.add(node);
  showResult();
}

function onKey(event) {
  const step = (by) => select(visible[rowOf(selected) + by]?.node ?? selected);
  const isOpen = opened.has(selected) && get.children(selected) > 0;
  const action = {
    ArrowDown: () => step(1),
    ArrowUp: () => step(-1),
    ArrowRight: () => isOpen ? step(1) : toggle(selected),
    ArrowLeft: () => isOpen ? toggle(selected) : select(parents[selected] < 0 ? selected : parents[selected]),
    ...showsPicture() ? PICTURE_KEYS : {},
    ...PLAYER_KEYS,
  }[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  const ownKey = event.key.length > 1 && (event.target.tagName === "SELECT" || (event.target === byId("slider") && event.key.startsWith("Arrow")));
  if (action && !ownKey && !event.ctrlKey && !event.altKey && !event.metaKey) {
    event.preventDefault();
    action();
  }
}

function start() {
  byId("omissions").textContent = data.omissions.join(" ");
  byId("iterations").replaceChildren(...data.iterations.map((each) => {
    const move = each.line.split(" ")[1] ?? "";
    const button = element("button", "", each.score ? `${move} ${signed(each.score)}` : "unfinished",
      element("small", "", `depth ${each.depth} \u00b7 ${count(each.nodes)}`));
    const title = each.tops.length ? `${count(each.nodes)} nodes` : "The nodes of this iteration were left out";
    return Object.assign(button, { title, disabled: !each.tops.length, onclick: () => showIteration(each) });
  }));
  const kept = data.iterations.filter((each) => each.tops.length);
  if (kept.length === 0) {
    byId("result").textContent = "Nothing was searched";
    document.querySelector("main").remove();
    return;
  }
  byId("rows").onclick = (event) => {
    const row = event.target.closest(".row");
    if (!row) return;
    const node = Number(row.dataset.node);
    if (event.target.matches(".toggle") || node === selected) toggle(node); else select(node);
  };
  byId("rows").onscroll = onScroll;
  byId("open-all").onclick = openAll;
  byId("best-line").onclick = openBestLine;
  byId("fold").onclick = foldAll;
  byId("sorted").onchange = () => select(selected, true);
  byId("find").onclick = findNext;
  byId("picture").onclick = onPictureClick;
  byId("as-picture").onclick = () => chooseView(true);
  byId("as-list").onclick = () => chooseView(false);
  document.onkeydown = onKey;
  showIteration(kept.findLast((each) => each.score) ?? kept.at(-1));
}
