package io.github.plyglass.impl.check;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Score;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.tree.TreeRecorder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Alpha-beta with a table, as a student might write it, in several correct styles and with one mistake or none. */
final class StudentSearch implements SearchAlgorithm {
    enum Mistake {
        NONE,
        UNNEGATED_WINDOW,
        UNSWAPPED_WINDOW,
        NO_UNMAKE_AT_CUTOFF,
        CUTOFF_AT_ALPHA,
        MATE_WITHOUT_PLY,
        BOUND_AS_EXACT,
        LOWER_BOUND_AS_EXACT,
        LAST_OF_EQUAL_BOUNDS
    }

    /** A plain style counts material alone, fails hard, knows no draws, ignores the root moves and searches once. */
    record Style(boolean isPlain, boolean records) {}

    private record Entry(int depth, int atLeast, int atMost) {}

    private static final Evaluator MATERIAL = board -> material(board, board.sideToMove())
            - material(board, board.sideToMove().opposite());

    /** Every position gets a small bonus of its own, so that few scores are equal. */
    private static final Evaluator NOISY = board -> MATERIAL.evaluate(board) + Math.floorMod(board.repetitionKey(), 30);

    private final Mistake mistake;
    private final Style style;
    private final Map<Long, Entry> table = new HashMap<>();
    private SearchContext context;
    private TreeRecorder recorder;
    private Board board;
    private int bestMove;

    StudentSearch(Mistake mistake, Style style) {
        this.mistake = mistake;
        this.style = style;
    }

    private static int material(BoardView board, Color side) {
        int sum = 0;
        for (PieceType type : PieceType.values()) {
            sum += type.value() * Long.bitCount(board.pieces(side, type));
        }
        return sum;
    }

    @Override
    public void search(SearchContext searchContext) {
        context = searchContext;
        recorder = style.records ? context.recorder() : TreeRecorder.off();
        board = MoveGenerator.standard().board(context.game());
        for (int depth = style.isPlain ? context.depthLimit() : 1; ; depth++) {
            recorder.enterRoot(depth, -Score.INFINITY, Score.INFINITY);
            int score = search(depth, -Score.INFINITY, Score.INFINITY);
            recorder.exit(score);
            if (context.shouldStop() || !context.report(depth, Score.of(score), List.of(board.decode(bestMove)))) {
                return;
            }
        }
    }

    private int search(int depth, int alpha, int beta) {
        int ply = board.ply();
        Entry known = table.get(board.repetitionKey());
        if (board.countLegalMoves() == 0) {
            return board.isCheck() ? (mistake == Mistake.MATE_WITHOUT_PLY ? 0 : ply) - Score.MATE : 0;
        } else if (!style.isPlain && ply > 0 && (board.isRepetition() || board.isInsufficientMaterial())) {
            return 0;
        } else if (ply > 0 && known != null && known.depth >= depth) {
            if (known.atLeast >= beta || known.atLeast == known.atMost) {
                return known.atLeast;
            } else if (known.atMost <= alpha) {
                return known.atMost;
            }
        }
        if (depth == 0) {
            return (style.isPlain ? MATERIAL : NOISY).evaluate(board);
        }
        long key = board.repetitionKey();
        int best = searchMoves(depth, alpha, beta);
        if (Math.abs(best) <= Score.MAX_CENTIPAWNS) {
            boolean isExact =
                    mistake == Mistake.BOUND_AS_EXACT || mistake == Mistake.LOWER_BOUND_AS_EXACT && best >= beta;
            table.put(
                    key,
                    new Entry(
                            depth,
                            isExact || best > alpha ? best : -Score.INFINITY,
                            isExact || best < beta ? best : Score.INFINITY));
        }
        return best;
    }

    private int searchMoves(int depth, int alpha, int beta) {
        boolean isRoot = board.ply() == 0;
        int[] buffer = new int[Board.MAX_MOVES];
        int[] moves = isRoot && !style.isPlain
                ? context.rootMoves().stream().mapToInt(board::encode).toArray()
                : Arrays.copyOf(buffer, board.legalMoves(buffer));
        int best = style.isPlain ? alpha : -Score.INFINITY;
        for (int i = 0; i < moves.length && context.countNode(); i++) {
            int raised = Math.max(alpha, best);
            int low = mistake == Mistake.UNNEGATED_WINDOW
                    ? raised
                    : mistake == Mistake.UNSWAPPED_WINDOW ? -raised : -beta;
            int high =
                    mistake == Mistake.UNNEGATED_WINDOW ? beta : mistake == Mistake.UNSWAPPED_WINDOW ? -beta : -raised;
            recorder.enter(board.decode(moves[i]), depth - 1, low, high);
            board.make(moves[i]);
            int score = -search(depth - 1, low, high);
            recorder.exit(-score);
            if (score >= beta && mistake == Mistake.NO_UNMAKE_AT_CUTOFF) {
                return score;
            }
            board.unmake();
            if (score > best || score == best && mistake == Mistake.LAST_OF_EQUAL_BOUNDS) {
                best = score;
                bestMove = isRoot ? moves[i] : bestMove;
            }
            if (mistake == Mistake.CUTOFF_AT_ALPHA ? score <= raised : best >= beta) {
                return style.isPlain ? Math.min(best, beta) : best;
            }
        }
        return best;
    }
}
