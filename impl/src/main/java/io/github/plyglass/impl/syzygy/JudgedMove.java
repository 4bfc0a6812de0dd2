package io.github.plyglass.impl.syzygy;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.ScratchState;
import io.github.plyglass.impl.chess.State;
import java.util.ArrayList;
import java.util.List;

/**
 * A move's code, with what the tables say of it for the side that makes it.
 *
 * @param result from {@link Prober#LOSS} to {@link Prober#WIN}, with the 50-move counter taken into account
 * @param distance the signed plies to zeroing, this move included, or {@link Prober#UNKNOWN}
 * @param zeroes whether the move is a capture or a pawn move
 */
public record JudgedMove(int move, int result, int distance, boolean zeroes, boolean mates) {
    /** More than any distance. */
    private static final int RESULT_STEP = 1 << 20;

    /** Returns the legal moves whose results are known, the best first. */
    public static List<JudgedMove> of(SyzygyTablebase tables, Prober prober, State state) {
        int[] moves = new int[BoardView.MAX_MOVES];
        int count = LegalMoves.generate(state, LegalMoves.ALL, moves, 0);
        ScratchState after = new ScratchState();
        List<JudgedMove> judged = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            after.playFrom(state, moves[i]);
            boolean zeroes = after.halfmoveClock() == 0;
            if (after.inCheck() && LegalMoves.count(after) == 0) {
                judged.add(new JudgedMove(moves[i], Prober.WIN, 1, zeroes, true));
                continue;
            }
            int result = -prober.result(tables, after);
            if (result != Prober.UNKNOWN) {
                int distance = prober.moveDistance(tables, after, result);
                int inTime = withCounter(result, distance, state.halfmoveClock());
                judged.add(new JudgedMove(moves[i], inTime, distance, zeroes, false));
            }
        }
        judged.sort((a, b) -> Integer.compare(b.rank(), a.rank()));
        return judged;
    }

    /** Returns what becomes of a result when the 50-move counter has already run for some plies. */
    static int withCounter(int result, int distance, int halfmoveClock) {
        boolean isTooLate =
                distance != Prober.UNKNOWN && distance != 0 && Math.abs(distance) + halfmoveClock > Prober.FIFTY_MOVES;
        return isTooLate ? Integer.signum(result) : result;
    }

    /** Returns a number that is higher for a better move: by result, then the quickest win or the slowest loss. */
    public int rank() {
        // A move whose distance is unknown does not zero, so it is slower than every move that does.
        int plies = distance == Prober.UNKNOWN ? Integer.signum(result) * RESULT_STEP / 4 : distance;
        return result * RESULT_STEP - plies + (mates ? 1 : 0);
    }
}
