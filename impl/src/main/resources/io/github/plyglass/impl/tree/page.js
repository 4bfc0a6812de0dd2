
const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);

// ---- The nodes: a flat array with these fields for each, every parent before its children.

const FIELDS = ["flags", "children", "move", "label", "depth", "alpha", "beta", "score", "evaluation", "nodes", "reason",
  "margin", "notes"];
const get = Object.fromEntries(FIELDS.map((name, i) => [name, (node) => data.nodes[node * FIELDS.length + i]]));
const ROOT = 0, MOVE = 1, REVISIT = 2, SKIPPED_MOVE = 4;
const kind = (node) => get.flags(node) & 7;
const isSkipped = (node) => kind(node) >= SKIPPED_MOVE;
const hasMove = (node) => kind(node) === MOVE || kind(node) === SKIPPED_MOVE;
const isBest = (node) => (get.flags(node) & 8) !== 0;
const isTrimmed = (node) => (get.flags(node) & 16) !== 0;
const boundOf = (node) => [null, "exact", "lower", "upper"][get.flags(node) >> 5 & 3];
const typeOf = (node) => [null, "pv", "cut", "all"][get.flags(node) >> 7 & 3];
const isEvaluated = (node) => (get.flags(node) & 512) !== 0;
const notesOf = (node) => data.texts[get.notes(node)].split(" ").filter(Boolean).map((note) => note.split(":").map(Number));

const total = data.nodes.length / FIELDS.length;
const parents = new Int32Array(total).fill(-1);
const ends = new Int32Array(total);
for (let node = total - 1; node >= 0; node--) {
  let next = node + 1;
  for (let left = get.children(node); left > 0; left--) {
    parents[next] = node;
    next = ends[next];
  }
  ends[node] = next;
}

function childrenOf(node) {
  const children = [];
  for (let child = node + 1; child < ends[node]; child = ends[child]) children.push(child);
  return children;
}

function pathTo(node) {
  const path = [];
  for (; node >= 0; node = parents[node]) path.unshift(node);
  return path;
}

// ---- Positions.

const tops = new Map(data.iterations.flatMap((iteration) => iteration.tops.map((top) => [top.at, top])));

function uciOf(node) {
  const move = get.move(node);
  return move === 0 ? "0000" : Position.square(move >> 6 & 63) + Position.square(move & 63) + ["", "n", "b", "r", "q"][move >> 12];
}

function positionAt(node) {
  const [top, ...below] = pathTo(node);
  return below.filter(hasMove).reduce((position, step) => position.play(uciOf(step)), Position.fromFen(tops.get(top).fen));
}

// ---- Words.

const count = (number) => number.toLocaleString("en-US");
const sideName = (white) => white ? "White" : "Black";
const sentence = (text) => text[0].toUpperCase() + text.slice(1) + ".";
const reasonName = (code) => data.reasons[code][0];
const amount = (number) => number ? " " + number : "";
const UNITS = [[/reduc|extension/, "plies"], [/futility|razoring|exchange|singular-test/, "hundredths of a pawn"],
  [/late-move/, "the moves allowed"], [/bad-history/, "the threshold"]];

function meaningOf(code, number) {
  const unit = number && UNITS.find(([names]) => names.test(reasonName(code)));
  return data.reasons[code][1] + (unit ? `; the number is ${unit[1]}` : "");
}

function value(score) {
  const size = Math.abs(score), sign = score < 0 ? "\u2212" : "+";
  if (size > 32000) return sign + "\u221e";
  if (size > 30000) return "#" + (score < 0 ? sign : "") + ((32001 - size) >> 1);
  return (score === 0 ? "" : sign) + (size / 100).toFixed(2);
}

function scoreText(node) {
  return boundOf(node) ? { exact: "", lower: "\u2265 ", upper: "\u2264 " }[boundOf(node)] + value(get.score(node)) : "";
}

function nameOf(node) {
  if (kind(node) === ROOT) {
    const visit = iteration.tops.findIndex((top) => top.at === node) + 1;
    return iteration.tops.length > 1 ? `Root, visit ${visit} of ${iteration.tops.length}` : "Root";
  }
  return hasMove(node) && get.move(node) === 0 ? "(pass)" : data.texts[get.label(node)];
}

function moveNumber(after) {
  return after.white ? after.number - 1 + "\u2026" : after.number + ".";
}

/** For a node without a prepared explanation: its own facts, in sentences. */
function plainStory(node, position) {
  const meaning = data.reasons[get.reason(node)][1];
  if (isSkipped(node)) {
    return [`${hasMove(node) ? nameOf(node) + " was" : "The other quiet moves were"} pruned without a search: ${meaning}.`];
  }
  const story = [];
  if (boundOf(node)) {
    const bound = { exact: "", lower: "at least ", upper: "at most " }[boundOf(node)];
    const subject = !hasMove(node) ? "The position" : get.move(node) === 0 ? "Passing" : nameOf(node);
    story.push(`${subject} is worth ${bound}${value(get.score(node))} to ${sideName(position.white !== hasMove(node))}.`);
  }
  story.push(`With ${sideName(position.white)} to move, ${meaning}.`);
  const best = childrenOf(node).find(isBest);
  if (best !== undefined && hasMove(best) && get.move(best) !== 0 && typeOf(node) !== "all") {
    story.push(`${typeOf(node) === "cut" ? "That move" : "The best move found"} was ${nameOf(best)}.`);
  }
  return story.concat(notesOf(node).map(([code]) => sentence(data.reasons[code][1])));
}

// ---- Drawing. All text goes in as text, never as markup.

function element(tag, className, ...content) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...content);
  return made;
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
  const side = sideName(position.white), ended = hasEnded(node);
  const types = {
    pv: ["PV", "the score fell inside the window, so it is exact"],
    cut: ["Cut", "the score reached beta, so the opponent will avoid this position"],
    all: ["All", "no move did better than alpha"],
  };
  const facts = [];
  const explain = (name, code, number) => facts.push([name, reasonName(code) + amount(number), meaningOf(code, number)]);
  if (ended) explain("Reason", get.reason(node), get.margin(node));
  notesOf(node).forEach(([code, number]) => explain("Note", code, number));
  if (!isSkipped(node)) {
    facts.push(
      ["Window", `${value(get.alpha(node))} to ${value(get.beta(node))} for ${side}`,
        `alpha, which ${side} can get elsewhere, to beta, the most that the opponent will allow`],
      ["Depth left", get.depth(node), "plies, which are moves by one side, until the position is evaluated"]);
    if (isEvaluated(node)) facts.push(["Evaluation", `${value(get.evaluation(node))} for ${side}`, "a guess in pawns, made without searching"]);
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
}

const rowOf = (node) => visible.findIndex((row) => row.node === node);

/** Draws the rows around one, with blank space in place of the others. */
function drawRows(middle) {
  firstDrawn = Math.max(0, middle - SPARE_ROWS);
  const near = visible.slice(firstDrawn, firstDrawn + 2 * SPARE_ROWS), sheet = byId("sheet");
  sheet.style.paddingTop = firstDrawn * ROW_HEIGHT + "px";
  sheet.style.height = visible.length * ROW_HEIGHT + "px";
  byId("rows").parentElement.style.setProperty("--levels", Math.max(...near.map((row) => row.level)));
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
  scrolling = requestAnimationFrame(() => scrollToRow(index));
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
  byId("iterations").children[data.iterations.indexOf(shown)].scrollIntoView({ block: "nearest" });
  byId("result").textContent = `Depth ${shown.depth}: ${shown.score || "unfinished"}`;
  byId("line").textContent = shown.line;
  const counts = new Map();
  for (const node of nodesOfIteration()) reasonsOf(node).forEach((code) => counts.set(code, (counts.get(code) ?? 0) + 1));
  byId("reason").replaceChildren(...[...counts].sort((one, other) => other[1] - one[1])
    .map(([code, times]) => new Option(`${reasonName(code)} (${count(times)})`, code)));
  byId("found").textContent = "";
  foldAll();
}

function foldAll() {
  allOpen = false;
  now = steps.length;
  pause();
  opened.clear();
  opened.add(mainTop());
  select(childrenOf(mainTop()).find(isBest) ?? mainTop(), true);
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
  for (let node = selected; node !== undefined; node = childrenOf(node).find(isBest)) opened.add(node);
  select(selected, true);
}

function onKey(event) {
  const step = (by) => select(visible[rowOf(selected) + by]?.node ?? selected);
  const isOpen = opened.has(selected) && get.children(selected) > 0;
  const action = {
    ArrowDown: () => step(1),
    ArrowUp: () => step(-1),
    ArrowRight: () => isOpen ? step(1) : toggle(selected),
    ArrowLeft: () => isOpen ? toggle(selected) : select(parents[selected] < 0 ? selected : parents[selected]),
    ...PLAYER_KEYS,
  }[event.key];
  const ownKey = event.target.tagName === "SELECT" || (event.target === byId("slider") && event.key.startsWith("Arrow"));
  if (action && !ownKey && !event.ctrlKey && !event.altKey && !event.metaKey) {
    event.preventDefault();
    action();
  }
}

function start() {
  byId("omissions").textContent = data.omissions.join(" ");
  byId("iterations").replaceChildren(...data.iterations.map((each) => {
    const move = each.line.split(" ")[1] ?? "";
    const button = element("button", "", each.score ? `${move} ${each.score}` : "unfinished",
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
  document.onkeydown = onKey;
  showIteration(kept.findLast((each) => each.score) ?? kept.at(-1));
}
