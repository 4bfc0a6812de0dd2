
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
  if (size >= 32000) return sign + "\u221e";
  if (size > 30000) return "#" + (score < 0 ? sign : "") + ((32001 - size) >> 1);
  return (score === 0 ? "" : sign) + (size / 100).toFixed(2);
}

const signed = (text) => text.replace("-", "\u2212");

function scoreText(node) {
  return boundOf(node) ? { exact: "", lower: "\u2265 ", upper: "\u2264 " }[boundOf(node)] + value(get.score(node)) : "";
}

/** The picture has every number for White, as a textbook does, so the words beside it do too. */
const isTurned = (white) => showsPicture() && !white;
const sideOfNumbers = (white) => sideName(white || showsPicture());
const valueFor = (white, score) => value(isTurned(white) ? -score : score);

function windowOf(node, position) {
  const edges = [get.alpha(node), get.beta(node)].map((edge) => valueFor(position.white, edge));
  return isTurned(position.white) ? edges.reverse() : edges;
}

/** An evaluation is a plain number, on whichever side of the window it lies. */
const isPlainNumber = (node) => boundOf(node) === "exact" || reasonName(get.reason(node)) === "horizon";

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
    const white = position.white !== hasMove(node);
    const bound = isPlainNumber(node) ? "" : (boundOf(node) === "lower") !== isTurned(white) ? "at least " : "at most ";
    const subject = !hasMove(node) ? "The position" : get.move(node) === 0 ? "Passing" : nameOf(node);
    story.push(`${subject} is worth ${bound}${valueFor(white, get.score(node))} to ${sideOfNumbers(white)}.`);
  }
  story.push(`With ${sideName(position.white)} to move, ${meaning}.`);
  const best = childrenOf(node).find(isBest);
  if (best !== undefined && hasMove(best) && get.move(best) !== 0 && typeOf(node) !== "all") {
    story.push(`${typeOf(node) === "cut" ? "That move" : "The best move found"} was ${nameOf(best)}.`);
  }
  return story.concat(notesOf(node).map(([code]) => sentence(data.reasons[code][1])));
}

/** What is known of a visit that is still going on. */
function entryStory(node, position) {
  const side = sideName(position.white), other = sideName(!position.white);
  const opening = !hasMove(node) ? `The search ${kind(node) === ROOT ? "starts at" : "makes a test of"} this position.`
    : get.move(node) === 0 ? `${other} passes, to see if even that is good enough.` : `${other} tries ${nameOf(node)}.`;
  const [alpha, beta] = windowOf(node, position);
  return [opening, `${side} is to move, with alpha ${alpha} and beta ${beta}${isTurned(position.white) ? ", both for White" : ""}.`,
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
    story.push(`This reaches ${isTurned(!position.white) ? "alpha" : "beta"}, ${valueFor(!position.white, get.beta(parent))}, which is a cutoff.`);
  } else if (typeOf(node) === "pv") {
    story.push(`${mover} goes on with this as a score to compare the other moves with.`);
  }
  return story;
}

function storyOf(node, position) {
  if (!hasEnded(node)) return entryStory(node, position);
  const story = isOver() ? data.why[node] ?? plainStory(node, position) : returnStory(node, position);
  const cutOff = data.cutOff[node] ? [`Cut off after ${nameOf(node)}: ${data.cutOff[node].join(", ")}.`] : [];
  // A prepared explanation counts a mate from its own move.
  const recounted = isOver() && data.why[node] && Math.abs(get.score(node)) > 30000 && parents[parents[node]] >= 0
    ? [`The tree counts mates from the root, where this one is ${valueFor(!position.white, get.score(node))}.`] : [];
  return [...story, ...cutOff, ...recounted];
}
