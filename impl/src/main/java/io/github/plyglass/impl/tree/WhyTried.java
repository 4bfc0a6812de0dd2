package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.English;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.BoundedScore.Bound;
import io.github.plyglass.tree.MoveFate;
import io.github.plyglass.tree.NodeReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Explains a move that a visit searched: the verdict, the line behind it, and how the move was treated. */
final class WhyTried {
    /** How far behind a move must be, in centipawns, to be called refuted rather than rejected. */
    private static final int CLEAR_GAP = 100;

    private final Node node;
    private final List<Node> visits;
    private final Node last;
    private final Move move;
    private final String san;
    private final String side;
    private final List<String> sentences = new ArrayList<>();

    WhyTried(Node node, List<Node> visits) {
        this.node = node;
        this.visits = visits;
        this.last = visits.get(visits.size() - 1);
        this.move = last.move().orElseThrow();
        this.san = last.label();
        this.side = node.position().sideToMove().displayName();
    }

    MoveAnswer answer() {
        if (last.moveScore().isEmpty()) {
            sentences.add(san + " has no result: the search was stopped while it was looking at this move.");
            addResearches();
            return MoveAnswer.unscored(move, MoveFate.UNFINISHED, visits, sentences);
        }
        BoundedScore score = last.moveScore().get();
        Continuation continuation = new Continuation(node, last);
        MoveFate fate = addVerdict(score);
        sentences.addAll(continuation.sentences(score));
        addExtensions();
        addReduction(score);
        addResearches();
        if (fate == MoveFate.CHOSEN) {
            addRivals(score);
        }
        addHistory();
        if (score.bound() == Bound.UPPER && !Phrases.provesMate(score)) {
            sentences.add("Its exact score is not known: the search only had to show that it is no better.");
        }
        return new MoveAnswer(move, fate, Optional.of(score), continuation.line(), List.copyOf(visits), sentences);
    }

    private MoveFate addVerdict(BoundedScore score) {
        String worth = "it " + Phrases.worth(score, side);
        if (isBest(score)) {
            return addAsBest(score, worth);
        } else if (score.bound() != Bound.UPPER) {
            sentences.add(san + " was not chosen: " + worth + shortfall(score) + ".");
            return MoveFate.OUTSCORED;
        }
        boolean reduced = reduction(last) > 0;
        String verb = score.value().value() <= target() - CLEAR_GAP ? " was refuted" : " was rejected";
        sentences.add(san + verb + (reduced ? " after a reduced search: " : ": ") + worth + shortfall(score) + ".");
        return reduced ? MoveFate.REDUCED : MoveFate.REFUTED;
    }

    private boolean isBest(BoundedScore score) {
        if (isResult() && score.isExact()) {
            // Of moves with the same score, the searcher may have taken any.
            return node.iteration().bestMove().orElse(move).equals(move);
        }
        return last.equals(node.best()) && score.bound() != Bound.UPPER && reachesWindow(score);
    }

    /** A draw or a mate is exact even if it falls short. */
    private boolean reachesWindow(BoundedScore score) {
        return score.value().value() > node.alpha();
    }

    /** Tells whether the visit is the one that gave a finished iteration its result. */
    private boolean isResult() {
        return node.iteration().isFinished() && node.iteration().mainTop().equals(Optional.of(node));
    }

    private MoveFate addAsBest(BoundedScore score, String worth) {
        Node decisive = node.parent == null && node.iteration().isFinished()
                ? node.iteration().mainTop().map(Node::best).orElse(null)
                : null;
        if (node.endedBy(NodeReason.ABORTED)) {
            sentences.add(san + " was in the lead when the search was stopped at depth "
                    + node.iteration().depth() + ": " + worth + ".");
        } else if (score.value().value() >= node.beta()) {
            sentences.add(san + " was good enough to end the search of this position: " + worth
                    + ", and the question was only whether " + side + " can reach "
                    + Phrases.value(Score.of(Math.max(-Score.MATE, node.beta()))) + ".");
        } else if (isResult()) {
            sentences.add(san + " was chosen at depth " + node.iteration().depth() + ": " + worth + ".");
        } else if (decisive != null && !decisive.move().equals(last.move())) {
            sentences.add(san + " was not the first choice: searched as a line of its own, " + worth + ", against "
                    + Phrases.value(decisive.moveScore().orElseThrow()) + " for " + decisive.label() + ".");
            return MoveFate.OUTSCORED;
        } else {
            String among = Why.leavesOutMoves(node) ? " among those not left out: " : " here: ";
            sentences.add(san + " was the best move" + among + worth + ".");
        }
        return MoveFate.CHOSEN;
    }

    /** Returns what the move would have had to beat to be the best. */
    private int target() {
        Node best = node.best();
        Optional<BoundedScore> rival = best == null ? Optional.empty() : best.moveScore();
        boolean known = rival.isPresent() && rival.get().bound() != Bound.UPPER;
        return Math.max(node.alpha(), known ? rival.get().value().value() : -Score.INFINITY);
    }

    private String shortfall(BoundedScore score) {
        Node best = isResult()
                ? node.iteration()
                        .bestMove()
                        .flatMap(node::child)
                        .map(Node.class::cast)
                        .orElse(null)
                : node.best();
        if (best != null && !best.equals(last) && best.moveScore().isPresent()) {
            BoundedScore rival = best.moveScore().get();
            if (rival.bound() != Bound.UPPER && reachesWindow(rival) && score.bound() != Bound.LOWER) {
                return ", so it does not beat " + best.label() + " (" + Phrases.value(rival) + ")";
            }
        }
        boolean belowWindow = score.bound() != Bound.LOWER && !reachesWindow(score);
        return belowWindow ? ", and " + side + " needed more than " + Phrases.value(Score.of(node.alpha())) : "";
    }

    private static int reduction(Node visit) {
        return visit.notes().getOrDefault(NodeReason.REDUCED, 0);
    }

    private void addReduction(BoundedScore score) {
        if (reduction(last) > 0) {
            String cause = node.isTrimmed() || place() == 1
                    ? "It was"
                    : "As the " + English.ordinal(place()) + " move tried, it was";
            sentences.add(cause + " searched to depth " + (last.depth() + 1) + " instead of "
                    + (last.depth() + 1 + reduction(last))
                    + (score.bound() == Bound.UPPER ? ", so a deep idea could have been missed." : "."));
        }
        Wording.HINDSIGHT.ofAny(last.notes().keySet(), facts()).ifPresent(sentences::add);
    }

    private void addExtensions() {
        visits.get(0)
                .notes()
                .forEach((note, plies) -> Wording.EXTENSION
                        .of(note, facts())
                        .filter(cause -> plies > 0)
                        .ifPresent(cause -> sentences.add(
                                "It was extended by " + English.count(plies, "ply") + " because " + cause + ".")));
    }

    private Wording.Facts facts() {
        return node.facts(node.position().sideToMove());
    }

    private int place() {
        return Why.tried(node).indexOf(last) + 1;
    }

    private void addResearches() {
        Node first = visits.get(0);
        if (visits.size() < 2 || first.moveScore().isEmpty()) {
            return;
        }
        String how = reduction(first) > 0
                ? "A first search, reduced by " + English.count(reduction(first), "ply") + ","
                : "A first test";
        sentences.add(how + " gave " + Phrases.value(first.moveScore().get()) + ", so it was searched "
                + (visits.size() == 2 ? "again." : English.count(visits.size() - 1, "more time") + "."));
    }

    private void addRivals(BoundedScore score) {
        int legal = node.position().legalMoves().size();
        if (legal == 1) {
            sentences.add("It is the only legal move.");
        } else if (score.value().value() >= node.beta() && !node.isTrimmed() && place() == legal) {
            sentences.add("It was the last of the " + legal + " moves to be tried, so the cutoff saved nothing.");
        } else if (score.value().value() >= node.beta()) {
            String order = node.isTrimmed() ? "The" : "It was the " + English.ordinal(place()) + " move tried, and the";
            sentences.add(order + " search did not go on to look for a better one.");
        } else if (!node.isTrimmed()) {
            addRunnersUp();
        }
    }

    private void addRunnersUp() {
        Node runnerUp = null;
        int bounded = 0;
        for (Node rival : isResult() ? rootMovesInTheirOwnLines() : Why.tried(node)) {
            Optional<BoundedScore> score = rival.moveScore();
            if (rival.equals(last) || score.isEmpty()) {
                continue;
            }
            if (!score.get().isExact()) {
                bounded++;
            } else if (runnerUp == null || node.records.score(rival.at) < node.records.score(runnerUp.at)) {
                runnerUp = rival;
            }
        }
        if (runnerUp != null) {
            sentences.add("Of the other moves with an exact score, the best was " + runnerUp.label() + " ("
                    + Phrases.value(runnerUp.moveScore().orElseThrow()) + ").");
        }
        if (bounded > 0) {
            sentences.add(English.count(bounded, "other move") + (bounded == 1 ? " was" : " were")
                    + " only shown to be no better, not by how much.");
        }
    }

    private List<Node> rootMovesInTheirOwnLines() {
        List<Node> moves = new ArrayList<>();
        for (Move rival : node.position().legalMoves()) {
            Why.ownLine(node, rival).child(rival).ifPresent(child -> moves.add((Node) child));
        }
        return moves;
    }

    private void addHistory() {
        if (!isResult()) {
            return;
        }
        List<Integer> led = new ArrayList<>();
        int earlier = 0;
        for (Iteration iteration : node.tree().finished()) {
            if (iteration.index <= node.iteration().index) {
                earlier++;
                if (iteration.bestMove().equals(Optional.of(move))) {
                    led.add(iteration.depth());
                }
            }
        }
        if (earlier > 1 && led.equals(List.of(node.iteration().depth()))) {
            sentences.add("No earlier depth had chosen it.");
        } else if (earlier > 1 && !led.isEmpty()) {
            sentences.add(
                    "It was the best move at " + (led.size() == earlier ? "every depth" : Phrases.depths(led)) + ".");
        }
    }
}
