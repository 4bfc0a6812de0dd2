package io.github.plyglass.impl.rating;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Game;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.Material;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.impl.chess.Threats;
import io.github.plyglass.impl.classical.ClassicalEvaluator;
import io.github.plyglass.impl.endings.LoneKing;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.TreeRecorder;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/** A small alpha-beta search that remembers nothing from one position to the next. The model is fitted to its scores. */
final class Lookahead {
    private static final int MAX_PLY = 40;
    private static final int TABLE_BITS = 13;
    private static final int PAWN_CACHE_BITS = 10;

    /** The centipawns by which each ply of depth is thought to change a score at most. */
    private static final int SWING = 90;

    private static final int SHALLOW = 3;
    private static final int GOOD_CAPTURE = 1 << 28;
    private static final int KILLER = 1 << 27;

    private final StackBoard board = new StackBoard(Game.start(), MAX_PLY + 2);
    private final ClassicalEvaluator evaluator = new ClassicalEvaluator(PAWN_CACHE_BITS);
    private final int[][] moves = new int[MAX_PLY][BoardView.MAX_MOVES];
    private final int[][] priorities = new int[MAX_PLY][BoardView.MAX_MOVES];
    private final int[] killers = new int[MAX_PLY];
    private final int[] history = new int[16 * 64];

    /** Each slot has a position's key, with its best move in place of the low 16 bits. */
    private final long[] bestMoves = new long[1 << TABLE_BITS];

    /** Likewise, with evaluations. Each iteration meets most positions of the one before. */
    private final long[] evaluations = new long[2 << TABLE_BITS];

    private BooleanSupplier permission = () -> false;
    private TreeRecorder recorder = TreeRecorder.off();
    private int nodesLeft;
    private boolean isAborted;

    /** Forgets all. The search may then make so many moves, and asks permission for each. */
    void setUp(Game game, int nodes, BooleanSupplier mayCountNode, TreeRecorder target) {
        board.setUp(game);
        Arrays.fill(killers, Moves.NONE);
        Arrays.fill(history, 0);
        Arrays.fill(bestMoves, 0);
        Arrays.fill(evaluations, 0);
        permission = mayCountNode;
        recorder = target;
        nodesLeft = nodes;
        isAborted = false;
    }

    /** Lets go of the search and its tree, which may be large. */
    void finish() {
        permission = () -> false;
        recorder = TreeRecorder.off();
    }

    int nodesLeft() {
        return nodesLeft;
    }

    /** Tells whether a node was refused. The last score then means nothing. */
    boolean isAborted() {
        return isAborted;
    }

    int evaluate() {
        long key = board.top().key();
        int slot = (int) key & (evaluations.length - 1);
        if ((evaluations[slot] ^ key) >>> 16 != 0) {
            evaluations[slot] = (key & ~0xffffL) | (evaluator.evaluate(board) & 0xffff);
        }
        return (short) evaluations[slot];
    }

    /** Returns the score of a move for the side that makes it; only a bound if it is outside the window. */
    int score(int move, int depth, int alpha, int beta) {
        isAborted = isAborted || nodesLeft == 0 || !permission.getAsBoolean();
        if (isAborted) {
            return 0;
        }
        nodesLeft--;
        if (move == Moves.NONE) {
            board.pass();
        } else {
            board.make(move);
        }
        int depthLeft = board.isCheck() ? Math.max(depth, 0) : depth - 1;
        if (recorder.isRecording()) {
            recorder.enter(Moves.decode(move, board.top().isChess960()), depthLeft, -beta, -alpha);
        }
        int score = -search(depthLeft, -beta, -alpha);
        recorder.exit(isAborted ? end(NodeReason.ABORTED, 0, 0) : -score);
        board.unmake();
        return score;
    }

    /** Returns a root move and the best moves that followed it, up to a length. */
    int[] line(int move, int length) {
        int[] line = new int[length];
        int made = 0;
        for (int next = move; made < length && next != Moves.NONE && board.isLegal(next); next = rememberedMove()) {
            line[made++] = next;
            board.make(next);
        }
        while (board.ply() > 0) {
            board.unmake();
        }
        return Arrays.copyOf(line, made);
    }

    private int search(int depth, int alpha, int beta) {
        Ply state = board.top();
        int ply = board.ply();
        boolean inCheck = state.inCheck();
        boolean mayBeStalemate = depth > 0 || LoneKing.isOn(state);
        if ((inCheck || mayBeStalemate) && LegalMoves.count(state) == 0) {
            return inCheck ? end(NodeReason.CHECKMATE, 0, ply - Score.MATE) : end(NodeReason.STALEMATE, 0, 0);
        } else if (board.isRepetition()) {
            return end(NodeReason.REPETITION, 0, 0);
        } else if (state.halfmoveClock() >= 100) {
            return end(NodeReason.FIFTY_MOVES, 0, 0);
        } else if (board.isInsufficientMaterial()) {
            return end(NodeReason.INSUFFICIENT_MATERIAL, 0, 0);
        } else if (ply == MAX_PLY) {
            return end(NodeReason.HORIZON, 0, evaluate());
        } else if (inCheck) {
            return searchMoves(depth, alpha, beta, -Score.INFINITY, -Score.INFINITY);
        }

        int standing = evaluate();
        recorder.evaluated(standing);
        if (depth <= 0) {
            return standing >= beta
                    ? end(NodeReason.STAND_PAT, 0, standing)
                    : searchMoves(0, alpha, beta, standing, standing);
        }
        // Against a lone king every score is far ahead, and to pass is often the only way out of mate.
        if (beta == alpha + 1 && standing >= beta && beta > -Score.MAX_CENTIPAWNS && !LoneKing.isOn(state)) {
            if (depth <= SHALLOW && standing - SWING * depth >= beta) {
                return end(NodeReason.REVERSE_FUTILITY, SWING * depth, standing);
            } else if (depth > 1
                    && Material.pieceUnits(state, state.side()) > 0
                    && score(Moves.NONE, depth - SHALLOW, alpha, beta) >= beta) {
                return end(NodeReason.NULL_MOVE_CUTOFF, 0, beta);
            }
        }
        return searchMoves(depth, alpha, beta, standing, -Score.INFINITY);
    }

    /** Tells the tree why a visit ends, and passes its score through. */
    private int end(NodeReason reason, int margin, int score) {
        recorder.end(reason, margin);
        return score;
    }

    /** Tries the moves, or past the horizon only the captures. {@code floor} is the score of making none. */
    private int searchMoves(int depth, int alpha, int beta, int standing, int floor) {
        Ply state = board.top();
        int ply = board.ply();
        int count = generate(depth > 0 || state.inCheck() ? LegalMoves.ALL : LegalMoves.TACTICAL);
        int best = floor;
        for (int tried = 0; tried < count && best < beta && !isAborted; tried++) {
            int move = pick(ply, tried, count);
            int bar = Math.max(alpha, best);
            boolean isDull = priorities[ply][tried] < KILLER && !state.inCheck();
            if (isDull && depth <= 0) {
                break;
            }
            isDull = isDull && !Threats.givesCheck(state, move);
            if (isDull && best > -Score.MAX_CENTIPAWNS && prunes(move, depth, tried, bar - standing)) {
                continue;
            }
            int score = Score.INFINITY;
            if (tried > 0 && depth > 0) {
                int reduction = isDull && depth >= SHALLOW && tried >= 3 ? 1 + tried / 10 : 0;
                score = score(move, depth - reduction, bar, bar + 1);
                score = score > bar && (reduction > 0 || score < beta) ? Score.INFINITY : score;
            }
            score = score == Score.INFINITY ? score(move, depth, bar, beta) : score;
            if (score > bar && !isAborted) {
                remember(move, depth, score >= beta);
            }
            best = Math.max(best, score);
        }
        return best;
    }

    private boolean prunes(int move, int depth, int tried, int shortfall) {
        int enough = 3 + 2 * depth * depth;
        if (depth > SHALLOW) {
            return false;
        } else if (tried >= enough) {
            return skip(move, NodeReason.LATE_MOVE, enough);
        } else if (shortfall > SWING * (depth + 1)) {
            return skip(move, NodeReason.FUTILITY, SWING * (depth + 1));
        }
        return !Exchange.atLeast(board.top(), move, -SWING * depth)
                && skip(move, NodeReason.LOSING_EXCHANGE, -SWING * depth);
    }

    private boolean skip(int move, NodeReason reason, int margin) {
        if (recorder.isRecording()) {
            recorder.skip(Moves.decode(move, board.top().isChess960()), reason, margin);
        }
        return true;
    }

    private int generate(int kinds) {
        Ply state = board.top();
        int ply = board.ply();
        int remembered = rememberedMove();
        int count = LegalMoves.generate(state, kinds, moves[ply], 0);
        for (int i = 0; i < count; i++) {
            int move = moves[ply][i];
            priorities[ply][i] = move == remembered ? Integer.MAX_VALUE : priority(move);
        }
        return count;
    }

    private int priority(int move) {
        Ply state = board.top();
        if (isTactical(move)) {
            int prize = 8 * state.capturedBy(move) - state.typeAt(Moves.from(move));
            return Exchange.atLeast(state, move, 0) ? GOOD_CAPTURE + prize : prize;
        }
        return move == killers[board.ply()] ? KILLER : history[historySlot(move)];
    }

    private boolean isTactical(int move) {
        return board.top().capturedBy(move) != Pieces.NONE || Moves.kind(move) == Moves.promotionTo(Pieces.QUEEN);
    }

    /** Swaps the most promising of the moves that are left into the next place, and returns it. */
    private int pick(int ply, int place, int count) {
        int[] priority = priorities[ply];
        int chosen = place;
        for (int i = place + 1; i < count; i++) {
            chosen = priority[i] > priority[chosen] ? i : chosen;
        }
        swap(priority, place, chosen);
        swap(moves[ply], place, chosen);
        return moves[ply][place];
    }

    private static void swap(int[] values, int one, int other) {
        int value = values[one];
        values[one] = values[other];
        values[other] = value;
    }

    private void remember(int move, int depth, boolean refutes) {
        bestMoves[tableSlot()] = (board.top().key() & ~0xffffL) | move;
        if (refutes && depth > 0 && !isTactical(move)) {
            killers[board.ply()] = move;
            history[historySlot(move)] += depth * depth;
        }
    }

    private int rememberedMove() {
        long difference = bestMoves[tableSlot()] ^ (board.top().key() & ~0xffffL);
        return difference >>> 16 == 0 ? (int) difference : Moves.NONE;
    }

    private int tableSlot() {
        return (int) board.top().key() & (bestMoves.length - 1);
    }

    private int historySlot(int move) {
        return (8 * board.top().side() + board.top().typeAt(Moves.from(move))) * 64 + Moves.to(move);
    }
}
