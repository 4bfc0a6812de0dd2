package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.BoardView;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/**
 * Proves that a side cannot mate by any series of legal moves. It follows every line until the game is over, the side
 * lacks the material, or a {@link Blockade} holds, and gives up if there are too many. The plan is that of Miguel
 * Ambrona's paper "A Practical Algorithm for Chess Unwinnability".
 */
final class Unwinnability {
    /** The work that may be done, counted in moves played. */
    private static final int MOST_WORK = 12_000;

    private static final int BLOCKADE_WORK = 30;

    /** With so many positions still to be looked at, play is too free for a proof. */
    private static final int MOST_OPEN = 400;

    /** A position to look at. A blockade that did not hold is worth a new test only after some moves. */
    private record Node(State state, boolean mayBeBlocked) {}

    private Unwinnability() {}

    /** Returns true only if a side can never mate. False means that no proof was found. */
    static boolean isProved(State root, int side) {
        Deque<Node> open = new ArrayDeque<>();
        Set<Long> seen = new HashSet<>();
        int[] moves = new int[BoardView.MAX_MOVES];
        open.add(new Node(root, true));
        for (int work = 0; !open.isEmpty(); ) {
            Node node = open.remove();
            State state = node.state;
            int count = LegalMoves.generate(state, LegalMoves.ALL, moves, 0);
            boolean isMate = count == 0 && state.inCheck() && state.side() != side;
            if (isMate || work > MOST_WORK || open.size() > MOST_OPEN) {
                return false;
            }
            work += node.mayBeBlocked ? BLOCKADE_WORK : 0;
            if (count == 0 || !Material.canMate(state, side) || (node.mayBeBlocked && Blockade.stops(state, side))) {
                continue;
            }
            boolean isPassing = state.inCheck() || Blockade.hasSpecialMove(state);
            for (int i = 0; i < count; i++, work++) {
                ScratchState after = new ScratchState();
                after.playFrom(state, moves[i]);
                if (seen.add(Zobrist.key(after))) {
                    open.add(new Node(after, isPassing || after.halfmoveClock() == 0));
                }
            }
        }
        return true;
    }
}
