package io.github.plyglass.impl.syzygy;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Game;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.ScratchState;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.chess.Zobrist;
import io.github.plyglass.impl.syzygy.WinSolver.Answer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Looks up the position of a game and its moves, and adds what the tables do not know: the counter and the history. */
public final class GameProbe {
    private final SyzygyTablebase tables;
    private final Prober prober;
    private final Game game;
    private final State state;
    private final int stored;

    /** By their keys, the positions that have stood twice, and so draw if they stand again. */
    private final Map<Long, State> repeated = new HashMap<>();

    private final WinSolver withCounter;
    private final WinSolver withHistory;

    private GameProbe(SyzygyTablebase tables, Prober prober, Game game, int stored, BooleanSupplier hasTime) {
        this.tables = tables;
        this.prober = prober;
        this.game = game;
        this.state = ImmutablePosition.stateOf(game.position());
        this.stored = stored;
        findRepeated();
        withCounter = new WinSolver(tables, prober, hasTime, List.of());
        withHistory = new WinSolver(tables, prober, hasTime, repeated.values());
    }

    /**
     * Returns a probe of a game, if its position is in the tables.
     *
     * @param hasTime whether the search for a proof may go on
     */
    public static Optional<GameProbe> of(SyzygyTablebase tables, Prober prober, Game game, BooleanSupplier hasTime) {
        int stored = prober.result(tables, ImmutablePosition.stateOf(game.position()));
        return stored == Prober.UNKNOWN
                ? Optional.empty()
                : Optional.of(new GameProbe(tables, prober, game, stored, hasTime));
    }

    private void findRepeated() {
        Set<Long> seen = new HashSet<>();
        for (Game at = game; ; at = at.undo()) {
            State earlier = ImmutablePosition.stateOf(at.position());
            long key = Zobrist.key(earlier);
            if (!seen.add(key)) {
                repeated.put(key, earlier);
            }
            if (at.plies() == 0 || earlier.halfmoveClock() == 0) {
                return;
            }
        }
    }

    /** Tells whether any position has stood twice since the last capture or pawn move. */
    public boolean hasRepeated() {
        return !repeated.isEmpty();
    }

    /** Returns the worth of the position to the side to move. */
    public Finding position() {
        // Only the side to move can claim a draw, and the fifth time needs no claim.
        if (stored != Prober.DRAW && game.occurrences() >= (stored < Prober.DRAW ? 3 : 5)) {
            return Finding.REPETITION;
        }
        int distance = prober.distance(tables, state, stored);
        // A mate stands even if a draw could have been claimed before it.
        boolean matesAnyway = state.halfmoveClock() >= Prober.FIFTY_MOVES
                && stored == Prober.WIN
                && moves().stream().anyMatch(RankedMove::mates);
        return matesAnyway ? Finding.proved(stored, distance) : settle(state, stored, stored, distance);
    }

    /** Returns the legal moves whose results are known, the best first. */
    public List<RankedMove> moves() {
        int[] moves = new int[BoardView.MAX_MOVES];
        int count = LegalMoves.generate(state, LegalMoves.ALL, moves, 0);
        List<RankedMove> ranked = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            State after = after(state, moves[i]);
            boolean zeroes = after.halfmoveClock() == 0;
            boolean mates = after.inCheck() && LegalMoves.count(after) == 0;
            int result = mates ? Prober.WIN : -prober.result(tables, after);
            if (result != Prober.UNKNOWN) {
                Finding finding = mates ? Finding.proved(result, 1) : move(after, result);
                ranked.add(new RankedMove(moves[i], finding, zeroes, mates));
            }
        }
        ranked.sort((a, b) -> Integer.compare(b.rank(), a.rank()));
        return ranked;
    }

    private Finding move(State after, int result) {
        int distance = prober.moveDistance(tables, after, result);
        if (result != Prober.DRAW && repeats(after)) {
            return Finding.REPETITION;
        } else if (state.halfmoveClock() >= Prober.FIFTY_MOVES) {
            return Finding.proved(Integer.signum(result), distance);
        }
        return settle(after, -result, result, distance);
    }

    /** Takes the result for the side to move in a position, and the result and the distance for the side that asks. */
    private Finding settle(State at, int moversResult, int result, int distance) {
        if (moversResult < Prober.DRAW && canRepeat(at)) {
            return Finding.REPETITION;
        } else if (Math.abs(result) != Prober.WIN || at.halfmoveClock() == 0) {
            return Finding.proved(result, distance);
        }
        Answer answer = withCounter.solve(at, moversResult);
        if (answer == Answer.DRAWS) {
            return Finding.proved(Integer.signum(result), distance);
        } else if (answer == Answer.WINS && hasRepeated()) {
            answer = withHistory.solve(at, moversResult);
        }
        return answer == Answer.DRAWS
                ? Finding.REPETITION
                : new Finding(result, distance, answer == Answer.WINS, false);
    }

    /** This needs no distances and no time, so the plainest draws are never missed. */
    private boolean canRepeat(State at) {
        if (!hasRepeated()) {
            return false;
        }
        int[] moves = new int[BoardView.MAX_MOVES];
        for (int i = LegalMoves.generate(at, LegalMoves.ALL, moves, 0) - 1; i >= 0; i--) {
            if (repeats(after(at, moves[i]))) {
                return true;
            }
        }
        return false;
    }

    private boolean repeats(State at) {
        return hasRepeated() && repeated.containsKey(Zobrist.key(at));
    }

    private static State after(State before, int move) {
        ScratchState after = new ScratchState();
        after.playFrom(before, move);
        return after;
    }
}
