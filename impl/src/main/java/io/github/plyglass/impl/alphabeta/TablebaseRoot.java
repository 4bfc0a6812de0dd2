package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.impl.syzygy.Finding;
import io.github.plyglass.impl.syzygy.GameProbe;
import io.github.plyglass.impl.syzygy.Prober;
import io.github.plyglass.impl.syzygy.RankedMove;
import io.github.plyglass.impl.syzygy.SyzygyTablebase;
import io.github.plyglass.search.SearchLimits;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Chooses the move when the root itself is in the tablebase.
 *
 * <p>The tables decide: of the moves with the best result, the winner plays one that zeroes soonest, which always makes
 * progress, and the loser one that zeroes latest. The search only chooses among equals, unless it sees a mate.
 */
final class TablebaseRoot {
    /** What a score takes for the distance when that is unknown or longer. */
    private static final int LONGEST_DISTANCE = 500;

    /**
     * What the tables say of a root move.
     *
     * @param rank higher for a better move
     * @param keepsWin whether the game can still be won after it, even if the search then loses sight of a mate
     */
    record Standing(int rank, int score, boolean keepsWin) {}

    private final Map<Integer, Standing> standings = new HashMap<>();
    private final SyzygyTablebase tables;
    private boolean knowsDistances = true;
    private boolean knowsAllMoves = true;

    private TablebaseRoot(SyzygyTablebase tables) {
        this.tables = tables;
    }

    /** Ranks the moves of a search's position, if it is in the tables. */
    static Optional<TablebaseRoot> of(SyzygyTablebase tables, SearchRun run, TablebaseProbe probe) {
        State state = ImmutablePosition.stateOf(run.position());
        if (!probe.covers(state)) {
            return Optional.empty();
        }
        BooleanSupplier hasTime = patience(run);
        while (true) {
            long loaded = tables.loader().loaded();
            Optional<TablebaseRoot> ranking = GameProbe.of(tables, probe.prober(), run.game(), hasTime)
                    .map(game -> {
                        TablebaseRoot root = new TablebaseRoot(tables);
                        root.rank(state, game, probe);
                        return root;
                    });
            // What is missing may only be waiting to be verified.
            if (ranking.filter(root -> root.knowsDistances && root.knowsAllMoves)
                            .isPresent()
                    || !tables.loader().awaitMoreThan(loaded, hasTime)) {
                return ranking;
            }
        }
    }

    /** Returns whether there is still time for the tables. A timed search gives them a small share of what it has. */
    private static BooleanSupplier patience(SearchRun run) {
        SearchLimits limits = run.limits();
        Optional<Duration> share = Stream.of(
                        limits.moveTime().map(time -> time.dividedBy(4)),
                        limits.timeLeft()
                                .filter(left -> !left.isUnlimited())
                                .map(left -> left.remaining().dividedBy(100)))
                .filter(time -> time.isPresent() && !run.shouldRepeat())
                .map(Optional::get)
                .min(Comparator.naturalOrder());
        return () -> !run.isStopped()
                && (!share.isPresent() || run.usage().wallTime().compareTo(share.get()) < 0);
    }

    private void rank(State state, GameProbe game, TablebaseProbe probe) {
        Finding own = game.position();
        for (RankedMove move : game.moves()) {
            Finding found = move.finding();
            int plies =
                    found.knowsDistance() ? Math.min(Math.abs(found.distance()), LONGEST_DISTANCE) : LONGEST_DISTANCE;
            // A distance may be a ply too short. After a repetition, only the quickest moves are sure to avoid another.
            boolean hasTime = !game.hasRepeated() && plies + state.halfmoveClock() < Prober.FIFTY_MOVES;
            boolean keepsWin = found.result() == Prober.WIN && (move.zeroes() || hasTime || !found.knowsDistance());
            standings.put(move.move(), new Standing(move.rank(), score(found, own, plies, probe), keepsWin));
            knowsDistances &= found.knowsDistance();
        }
        // A move into a missing table may be the one that keeps the result, but a sure draw is better than a guess.
        Finding guess = new Finding(own.result(), Prober.UNKNOWN, false, false);
        int rank = new RankedMove(0, guess, false, false).rank() - (own.result() == Prober.DRAW ? 1 : 0);
        Standing unknown = new Standing(rank, score(guess, own, LONGEST_DISTANCE, probe), false);
        int[] moves = new int[BoardView.MAX_MOVES];
        for (int i = LegalMoves.generate(state, LegalMoves.ALL, moves, 0) - 1; i >= 0; i--) {
            knowsAllMoves &= standings.putIfAbsent(moves[i], unknown) != null;
        }
    }

    /** The tables' score claims a proof of the root's result. Without one, the search's own score stands. */
    private static int score(Finding move, Finding root, int plies, TablebaseProbe probe) {
        boolean isProved = move.isProved() || (root.isProved() && move.result() == root.result());
        return isProved || !probe.obeysFiftyMoves() ? probe.scoreOf(move.result(), plies) : Scores.NONE;
    }

    /** Returns the number of positions that were looked up. */
    int hits() {
        return standings.size();
    }

    /** Gives one thread's moves their scores, and puts the best first. */
    void prepare(List<RootMove> moves, TablebaseProbe probe) {
        // The distances alone make progress. Looking up positions below the root would then only make all moves look
        // alike.
        if (knowsDistances) {
            probe.switchOff();
        }
        moves.forEach(move -> move.tablebaseScore = standing(move).score());
        moves.sort(Comparator.comparingInt(move -> -standing(move).rank()));
    }

    private Standing standing(RootMove move) {
        return Objects.requireNonNull(standings.get(move.move));
    }

    /** Finds the best of the moves from {@code first} on and puts it at that index, as {@link RootSearch#searchLine} does. */
    void searchLine(RootSearch root, List<RootMove> moves, int depth, int first, boolean hasEarlierScore) {
        List<RootMove> open = moves.subList(first, moves.size());
        int bestRank =
                open.stream().mapToInt(move -> standing(move).rank()).max().orElseThrow();
        Predicate<RootMove> isBest = move -> standing(move).rank() == bestRank;

        // A mate may start with any move that keeps the win.
        int end = first + moveToFront(open, isBest.or(move -> standing(move).keepsWin()));
        root.searchLine(depth, first, end, hasEarlierScore);
        RootMove found = open.get(0);
        if (root.alphaBeta().isAborted()) {
            return;
        } else if (isMate(found) && found.score < 0 && end < moves.size()) {
            // The longest way to the next zeroing move is not always the longest way to mate.
            root.searchLine(depth, first, moves.size(), false);
        } else if (!isMate(found) && !isBest.test(found)) {
            root.searchLine(depth, first, first + moveToFront(open, isBest), false);
        }
    }

    /** Tells whether the search has found a mate that the tables do not contradict. */
    private static boolean isMate(RootMove move) {
        return Scores.isCheckmate(move.worth());
    }

    /** Puts the wanted moves first, in their old order, and returns their number. */
    private static int moveToFront(List<RootMove> moves, Predicate<RootMove> wanted) {
        moves.sort(Comparator.comparing(move -> !wanted.test(move)));
        return (int) moves.stream().filter(wanted).count();
    }

    /** Cuts a line before the first move that changes the result, which a search without the tables may well play. */
    void cutAtFirstMistake(RootMove move, Worker worker) {
        StackBoard board = worker.board;
        Prober prober = worker.tablebase.prober();
        int[] line = move.line();
        if (isMate(move)) {
            return;
        }
        board.make(line[0]);
        int length = 1;
        for (int result = prober.result(tables, board.top()); length < line.length; length++) {
            board.make(line[length]);
            result = -result;
            if (prober.result(tables, board.top()) != result) {
                break;
            }
        }
        while (board.ply() > 0) {
            board.unmake();
        }
        move.cutLine(length);
    }
}
