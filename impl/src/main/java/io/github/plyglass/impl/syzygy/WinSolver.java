package io.github.plyglass.impl.syzygy;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.ScratchState;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.chess.Zobrist;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Finds out whether a win in the tables survives the 50-move counter and the positions that must not stand again.
 *
 * <p>The stored distance nearly always answers at once. Moves are searched only where it does not: if it is rounded and
 * the odd ply decides, if it is missing, or if the way to the win may pass through a repeated position.
 */
final class WinSolver {
    enum Answer {
        WINS,
        DRAWS,
        UNSETTLED
    }

    /** The most positions that are searched for one verdict. */
    private static final int MOST_POSITIONS = 300_000;

    /** With no distance to steer by, only so many plies are searched. */
    private static final int MOST_BLIND_PLIES = 5;

    private record Node(State state, long key, int result, int distance, boolean isRounded) {}

    /** What earlier searches of a position found, by the plies that were left. */
    private static final class Known {
        int winsWithin = Integer.MAX_VALUE;
        int drawsWithin = -1;
        int unsettledWithin = -1;
    }

    private final SyzygyTablebase tables;
    private final Prober prober;
    private final BooleanSupplier hasTime;
    private final Set<Long> repeated;
    private final int nearestRepeated;
    private final Map<Long, Known> known = new HashMap<>();
    private int positions;

    /**
     * Creates a solver for one game.
     *
     * @param repeated the keys of the positions that draw if they stand once more
     * @param nearestRepeated the least distance to zeroing of those
     */
    WinSolver(SyzygyTablebase tables, Prober prober, BooleanSupplier hasTime, Set<Long> repeated, int nearestRepeated) {
        this.tables = tables;
        this.prober = prober;
        this.hasTime = hasTime;
        this.repeated = repeated;
        this.nearestRepeated = nearestRepeated;
    }

    /** Answers for the winner of a position, whose result is a win or a loss for the side to move. */
    Answer solve(State state, int result) {
        return solve(node(state, result), Prober.FIFTY_MOVES - state.halfmoveClock());
    }

    private Node node(State state, int result) {
        int distance = prober.distance(tables, state, result);
        int plies = distance == Prober.UNKNOWN ? distance : Math.abs(distance);
        return new Node(state, Zobrist.key(state), result, plies, prober.wasRounded());
    }

    private Answer solve(Node node, int pliesLeft) {
        if (node.distance == 0) {
            return Answer.WINS;
        } else if (pliesLeft < Math.max(node.distance, 1)) {
            return Answer.DRAWS;
        } else if (node.distance == Prober.UNKNOWN) {
            if (pliesLeft > MOST_BLIND_PLIES) {
                return Answer.UNSETTLED;
            }
        } else if (node.distance + (node.isRounded ? 1 : 0) <= Math.min(pliesLeft, nearestRepeated)) {
            // The quickest play passes only through positions that are nearer still.
            return Answer.WINS;
        }
        Known before = known.computeIfAbsent(node.key, key -> new Known());
        if (pliesLeft >= before.winsWithin) {
            return Answer.WINS;
        } else if (pliesLeft <= before.drawsWithin) {
            return Answer.DRAWS;
        } else if (pliesLeft == before.unsettledWithin || positions > MOST_POSITIONS || !hasTime.getAsBoolean()) {
            return Answer.UNSETTLED;
        }
        Answer answer = tryMoves(node, pliesLeft);
        switch (answer) {
            case WINS -> before.winsWithin = Math.min(before.winsWithin, pliesLeft);
            case DRAWS -> before.drawsWithin = Math.max(before.drawsWithin, pliesLeft);
            case UNSETTLED -> before.unsettledWithin = pliesLeft;
        }
        return answer;
    }

    /** The winner needs one move that wins, and the loser one that draws. */
    private Answer tryMoves(Node node, int pliesLeft) {
        boolean isWinner = node.result > Prober.DRAW;
        Answer wanted = isWinner ? Answer.WINS : Answer.DRAWS;
        Answer otherwise = isWinner ? Answer.DRAWS : Answer.WINS;
        List<Node> open = new ArrayList<>();
        int[] moves = new int[BoardView.MAX_MOVES];
        for (int i = LegalMoves.generate(node.state, LegalMoves.ALL, moves, 0) - 1; i >= 0; i--) {
            ScratchState after = new ScratchState();
            after.playFrom(node.state, moves[i]);
            positions++;
            int result = isWinner ? prober.result(tables, after) : Prober.WIN;
            if (result == Prober.UNKNOWN) {
                otherwise = Answer.UNSETTLED;
            } else if (result != -node.result || repeated.contains(Zobrist.key(after))) {
                if (!isWinner) {
                    return wanted;
                }
            } else if (after.halfmoveClock() > 0) {
                open.add(node(after, result));
            } else if (isWinner) {
                return wanted;
            }
        }
        open.sort(Comparator.comparingLong(next -> (long) next.distance * node.result));
        for (Node next : open) {
            Answer answer = solve(next, pliesLeft - 1);
            if (answer == wanted) {
                return answer;
            } else if (answer == Answer.UNSETTLED) {
                otherwise = answer;
            }
        }
        return otherwise;
    }
}
