package io.github.plyglass.impl.debug;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.tree.Phrases;
import io.github.plyglass.impl.tree.Wording;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.tree.BoundedScore.Bound;

/** Words for the scores and the window of one visit, as one side sees them. The arguments are for its side to move. */
final class Viewpoint {
    private final TrackedVisit visit;
    private final Color viewer;
    private final boolean isFixed;
    private final boolean isTurned;

    /** A fixed viewpoint is the same side's at every ply. */
    Viewpoint(TrackedVisit visit, Color viewer, boolean isFixed) {
        this.visit = visit;
        this.viewer = viewer;
        this.isFixed = isFixed;
        this.isTurned = viewer != visit.position().sideToMove();
    }

    boolean isFixed() {
        return isFixed;
    }

    boolean isTurned() {
        return isTurned;
    }

    String viewer() {
        return viewer.displayName();
    }

    String mover() {
        return visit.position().sideToMove().displayName();
    }

    String opponent() {
        return visit.position().sideToMove().opposite().displayName();
    }

    String number(int value) {
        return Phrases.edge(visit.fromHere(isTurned ? -value : value));
    }

    /** Returns text such as "is worth at least +0.20 to White". */
    String worth(int value, Bound bound) {
        return Phrases.worth(
                visit.bounded(isTurned ? -value : value, isTurned ? TrackedVisit.opposite(bound) : bound), viewer());
    }

    String window(int alpha, int beta) {
        String own = alpha(alpha);
        String other = number(visit.fromHere(beta) >= Score.MATE ? Score.INFINITY : beta);
        return "(" + (isTurned ? other + ", " + own : own + ", " + other) + ")";
    }

    /** Mate-distance pruning moves an open edge to the quickest mate there could be, which still rules out nothing. */
    String alpha(int value) {
        return number(visit.fromHere(value) <= -Score.MATE ? -Score.INFINITY : value);
    }

    /** Returns what {@link Wording} may say of a visit. The evaluation is left out, since the table may have refined it. */
    Wording.Facts facts(TrackedVisit of) {
        String bar = number(visit.beta) + " for " + viewer();
        return new Wording.Facts(of.position(), of.parent == null, of.depth, of.margin, "", bar, Move.NULL);
    }

    /** Names the edge that the side to move is sure of. */
    String ownEdge() {
        return isTurned ? "beta" : "alpha";
    }

    /** Names the edge to which the other side can hold it. */
    String otherEdge() {
        return isTurned ? "alpha" : "beta";
    }
}
