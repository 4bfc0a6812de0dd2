package io.github.plyglass.impl.alphabeta;

import static io.github.plyglass.impl.alphabeta.TranspositionTable.LOWER;
import static io.github.plyglass.impl.alphabeta.TranspositionTable.MISS;
import static io.github.plyglass.impl.alphabeta.TranspositionTable.UPPER;

import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.impl.endings.LoneKing;

/** Guesses a position's score before it is searched: from the evaluator, the table and the corrections. */
final class StaticScore {
    /** The evaluation fades as the halfmove clock rises, to half when the 50-move rule ends the game. */
    private static final int FADE_PLIES = 200;

    private final Worker worker;
    private final Corrections corrections;
    private final boolean corrects;
    private final boolean fades;
    private final boolean damps;
    private final Margins margins;

    StaticScore(Worker worker, Techniques use) {
        this.worker = worker;
        this.corrections = worker.corrections;
        this.corrects = use.correctionHistory;
        this.fades = use.fiftyMoveFade;
        this.damps = use.cutoffDamping;
        this.margins = use.margins;
    }

    /** Fills in the frame's evaluation, from the table's entry if that has one. */
    void evaluate(Ply state, Frame frame, long entry) {
        frame.correctionSize = 0;
        if (state.inCheck()) {
            frame.rawEvaluation = Scores.NONE;
            frame.evaluation = Scores.NONE;
            frame.improving = false;
            return;
        }
        // The corrections are read first, so that the wait for their memory passes while the evaluator works.
        int correction = corrects ? corrections.of(state, frame, margins) : 0;
        int stored = TranspositionTable.evaluation(entry);
        int raw = entry != MISS && stored != Scores.NONE ? stored : worker.evaluate();
        frame.rawEvaluation = raw;
        frame.evaluation = raw;
        // Mating a lone king follows a gentle slope in the evaluation, which corrections would only roughen.
        if (!LoneKing.isOn(state)) {
            frame.correctionSize = Math.abs(correction);
            frame.evaluation = Scores.withoutMate((fades ? faded(state, raw) : raw) + correction);
        }
        Frame earlier = frame.grandparent.evaluation == Scores.NONE ? frame.fourUp : frame.grandparent;
        frame.improving = frame.evaluation > earlier.evaluation;
        worker.trace.evaluated(frame.evaluation);
    }

    private static int faded(Ply state, int evaluation) {
        return evaluation * (FADE_PLIES - Math.min(state.halfmoveClock(), 100)) / FADE_PLIES;
    }

    /** Pulls a score that reached beta towards it. The shallower its search, the less its surplus can be trusted. */
    int damped(int score, int beta, int depth) {
        return damps && !Scores.isMate(score) && !Scores.isMate(beta)
                ? beta + (score - beta) * depth / (depth + 1)
                : score;
    }

    /** Returns the table's score where its bound shows it to be the better guess. */
    static int refined(int evaluation, long entry, int tableScore) {
        return TranspositionTable.proves(entry, tableScore, evaluation) && !Scores.isMate(tableScore)
                ? tableScore
                : evaluation;
    }

    /** Learns how far off the frame's evaluation was. */
    void learn(Ply state, Frame frame, int bestMove, int best, int depth, int bound) {
        // A capture's gain is no error of the evaluation, and a bound says nothing about one side of it.
        boolean isTactical = bestMove != Moves.NONE && state.capturedBy(bestMove) != Pieces.NONE;
        boolean isProved = (bound & (best > frame.evaluation ? LOWER : UPPER)) != 0;
        if (corrects && !state.inCheck() && !isTactical && isProved) {
            corrections.learn(state, frame, best - frame.evaluation, depth);
        }
    }
}
