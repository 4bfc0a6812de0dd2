package io.github.plyglass.impl.debug;

import io.github.plyglass.chess.Move;
import io.github.plyglass.impl.tree.Phrases;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.tree.NodeReason;
import java.util.Objects;
import java.util.Set;

/** Says what a visit has returned, and what the search makes of that. */
final class ReturnSentence {
    private static final Set<NodeReason> BY_WINDOW =
            Set.of(NodeReason.BETA_CUTOFF, NodeReason.ALL_FAILED_LOW, NodeReason.EXACT);

    private final SearchStep step;
    private final TrackedVisit visit;
    private final TrackedVisit returned;
    private final Viewpoint view;

    ReturnSentence(SearchStep step, TrackedVisit returned, Viewpoint view) {
        this.step = step;
        this.visit = step.visit;
        this.returned = returned;
        this.view = view;
    }

    String text() {
        Move move = returned.move;
        if (move == null) {
            return test() + ending();
        }
        int score = -returned.score;
        String worth = view.worth(score, TrackedVisit.opposite(returned.bound()));
        if (move.isNull()) {
            return "Passing " + worth + pass(score);
        }
        String result = returned.label() + " " + worth + cause();
        if (Objects.equals(move, visit.next)) {
            return result + "; that " + (score > visit.alpha ? "beats " + ownEdge() + ", but " : "")
                    + "was only a quick test, so the move will be searched again";
        }
        return result + (score >= visit.beta ? cutoff() : comparison(move, score) + ending());
    }

    private String test() {
        boolean isHigh = returned.score >= returned.beta;
        if (returned.notes().containsKey(NodeReason.SINGULAR_TEST) && visit.ending == null) {
            return isHigh
                    ? "The test found another good move for " + view.mover()
                            + ", so the most promising one gets no extra depth"
                    : "The test found no other move that comes close, so " + view.mover()
                            + "'s most promising one will be searched deeper";
        } else if (returned.notes().containsKey(NodeReason.RAZORING_TEST) && visit.ending == null) {
            return "The test of captures beat " + ownEdge() + " after all, so the position is searched in full";
        } else if (returned.notes().containsKey(NodeReason.PROBCUT_TEST) && visit.ending == null) {
            return "The test found no capture that is good enough by far, so the position is searched in full";
        } else if (returned.notes().containsKey(NodeReason.ZUGZWANG_TEST) && visit.ending == null) {
            return "The test found no real move as good as the pass, so the pass does not count";
        } else if (returned.notes().containsKey(NodeReason.SINGULAR_TEST) && isHigh) {
            return "The test found a second move that reaches " + otherEdge();
        }
        return "The test found that the position " + view.worth(returned.score, returned.bound());
    }

    private String pass(int score) {
        if (score < visit.beta) {
            return ", which does not reach " + otherEdge()
                    + (visit.ending == null ? ", so real moves must be tried" : ending());
        }
        return ", which reaches " + otherEdge()
                + (Objects.equals(NodeReason.NULL_MOVE_CUTOFF, visit.ending)
                        ? "; a real move should do even better, so none is tried"
                        : ending());
    }

    private String cause() {
        Move reply = returned.bestMove;
        NodeReason reason = returned.ending;
        if (reason == null || BY_WINDOW.contains(reason)) {
            return reply == null || returned.score <= returned.givenAlpha
                    ? ""
                    : " after the reply " + returned.name(reply);
        }
        return switch (reason.name()) {
            case "table-hit" -> ", says the table";
            case "repetition" -> ", as a draw by repetition";
            case "stalemate" -> ", as stalemate";
            case "fifty-moves", "insufficient-material" -> ", as a draw";
            case "null-move-cutoff" -> " even if " + view.opponent() + " passes";
            default -> "";
        };
    }

    private String cutoff() {
        String reaches = "; that reaches " + otherEdge();
        if (visit.ending == null) {
            return reaches + ", yet the search does not cut off";
        } else if (visit.ending.equals(NodeReason.ABORTED)) {
            return reaches + ending();
        }
        int rest = visit.untried().size();
        String others = rest == 0
                ? "no other move is left to cut off"
                : "the other " + (rest == 1 ? "move is" : rest + " moves are") + " cut off";
        return reaches
                + (visit.ply == 0
                        ? ", so the window was too narrow"
                        : ", so " + view.opponent() + " will avoid this position")
                + (rest == 0 ? ", though " : ", and ")
                + others;
    }

    private String comparison(Move move, int score) {
        boolean isBest = Objects.equals(move, visit.bestMove);
        if (visit.alpha != step.alphaBefore) {
            return "; that is " + view.mover() + "'s best so far, so " + view.ownEdge()
                    + (view.isTurned() ? " falls from " : " rises from ") + view.alpha(step.alphaBefore) + " to "
                    + view.number(score);
        } else if (step.usesWindows && score <= visit.alpha) {
            return "; that does not " + (view.isTurned() ? "get below " : "beat ") + ownEdge() + ", which "
                    + view.mover() + " already has";
        } else if (isBest) {
            return "; that is " + view.mover() + "'s best so far";
        }
        return "; that does not beat " + (visit.bestMove == null ? "the evaluation" : visit.name(visit.bestMove)) + " ("
                + view.number(visit.best) + ")";
    }

    private String ending() {
        NodeReason reason = visit.ending;
        if (reason == null) {
            return "";
        } else if (reason.equals(NodeReason.ABORTED)) {
            return "; then the search is stopped";
        } else if (!BY_WINDOW.contains(reason) && !reason.equals(NodeReason.STAND_PAT)) {
            return "; the visit ends here: " + Phrases.meaning(reason);
        }
        int rest = visit.untried().size();
        String kind = visit.depth <= 0 && !visit.position().isCheck() ? "capture" : "move";
        return (rest == 0
                        ? "; no " + kind + " is left"
                        : "; the search leaves " + Phrases.count(rest, kind) + " untried")
                + ", and the position " + view.worth(visit.score, visit.bound());
    }

    private String ownEdge() {
        return view.ownEdge() + " (" + view.alpha(step.alphaBefore) + ")";
    }

    private String otherEdge() {
        return view.otherEdge() + " (" + view.number(visit.beta) + ")";
    }
}
