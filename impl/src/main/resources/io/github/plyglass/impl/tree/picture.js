
// ---- The textbook picture of a small iteration. It comes drawn, and numbers its boxes from the iteration's first node.

let prefersPicture = true;
const showsPicture = () => prefersPicture && iteration.picture !== "";
const nodeOfBox = (part) => iteration.tops[0].at + Number(part.dataset.node ?? part.dataset.after);
const boxOf = (node) => byId("picture").querySelector(`g[data-node="${node - iteration.tops[0].at}"]`);

function loadPicture() {
  byId("picture").innerHTML = iteration.picture; // the exporter has escaped its text
  const svg = byId("picture").firstElementChild;
  svg?.style.setProperty("--width", svg.getAttribute("width") + "px");
  byId("picture").querySelectorAll(".score").forEach((text) => text.dataset.result = text.textContent);
  drawView();
}

function drawView() {
  document.body.classList.toggle("pictured", showsPicture());
  byId("views").hidden = iteration.picture === "";
  byId("as-picture").setAttribute("aria-pressed", showsPicture());
  byId("as-list").setAttribute("aria-pressed", !showsPicture());
}

function chooseView(picture) {
  prefersPicture = picture;
  drawView();
  select(selected, true);
}

/** What a student would pencil into the box of a visit that is still going on. */
function bestSoFar(node) {
  const scores = childrenOf(node)
    .filter((child) => kind(child) === MOVE && get.move(child) !== 0 && hasEnded(child) && (isPlainNumber(child) || boundOf(child) === "lower"))
    .map(get.score);
  const white = positionAt(node).white;
  return scores.length ? (white ? "\u2265 " : "\u2264 ") + valueFor(white, Math.max(...scores)) : "?";
}

/** Shows as much of the picture as the playback has come to. */
function markPicture(chosen) {
  byId("picture").classList.toggle("playing", !isOver());
  for (const part of byId("picture").querySelectorAll("[data-node], [data-after]")) {
    const node = nodeOfBox(part), isNode = "node" in part.dataset, score = part.querySelector(".score");
    part.classList.toggle("to-come", isNode ? !hasBegun(node) : !hasEnded(node));
    part.classList.toggle("going-on", hasBegun(node) && !hasEnded(node));
    part.classList.toggle("chosen", isNode && node === chosen);
    if (score) score.textContent = hasEnded(node) ? score.dataset.result : bestSoFar(node);
  }
}

const scrollToBox = (node) => reveal(byId("picture"), boxOf(node));

function onPictureClick(event) {
  const box = event.target.closest("g[data-node], g[data-after]");
  if (box) select(nodeOfBox(box));
}

function selectInPicture(node) {
  if (node >= 0 && hasBegun(node)) select(node);
}

function selectSibling(by) {
  const siblings = parents[selected] < 0 ? iteration.tops.map((top) => top.at) : childrenOf(parents[selected]);
  selectInPicture(siblings[siblings.indexOf(selected) + by]);
}

const PICTURE_KEYS = {
  ArrowUp: () => selectInPicture(parents[selected]),
  ArrowDown: () => selectInPicture(childrenOf(selected)[0]),
  ArrowLeft: () => selectSibling(-1),
  ArrowRight: () => selectSibling(1),
};
