package io.github.plyglass.impl.debug;

import io.github.plyglass.chess.Move;
import io.github.plyglass.impl.chess.English;
import io.github.plyglass.impl.tree.Phrases;
import io.github.plyglass.impl.tree.Wording;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.tree.NodeReason;
import java.util.Objects;

/** Says what a visit has returned, and what the search makes of that. */
final class ReturnSentence {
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
        Wording verdict = returned.score >= returned.beta ? Wording.TEST_FAILED_HIGH : Wording.TEST_FAILED_LOW;
        return verdict.ofAny(returned.notes().keySet(), view.facts(visit))
                .filter(words -> visit.ending == null)
                .orElse("The test found that the position " + view.worth(returned.score, returned.bound()));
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
        if (reason == null || TrackedVisit.BY_WINDOW.contains(reason)) {
            return reply == null || returned.score <= returned.givenAlpha
                    ? ""
                    : " after the reply " + returned.name(reply);
        }
        Wording.Facts facts = view.facts(returned);
        return Wording.OUTCOME
                .of(reason, facts)
                .filter(outcome -> returned.score == 0)
                .map(draw -> ", as " + draw)
                .or(() -> Wording.SOURCE.of(reason, facts))
                .orElse("");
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
        } else if (!TrackedVisit.BY_WINDOW.contains(reason) && !reason.equals(NodeReason.STAND_PAT)) {
            return "; the visit ends here: " + Phrases.meaning(reason);
        }
        int rest = visit.untried().size();
        String kind = visit.depth <= 0 && !visit.position().isCheck() ? "capture" : "move";
        return (rest == 0
                        ? "; no " + kind + " is left"
                        : "; the search leaves " + English.count(rest, kind) + " untried")
                + ", and the position " + view.worth(visit.score, visit.bound());
    }

    private String ownEdge() {
        return view.ownEdge() + " (" + view.alpha(step.alphaBefore) + ")";
    }

    private String otherEdge() {
        return view.otherEdge() + " (" + view.number(visit.beta) + ")";
    }
}
