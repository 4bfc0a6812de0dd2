package io.github.plyglass.impl.debug;

import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.English;
import io.github.plyglass.impl.tree.Wording;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.tree.BoundedScore.Bound;
import io.github.plyglass.tree.NodeReason;
import java.util.Map;
import java.util.Optional;

/** Says why the search has entered a visit. */
final class EntrySentence {
    private final SearchStep step;
    private final TrackedVisit visit;
    private final Viewpoint view;
    private final Map<NodeReason, Integer> notes;
    private final Wording.Facts facts;

    EntrySentence(SearchStep step, Viewpoint view) {
        this.step = step;
        this.visit = step.visit;
        this.view = view;
        this.notes = visit.notes();
        this.facts = view.facts(visit);
    }

    String text() {
        TrackedVisit parent = visit.parent;
        if (parent == null) {
            return root();
        } else if (visit.isIllegal()) {
            return "The algorithm plays " + visit.label()
                    + (parent.isIllegal() ? " after a move that was" : ", which is")
                    + " not legal; perhaps an earlier move was not taken back";
        } else if (visit.move == null) {
            return Wording.TEST
                    .ofAny(notes.keySet(), facts)
                    .orElse("The same position is searched again, " + English.count(visit.depth, "ply") + " deep");
        }
        String action = action(parent, visit.move);
        if (visit.ending != null) {
            return action + ending(visit.ending);
        }
        return action + (visit.move.isNull() ? "" : window(parent));
    }

    private String root() {
        TrackedVisit last = step.lastRoot;
        boolean isOpen = visit.alpha == -Score.INFINITY && visit.beta == Score.INFINITY;
        String window = isOpen ? "" : ", in the window " + view.window(visit.alpha, visit.beta);
        String depth = English.count(visit.depth, "ply") + " deep";
        if (last == null) {
            return "The search starts at the root, to look " + depth + " for " + view.mover() + "'s best move" + window;
        } else if (step.beginsIteration) {
            String move = last.bestMove == null ? "the position" : last.name(last.bestMove);
            return "Depth " + last.depth + " found that " + move + " " + view.worth(last.score, last.bound())
                    + ", and the search starts again, " + depth + (isOpen ? "" : ", expecting a score near that one");
        } else if (last.bound() != Bound.EXACT) {
            return "The position " + view.worth(last.score, last.bound()) + ", which is outside the window "
                    + view.window(last.givenAlpha, last.beta) + ", so it is searched again" + window;
        }
        return "The root is searched again"
                + (step.involves(NodeReason.EXCLUDED)
                        ? " without the best moves so far, to find the next best"
                        : window);
    }

    private String action(TrackedVisit parent, Move move) {
        String side = view.opponent();
        String name = visit.label();
        if (move.isNull()) {
            return side + " passes, to see whether the position is good enough even without a move";
        } else if (notes.containsKey(NodeReason.SEARCHED_AGAIN)) {
            return side + " tries " + name + " again, since it did better than expected";
        } else if (parent.depth <= 0) {
            return "The depth has run out, but " + side
                    + (parent.position().isCheck() ? " must answer the check, and tries " : " still plays out ") + name;
        }
        String tries = side + " tries " + name;
        if (notes.containsKey(NodeReason.REDUCED)) {
            return tries + plies(NodeReason.REDUCED) + " less deep since it is unlikely to matter";
        }
        for (NodeReason note : notes.keySet()) {
            Optional<String> cause = Wording.EXTENSION.of(note, facts);
            if (cause.isPresent()) {
                return tries + plies(note) + " deeper since " + cause.get();
            }
        }
        return tries;
    }

    private String plies(NodeReason note) {
        return ", " + English.count(notes.getOrDefault(note, 0), "ply");
    }

    private String ending(NodeReason reason) {
        String side = view.mover();
        String worth = view.worth(visit.score, visit.bound());
        if (reason.equals(NodeReason.ABORTED)) {
            return "; then the search is stopped";
        } else if (reason.equals(NodeReason.HORIZON)) {
            return "; no depth is left, so the position is evaluated: it " + worth;
        } else if (reason.equals(NodeReason.STAND_PAT)) {
            return visit.score >= visit.beta
                    ? "; " + side + " need not capture, since the position as it stands " + worth + ", which reaches "
                            + view.otherEdge()
                    : "; " + side + " has no capture worth trying, and the position as it stands " + worth;
        } else if (TrackedVisit.BY_WINDOW.contains(reason)) {
            return "; no reply is searched, and the position " + worth;
        }
        return Wording.OUTCOME
                .of(reason, facts)
                .map(outcome -> "; that is " + outcome)
                .orElse("; no reply is searched: " + Wording.cause(reason, facts));
    }

    private String window(TrackedVisit parent) {
        if (!step.usesWindows) {
            return visit.depth > 0 ? "; " + English.count(visit.depth, "ply") + " below it will be searched" : "";
        }
        String window = view.window(visit.alpha, visit.beta);
        if (visit.beta == visit.alpha + 1 && isSameEdge(visit.beta, -parent.alpha)) {
            // Near a mate both edges would be written alike.
            String edges = Math.abs(visit.beta) > Score.MAX_CENTIPAWNS ? "" : " " + window;
            return "; the null window" + edges + " asks only whether it beats what " + view.opponent() + " already has";
        } else if (!isSameEdge(visit.alpha, -parent.beta) || !isSameEdge(visit.beta, -parent.alpha)) {
            return "; it is searched in the window " + window + ", although " + view.opponent()
                    + "'s window would give " + view.window(-parent.beta, -parent.alpha);
        }
        return view.isFixed()
                ? "; the window " + window + " is handed down as it is"
                : "; " + view.mover() + "'s window " + window + " is " + view.opponent() + "'s, negated and swapped";
    }

    /** An edge beyond the quickest mate that is still possible is as good as none, and a search may move it there. */
    private boolean isSameEdge(int one, int other) {
        int quickestMate = Score.MATE - visit.ply - 1;
        return one == other || Math.min(one, other) >= quickestMate || Math.max(one, other) <= -quickestMate;
    }
}
