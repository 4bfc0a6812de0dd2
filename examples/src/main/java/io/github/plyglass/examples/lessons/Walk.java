package io.github.plyglass.examples.lessons;

import io.github.plyglass.chess.Board;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Score;
import io.github.plyglass.examples.recipes.SimpleEvaluator;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeRecorder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The bookkeeping that the lessons share: a board whose moves are counted and recorded, and the best line so far. Extend
 * it, or any lesson, from any package. Then load your class in the shell with {@code algorithm Mine.java}, or pass it to
 * {@code Searcher.of}.
 */
@SuppressWarnings("NullAway.Init") // search() sets the fields before any other method runs
public abstract class Walk implements SearchAlgorithm {
    protected static final int INFINITY = Score.INFINITY;
    protected static final int MAX_PLY = 256;

    protected final int[] buffer = new int[Board.MAX_MOVES];
    protected SearchContext context;
    protected Board board;
    protected TreeRecorder recorder;

    private final Evaluator evaluator = new SimpleEvaluator();
    private final List<List<Move>> lines = new ArrayList<>(Collections.nCopies(MAX_PLY, List.of()));
    private Optional<Map.Entry<NodeReason, Integer>> note = Optional.empty();
    private boolean stopped;

    /** Every search starts afresh: a class that remembers anything clears it in {@link #reset()}. */
    @Override
    public final void search(SearchContext context) {
        this.context = context;
        board = MoveGenerator.standard().board(context.game());
        recorder = context.recorder();
        note = Optional.empty();
        stopped = false;
        reset();
        run();
    }

    @Override
    public String name() {
        return getClass().getSimpleName();
    }

    /** Returns the score of the root for the side to move. Each lesson has its own way to find it. */
    protected abstract int searchRoot(int depth, int alpha, int beta);

    /** Searches once, to the depth that the limits name, or else three plies deep. */
    protected void run() {
        iterate(Math.max(1, context.limits().depth().orElse(3)));
    }

    /** Searches to a depth and reports the result, unless stopped midway. Returns whether there is time for more. */
    protected final boolean iterate(int depth) {
        recorder.beginIteration(depth);
        int score = searchIteration(depth);
        if (stopped) {
            recorder.abortIteration();
            return false;
        }
        recorder.endIteration(score, bestLine());
        if (board.ply() != 0) {
            throw new IllegalStateException("the board is not back at the root: a make() lacks its unmake()");
        } else if (bestLine().isEmpty()) {
            throw new IllegalStateException("there is no best move: call keepAsBest() for each move that improves");
        }
        return context.report(depth, Score.of(score), bestLine());
    }

    /** Visits the root once, with an open window. For aspiration windows, override this and visit it more often. */
    protected int searchIteration(int depth) {
        return visitRoot(depth, -INFINITY, INFINITY);
    }

    /** Calls {@link #searchRoot} and records the visit. */
    protected final int visitRoot(int depth, int alpha, int beta) {
        lines.set(0, List.of());
        recorder.enterRoot(depth, alpha, beta);
        int score = searchRoot(depth, alpha, beta);
        exit(score);
        return score;
    }

    /** Tells whether a move was refused because the search has to stop. Scores mean nothing from then on. */
    protected final boolean isStopped() {
        return stopped;
    }

    /** Returns the moves to try, in the generator's order. */
    protected int[] moves() {
        if (board.ply() == 0) {
            return context.rootMoves().stream().mapToInt(board::encode).toArray();
        }
        return Arrays.copyOf(buffer, board.legalMoves(buffer));
    }

    /** Makes a move, unless the search has to stop. The depth and the window are only for the recorded tree. */
    protected final boolean make(int move, int depth, int alpha, int beta) {
        stopped = stopped || !context.countNode();
        if (stopped) {
            return false;
        }
        recorder.enter(board.decode(move), depth, alpha, beta);
        note.ifPresent(noted -> recorder.note(noted.getKey(), noted.getValue()));
        note = Optional.empty();
        if (move == Board.NULL_MOVE && board.isCheck()) {
            throw new IllegalStateException("a side that is in check may not pass");
        } else if (move == Board.NULL_MOVE) {
            board.pass();
        } else if (board.isLegal(move)) {
            board.make(move);
        } else {
            throw new IllegalStateException(
                    board.decode(move) + " is not legal here: does a make() lack its unmake()?");
        }
        lines.set(board.ply(), List.of());
        return true;
    }

    protected final boolean make(int move, int depth) {
        return make(move, depth, -INFINITY, INFINITY);
    }

    /** Takes the move back. The score, for the side that had to answer the move, is only for the recorded tree. */
    protected final void unmake(int score) {
        board.unmake();
        exit(score);
    }

    private void exit(int score) {
        if (stopped) {
            recorder.end(NodeReason.ABORTED);
        }
        recorder.exit(score);
    }

    /** Says in the tree how the next move comes to be made. */
    protected final void noteNext(NodeReason reason, int amount) {
        note = Optional.of(Map.entry(reason, amount));
    }

    /** Puts the move just taken back, and the best line below it, in place of this position's best line. */
    protected final void keepAsBest(int move) {
        List<Move> line = new ArrayList<>(lines.get(board.ply() + 1));
        line.add(0, board.decode(move));
        lines.set(board.ply(), line);
    }

    protected final List<Move> bestLine() {
        return lines.get(board.ply());
    }

    /** Guesses the score for the side to move, without searching. */
    protected int evaluate() {
        return evaluator.evaluate(board);
    }

    /** Tells whether the rules end the game here. One repetition counts, since it could be repeated again. */
    protected final boolean isOver() {
        return board.ply() > 0
                && (board.countLegalMoves() == 0
                        || board.isRepetition()
                        || board.halfmoveClock() >= 100
                        || board.isInsufficientMaterial());
    }

    /** Scores a game that is over, for the side to move. The later a mate comes, the less bad it is. */
    protected final int finalScore() {
        if (board.countLegalMoves() == 0) {
            recorder.end(board.isCheck() ? NodeReason.CHECKMATE : NodeReason.STALEMATE);
            return board.isCheck() ? board.ply() - Score.MATE : 0;
        } else if (board.isRepetition()) {
            recorder.end(NodeReason.REPETITION);
        } else {
            recorder.end(board.halfmoveClock() >= 100 ? NodeReason.FIFTY_MOVES : NodeReason.INSUFFICIENT_MATERIAL);
        }
        return 0;
    }
}
