package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Game;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.impl.syzygy.JudgedMove;
import io.github.plyglass.impl.syzygy.Prober;
import io.github.plyglass.impl.syzygy.SyzygyTablebase;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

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

    private TablebaseRoot(SyzygyTablebase tables) {
        this.tables = tables;
    }

    /** Ranks the moves of a game's position, if it is in the tables. */
    static Optional<TablebaseRoot> of(SyzygyTablebase tables, Game game, TablebaseProbe probe) {
        StackBoard board = new StackBoard(game, 4);
        Optional<Wdl> result = probe.covers(board.top()) ? tables.wdl(game.position()) : Optional.empty();
        return result.map(wdl -> {
            TablebaseRoot root = new TablebaseRoot(tables);
            root.rank(board, wdl.value(), hasRepeated(game), probe);
            return root;
        });
    }

    private void rank(StackBoard board, int rootResult, boolean hasRepeated, TablebaseProbe probe) {
        Ply state = board.top();
        for (JudgedMove byTables : JudgedMove.of(tables, probe.prober(), state)) {
            JudgedMove move = withRepetitions(board, byTables);
            boolean isKnown = move.distance() != Prober.UNKNOWN;
            int plies = isKnown ? Math.min(Math.abs(move.distance()), LONGEST_DISTANCE) : LONGEST_DISTANCE;
            // A distance may be a ply too short. After a repetition, only the quickest moves are sure to avoid another.
            boolean hasTime = !hasRepeated && plies + state.halfmoveClock() < Prober.FIFTY_MOVES;
            boolean keepsWin = move.result() == Prober.WIN && (move.zeroes() || hasTime || !isKnown);
            standings.put(move.move(), new Standing(move.rank(), probe.scoreOf(move.result(), plies), keepsWin));
            knowsDistances &= isKnown;
        }
        // A move into a missing table may be the one that keeps the result, but a sure draw is better than a guess.
        JudgedMove guess = new JudgedMove(0, rootResult, Prober.UNKNOWN, false, false);
        int rank = guess.rank() - (rootResult == Prober.DRAW ? 1 : 0);
        int[] moves = new int[BoardView.MAX_MOVES];
        for (int i = board.legalMoves(moves) - 1; i >= 0; i--) {
            standings.putIfAbsent(moves[i], new Standing(rank, probe.scoreOf(rootResult, LONGEST_DISTANCE), false));
        }
    }

    /** The tables know no history. A move is a draw if it repeats for the third time, or lets the loser do so. */
    private static JudgedMove withRepetitions(StackBoard board, JudgedMove move) {
        board.make(move.move());
        boolean draws = board.isDrawByRepetition();
        if (move.result() > Prober.DRAW) {
            int[] replies = new int[BoardView.MAX_MOVES];
            for (int i = board.legalMoves(replies) - 1; i >= 0; i--) {
                board.make(replies[i]);
                draws |= board.isDrawByRepetition();
                board.unmake();
            }
        }
        board.unmake();
        return draws ? new JudgedMove(move.move(), Prober.DRAW, 0, false, false) : move;
    }

    private static boolean hasRepeated(Game game) {
        Set<Long> seen = new HashSet<>();
        for (Game at = game; seen.add(at.position().repetitionKey()); at = at.undo()) {
            if (at.plies() == 0 || at.position().halfmoveClock() == 0) {
                return false;
            }
        }
        return true;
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
        } else if (found.isProvenMate() && found.score < 0 && end < moves.size()) {
            // The longest way to the next zeroing move is not always the longest way to mate.
            root.searchLine(depth, first, moves.size(), false);
        } else if (!found.isProvenMate() && !isBest.test(found)) {
            root.searchLine(depth, first, first + moveToFront(open, isBest), false);
        }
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
        if (move.isProvenMate()) {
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
