package io.github.plyglass.impl.syzygy;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.ScratchState;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.chess.Zobrist;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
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

    /** How often the moves of a position may be tried for one verdict. Lines that hang on one ply are few but long. */
    private static final int EXPANSIONS_FOR_COUNTER = 50_000;

    /** The ways round a repeated position are too many to prove every slow move. */
    private static final int EXPANSIONS_FOR_HISTORY = 2_000;

    /** What each question gets even if earlier ones have used up the rest. */
    private static final int LEAST_EXPANSIONS = 30;

    /** With no distance to steer by, only so many plies are searched. */
    private static final int MOST_BLIND_PLIES = 5;

    /** A won or lost position, with what the tables say of it and what searches found, by the plies that were left. */
    private final class Node {
        final State state;
        final int result;
        final int distance;
        final boolean isRounded;
        int winsWithin = Integer.MAX_VALUE;
        int drawsWithin = -1;
        int unsettledWithin = -1;

        Node(State state, int result) {
            this.state = state;
            this.result = result;
            int signed = prober.distance(tables, state, result);
            distance = signed == Prober.UNKNOWN ? signed : Math.abs(signed);
            isRounded = prober.wasRounded();
        }

        int longestDistance() {
            return isRounded ? distance + 1 : distance;
        }
    }

    private final SyzygyTablebase tables;
    private final Prober prober;
    private final BooleanSupplier hasTime;
    private final Map<Long, Node> nodes = new HashMap<>();
    private final Set<Long> repeatedKeys = new HashSet<>();
    private final List<Node> repeated = new ArrayList<>();
    private int expansionsLeft;

    /**
     * Creates a solver for one game.
     *
     * @param drawn the positions that draw if they stand once more
     */
    WinSolver(SyzygyTablebase tables, Prober prober, BooleanSupplier hasTime, Collection<State> drawn) {
        this.tables = tables;
        this.prober = prober;
        this.hasTime = hasTime;
        expansionsLeft = drawn.isEmpty() ? EXPANSIONS_FOR_COUNTER : EXPANSIONS_FOR_HISTORY;
        for (State state : drawn) {
            repeatedKeys.add(Zobrist.key(state));
            int result = prober.result(tables, state);
            if (Math.abs(result) == Prober.WIN) {
                repeated.add(node(state, result));
            }
        }
    }

    /** Answers for the winner of a position, whose result is a win or a loss for the side to move. */
    Answer solve(State state, int result) {
        expansionsLeft = Math.max(expansionsLeft, LEAST_EXPANSIONS);
        return solve(node(state, result), Prober.FIFTY_MOVES - state.halfmoveClock());
    }

    private Node node(State state, int result) {
        return nodes.computeIfAbsent(Zobrist.key(state), key -> new Node(state, result));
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
        } else if (node.longestDistance() <= pliesLeft && !mayMeetRepeated(node)) {
            return Answer.WINS;
        }
        if (pliesLeft >= node.winsWithin) {
            return Answer.WINS;
        } else if (pliesLeft <= node.drawsWithin) {
            return Answer.DRAWS;
        } else if (pliesLeft == node.unsettledWithin || expansionsLeft <= 0 || !hasTime.getAsBoolean()) {
            return Answer.UNSETTLED;
        }
        Answer answer = tryMoves(node, pliesLeft);
        switch (answer) {
            case WINS -> node.winsWithin = Math.min(node.winsWithin, pliesLeft);
            case DRAWS -> node.drawsWithin = Math.max(node.drawsWithin, pliesLeft);
            case UNSETTLED -> node.unsettledWithin = pliesLeft;
        }
        return answer;
    }

    /** With the quickest play each ply shortens the distance, which leaves the kings only so long to get back. */
    private boolean mayMeetRepeated(Node node) {
        for (Node earlier : repeated) {
            int kingMoves = 1;
            for (int side = 0; side < 2; side++) {
                kingMoves = Math.max(kingMoves, Bitboards.distance(node.state.king(side), earlier.state.king(side)));
            }
            if (2 * kingMoves - 1 <= node.longestDistance() - Math.max(earlier.distance, 1)) {
                return true;
            }
        }
        return false;
    }

    /** The winner needs one move that wins, and the loser one that draws. */
    private Answer tryMoves(Node node, int pliesLeft) {
        expansionsLeft--;
        boolean isWinner = node.result > Prober.DRAW;
        Answer wanted = isWinner ? Answer.WINS : Answer.DRAWS;
        Answer otherwise = isWinner ? Answer.DRAWS : Answer.WINS;
        List<Node> open = new ArrayList<>();
        int[] moves = new int[BoardView.MAX_MOVES];
        for (int i = LegalMoves.generate(node.state, LegalMoves.ALL, moves, 0) - 1; i >= 0; i--) {
            ScratchState after = new ScratchState();
            after.playFrom(node.state, moves[i]);
            long key = Zobrist.key(after);
            Node seen = nodes.get(key);
            int result = seen != null ? seen.result : isWinner ? prober.result(tables, after) : Prober.WIN;
            if (result == Prober.UNKNOWN) {
                otherwise = Answer.UNSETTLED;
            } else if (result != -node.result || repeatedKeys.contains(key)) {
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
