package io.github.plyglass.search;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.NodeReason;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where a search stands between two steps of a {@link Debugger}. It has just entered the {@link #visit()}, or has just
 * returned to it from a move, and has done all that it does there before its next step. Immutable, except for the one
 * that a {@link Breakpoint} is shown. Not for users to implement.
 */
public interface Pause {
    /** Returns the number of steps taken; 0 at the first visit of the root. */
    long step();

    /** Returns the number of moves made so far, in all iterations. */
    long node();

    /** Returns the depth of the running iteration. */
    int iteration();

    /** Tells whether the last step entered the {@link #visit()}, and did not return to it. */
    boolean isEntry();

    /** Returns the visit in which the search stands, which is the last of the {@link #line()}. */
    Visit visit();

    /** Returns the open visits, from the root to here. */
    List<Visit> line();

    /** Tells whether the visit was given this note, pruned a move or came to end for this reason since the last step. */
    boolean involves(NodeReason reason);

    /** Says what the last step did and why. Scores and windows are for the side to move in the {@link #visit()}. */
    String sentence();

    /**
     * As {@link #sentence()}, with every score and window as one side sees it. Alpha is then what that side is sure of,
     * and the other side's good moves lower beta.
     */
    String sentence(Color viewer);

    /**
     * A position that is being searched. Scores and the window are for its side to move, and count mates from it. Not
     * for users to implement.
     */
    interface Visit {
        /** Returns the move that leads here, {@link Move#NULL} for a pass; empty at the root and in a test of the same position. */
        Optional<Move> move();

        /** Returns a short name: the move in SAN, {@code --} for a pass, or words in brackets if there is no move. */
        String label();

        /** Returns the moves from the root to here. */
        List<Move> path();

        /** Returns the distance from the root. */
        int ply();

        /** Returns the position after {@link #path()}, or the last legal one if the algorithm made an illegal move. */
        Position position();

        /** Returns the plies left to search: 0 or less at the horizon and in quiescence. */
        int depth();

        /**
         * Returns the lower edge of the window as a {@link Score#value()}; -{@link Score#INFINITY} if there is none. It
         * starts as the algorithm gave it, and rises with the {@link #best()} score unless the algorithm uses no windows.
         */
        int alpha();

        /** Returns the upper edge of the window as a {@link Score#value()}; {@link Score#INFINITY} if there is none. */
        int beta();

        /** Returns the static evaluation, if the algorithm made one. */
        Optional<Score> staticEvaluation();

        /** Returns how the visit came about, each reason with its amount. */
        Map<NodeReason, Integer> notes();

        /** Returns the best score so far. */
        Optional<BoundedScore> best();

        /** Returns the move with the {@link #best()} score; empty if that is the evaluation, which stands in quiescence. */
        Optional<Move> bestMove();

        /** Returns the moves that were searched or pruned, in order. A move that was searched twice is there twice. */
        List<TriedMove> tried();

        /** Returns the move that is being searched or that the next step enters. */
        Optional<Move> next();

        /**
         * Returns the moves that were neither searched nor pruned: the {@link #next()} one, then the others in the order
         * of {@link Position#legalMoves()}. In quiescence and out of check they are only captures and promotions.
         */
        List<Move> untried();

        /** Returns why the visit ends, if it does so with the next step. */
        Optional<NodeReason> ending();
    }

    /** A move of a {@link Visit} that was searched or pruned. Not for users to implement. */
    interface TriedMove {
        /** Returns the move; empty if this stands for all remaining quiet moves, pruned together. */
        Optional<Move> move();

        /** Returns a short name, as {@link Visit#label()} does. */
        String label();

        /** Returns the score for the side that made the move; empty if it was pruned. */
        Optional<BoundedScore> score();

        /** Returns why the move's visit ended, or why the move was pruned. */
        NodeReason reason();
    }
}
