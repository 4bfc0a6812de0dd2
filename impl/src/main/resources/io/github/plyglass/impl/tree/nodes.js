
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
