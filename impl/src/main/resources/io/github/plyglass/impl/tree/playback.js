
// ---- Playing an iteration back. A step enters a node or returns from one; a pruned move is a single step.

let steps = [], now = 0, timer = null;
const entered = new Int32Array(total), returned = new Int32Array(total);
const isOver = () => now === steps.length;
const hasBegun = (node) => entered[node] <= now;
const hasEnded = (node) => returned[node] <= now;

function listSteps() {
  steps = [];
  const visit = (node) => {
    entered[node] = returned[node] = steps.push(node) - 1;
    if (isSkipped(node)) return;
    childrenOf(node).forEach(visit);
    returned[node] = steps.push(node) - 1;
  };
  iteration.tops.forEach((top) => visit(top.at));
  now = steps.length;
  byId("slider").max = now;
  drawPlayer();
}

function drawPlayer() {
  byId("slider").value = now;
  byId("step").textContent = isOver() ? `all ${count(now)} steps` : `step ${count(now + 1)} of ${count(steps.length)}`;
  byId("play").textContent = timer === null ? "Play" : "Pause";
}

function goTo(step) {
  now = Math.max(0, Math.min(steps.length, step));
  if (isOver()) pause();
  const node = isOver() ? mainTop() : steps[now];
  if (!allOpen) opened.clear();
  opened.add(node);
  drawPlayer();
  select(node, true);
}

function pause() {
  clearInterval(timer);
  timer = null;
  drawPlayer();
}

const forward = () => goTo(isOver() ? 0 : now + 1);

function playOrPause() {
  if (timer !== null) return pause();
  timer = setInterval(forward, 900);
  forward();
}

const PLAYER_KEYS = {
  n: forward,
  b: () => goTo(now - 1),
  o: () => isOver() || hasEnded(steps[now]) ? forward() : goTo(returned[steps[now]]),
  p: playOrPause,
  Home: () => goTo(0),
  End: () => goTo(steps.length),
};

/** What is known of a visit that is still going on. */
function entryStory(node, position) {
  const side = sideName(position.white), other = sideName(!position.white);
  const opening = !hasMove(node) ? `The search ${kind(node) === ROOT ? "starts at" : "makes a test of"} this position.`
    : get.move(node) === 0 ? `${other} passes, to see if even that is good enough.` : `${other} tries ${nameOf(node)}.`;
  return [opening, `${side} is to move, with alpha ${value(get.alpha(node))} and beta ${value(get.beta(node))}.`,
    ...notesOf(node).map(([code]) => sentence(data.reasons[code][1]))];
}

/** What the score that a move returns means to the side that made it. */
function returnStory(node, position) {
  const story = plainStory(node, position), parent = parents[node];
  if (parent < 0 || kind(node) !== MOVE || get.move(node) === 0 || !boundOf(node)) return story;
  const mover = sideName(!position.white);
  if (typeOf(node) === "cut") {
    story.push(`So ${nameOf(node)} is no better than what ${mover} already has.`);
  } else if (isBest(node) && typeOf(parent) === "cut") {
    story.push(`This reaches ${mover}'s beta of ${value(get.beta(parent))}, which is a cutoff.`);
  } else if (typeOf(node) === "pv") {
    story.push(`${mover} goes on with this as a score to compare the other moves with.`);
  }
  return story;
}

function storyOf(node, position) {
  if (!hasEnded(node)) return entryStory(node, position);
  const story = isOver() ? data.why[node] ?? plainStory(node, position) : returnStory(node, position);
  return data.cutOff[node] ? [...story, `Cut off after ${nameOf(node)}: ${data.cutOff[node].join(", ")}.`] : story;
}

for (const [id, key] of [["first", "Home"], ["back", "b"], ["next", "n"], ["over", "o"], ["play", "p"], ["last", "End"]]) {
  byId(id).onclick = PLAYER_KEYS[key];
}
byId("slider").oninput = () => goTo(Number(byId("slider").value));
start();
