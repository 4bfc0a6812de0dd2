package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.StackBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Picks moves with the built-in network, looking at one move and the captures after it. It is far cheaper than a teacher. */
final class Scout {
    /** A move's code and score, and the score with its random bonus. */
    record Choice(int move, int score, int worth) {}

    private static final int MOST_PLIES = 6;
    private static final int INFINITE = Teacher.MATE + 1000;

    /** A repetition counts as a little worse than a draw, so that games go on. */
    private static final int REPETITION = -50;

    private final Evaluator evaluator = Evaluator.neural();
    private final int[][] moves = new int[MOST_PLIES + 1][BoardView.MAX_MOVES];

    /** Returns at most so many moves, the best first, after adding up to {@code jitter} to each score at random. */
    List<Choice> best(StackBoard board, int count, int jitter, SplittableRandom random) {
        List<Choice> best = new ArrayList<>();
        for (int i = board.legalMoves(moves[0]) - 1; i >= 0; i--) {
            int bonus = random.nextInt(jitter);
            int toBeat = best.size() < count ? -INFINITE : best.get(count - 1).worth() - bonus;
            board.make(moves[0][i]);
            int score = -settle(board, 1, -INFINITE, -toBeat);
            score = board.isRepetition() ? Math.min(score, 0) + REPETITION : score;
            board.unmake();
            if (score > toBeat) {
                int place = best.size();
                while (place > 0 && best.get(place - 1).worth() < score + bonus) {
                    place--;
                }
                best.add(place, new Choice(moves[0][i], score, score + bonus));
            }
        }
        return best.subList(0, Math.min(count, best.size()));
    }

    /** A quiescence search that tries only captures that win material, and the answers to a check. */
    private int settle(StackBoard board, int ply, int alpha, int beta) {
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
                best = Math.max(best, -settle(board, ply + 1, -beta, -Math.max(alpha, best)));
                board.unmake();
            }
        }
        return best;
    }
}
