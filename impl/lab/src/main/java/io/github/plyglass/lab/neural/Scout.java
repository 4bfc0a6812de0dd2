package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.impl.chess.State;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Picks the moves of both trainers' games with the built-in network, looking at one move and the captures after it. It
 * is far cheaper than a teacher.
 */
final class Scout {
    /**
     * A move's code and score.
     *
     * @param bonus what was added to the score at random, to rank the move
     * @param reply the first of the captures that follow, or {@link #NO_MOVE}
     */
    record Choice(int move, int score, int bonus, int reply) {
        int worth() {
            return score + bonus;
        }
    }

    static final int NO_MOVE = 0;
    static final int MOST_PLIES = 6;

    private static final int INFINITE = 2 * Teacher.MATE;

    /** A repetition counts as a little worse than a draw, so that games go on. */
    private static final int REPETITION = -50;

    private final boolean isHasty;
    private final Evaluator evaluator = Evaluator.neural();
    private final int[][] moves = new int[MOST_PLIES + 1][BoardView.MAX_MOVES];
    private final int[] bestCaptures = new int[MOST_PLIES + 1];

    private Scout(boolean isHasty) {
        this.isHasty = isHasty;
    }

    /** Returns a scout that looks at every move. */
    static Scout thorough() {
        return new Scout(false);
    }

    /** Returns a scout that, given plenty of moves, skips the quiet ones that lose material and a quarter of the rest. */
    static Scout hasty() {
        return new Scout(true);
    }

    /** Returns at most so many moves, the best first, after adding up to {@code jitter} to each score at random. */
    List<Choice> best(StackBoard board, int count, int jitter, SplittableRandom random) {
        List<Choice> best = new ArrayList<>();
        int legal = board.legalMoves(moves[0]);
        for (int i = 0; i < legal; i++) {
            if (isHasty && legal > 2 * count && !best.isEmpty() && skips(board.top(), moves[0][i], random)) {
                continue;
            }
            int bonus = random.nextInt(jitter);
            int toBeat = best.size() < count ? -INFINITE : best.get(count - 1).worth() - bonus;
            board.make(moves[0][i]);
            int score = -quiescence(board, 1, -INFINITE, -toBeat);
            score = board.isRepetition() ? Math.min(score, 0) + REPETITION : score;
            board.unmake();
            if (score > toBeat) {
                int place = best.size();
                while (place > 0 && best.get(place - 1).worth() < score + bonus) {
                    place--;
                }
                best.add(place, new Choice(moves[0][i], score, bonus, bestCaptures[1]));
            }
        }
        return best.subList(0, Math.min(count, best.size()));
    }

    /** Returns the best capture or answer to a check, or {@link #NO_MOVE} if the position is quiet. */
    int reply(StackBoard board) {
        quiescence(board, 1, -INFINITE, INFINITE);
        return bestCaptures[1];
    }

    private static boolean skips(State state, int move, SplittableRandom random) {
        boolean isQuiet = state.capturedBy(move) == Pieces.NONE && !Moves.isPromotion(move);
        return !state.inCheck() && isQuiet && (random.nextInt(4) == 0 || !Exchange.atLeast(state, move, 0));
    }

    /** Tries only captures that win material, and the answers to a check. */
    private int quiescence(StackBoard board, int ply, int alpha, int beta) {
        bestCaptures[ply] = NO_MOVE;
        if (ply == MOST_PLIES) {
            return evaluator.evaluate(board);
        }
        boolean inCheck = board.top().inCheck();
        int best = inCheck ? -Teacher.MATE : evaluator.evaluate(board);
        if (best >= beta) {
            return best;
        }
        int count = LegalMoves.generate(board.top(), inCheck ? LegalMoves.ALL : LegalMoves.TACTICAL, moves[ply], 0);
        for (int i = 0; i < count && best < beta; i++) {
            if (inCheck || Exchange.atLeast(board.top(), moves[ply][i], 1)) {
                board.make(moves[ply][i]);
                int score = -quiescence(board, ply + 1, -beta, -Math.max(alpha, best));
                board.unmake();
                if (score > best) {
                    best = score;
                    bestCaptures[ply] = moves[ply][i];
                }
            }
        }
        return best;
    }
}
