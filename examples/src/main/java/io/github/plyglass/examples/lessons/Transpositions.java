package io.github.plyglass.examples.lessons;

import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.tree.NodeReason;

/** Lesson 8. Different orders of moves reach the same position, so remember what each search of it found. */
public class Transpositions extends IterativeDeepening {
    /** The score lies from {@code atLeast} to {@code atMost}: a cutoff leaves only a bound. */
    private record Entry(long key, int depth, int atLeast, int atMost, Move bestMove) {}

    private static final Entry UNKNOWN = new Entry(0, 0, -INFINITY, INFINITY, Move.NULL);

    private Entry[] table = {};

    @Override
    public void reset() {
        super.reset();
        table = new Entry[1 << 16];
    }

    @Override
    protected int search(int depth, int alpha, int beta) {
        if (depth <= 0 || isOver()) {
            return super.search(depth, alpha, beta);
        }
        Entry known = lookUp();
        if (known.depth >= depth && board.ply() > 0) {
            int atLeast = shiftMate(known.atLeast, -board.ply());
            int atMost = shiftMate(known.atMost, -board.ply());
            if (atLeast >= beta || atMost <= alpha || atLeast == atMost) {
                recorder.end(NodeReason.TABLE_HIT);
                return atLeast >= beta ? atLeast : atMost;
            }
        }
        int score = super.search(depth, alpha, beta);
        int stored = shiftMate(score, board.ply());
        int atLeast = score > alpha ? stored : -INFINITY;
        int atMost = score < beta ? stored : INFINITY;
        Move bestMove = score > alpha && !bestLine().isEmpty() ? bestLine().get(0) : Move.NULL;
        table[slot()] = new Entry(board.repetitionKey(), depth, atLeast, atMost, bestMove);
        return score;
    }

    /** An entry too shallow to give the score still knows which move to try first. */
    @Override
    protected int priority(int move) {
        return board.decode(move).equals(lookUp().bestMove) ? Integer.MAX_VALUE : super.priority(move);
    }

    private Entry lookUp() {
        Entry entry = table[slot()];
        return entry != null && entry.key == board.repetitionKey() ? entry : UNKNOWN;
    }

    private int slot() {
        return Math.floorMod(board.repetitionKey(), table.length);
    }

    /** The search counts a mate from the root. The table counts it from the position, which may recur at any ply. */
    private static int shiftMate(int score, int plies) {
        boolean mate = Math.abs(score) > Score.MAX_CENTIPAWNS && Math.abs(score) < INFINITY;
        return mate ? score + Integer.signum(score) * plies : score;
    }
}
