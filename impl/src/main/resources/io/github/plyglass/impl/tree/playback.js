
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
  timer = setInterval(forward, Number(byId("speed").value));
  forward();
}

function changeSpeed(by) {
  const speed = byId("speed");
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
  if (timer === null) return;
  clearInterval(timer);
  timer = setInterval(forward, Number(speed.value));
}

const PLAYER_KEYS = {
  n: forward,
  b: () => goTo(now - 1),
  o: () => isOver() || hasEnded(steps[now]) ? forward() : goTo(returned[steps[now]]),
  p: playOrPause,
  "+": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  Home: () => goTo(0),
  End: () => goTo(steps.length),
};

for (const [id, key] of [["first", "Home"], ["back", "b"], ["next", "n"], ["over", "o"], ["play", "p"], ["last", "End"]]) {
  byId(id).onclick = PLAYER_KEYS[key];
}
byId("speed").onchange = () => changeSpeed(0);
byId("slider").oninput = () => goTo(Number(byId("slider").value));
start();
