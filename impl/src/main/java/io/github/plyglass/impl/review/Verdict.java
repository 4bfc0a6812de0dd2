package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.play.Judgement;

/**
 * The judgement of a move from the numbers alone, by the rules that {@link Judgement} documents.
 *
 * @param game the game before the move
 * @param best the worth of the best move
 * @param played the worth of the move itself
 */
record Verdict(Game game, Appraisal best, Appraisal played) {
    static final double INACCURACY = 0.05;
    private static final double MISTAKE = 0.10;
    static final double BLUNDER = 0.15;

    private static final double SUSPECT = 0.045;

    /** A mate in so many moves is one that a player can be expected to see. */
    private static final int SHORT_MATE = 3;

    /** Whether a search sees a mate longer than this is mostly a matter of its depth. */
    private static final int LONG_MATE = 8;

    /** Takes the worth of the position before the move and after it, each for its side to move. */
    static Verdict of(Game game, Move move, Appraisal before, Appraisal after) {
        Game next = game.play(move);
        boolean drawn = !next.position().isCheckmate()
                && (next.outcome().isPresent() || next.claimableDraw().isPresent());
        return new Verdict(game, before, (drawn ? Appraisal.DRAWN : after).before(move));
    }

    Move move() {
        return played.line().get(0);
    }

    boolean isBest() {
        // The two scores come from two searches, so the move may come out ahead of the search's own choice.
        boolean scoresMore = played.score().compareTo(best.score()) > 0
                && (best.tablebase().isEmpty() || played.chances() >= best.chances());
        return move().equals(best.line().get(0))
                || scoresMore
                || (played.movesToMate() <= best.movesToMate() && played.movesToMate() <= LONG_MATE);
    }

    double loss() {
        return isBest() ? 0 : drop();
    }

    private double drop() {
        return Math.max(0, best.chances() - played.chances());
    }

    Judgement judgement() {
        if (isBest()) {
            return Judgement.BEST;
        }
        double loss = loss();
        int mate = Math.min(missedMate(), allowedMate());
        if (loss >= BLUNDER) {
            return Judgement.BLUNDER;
        } else if (loss >= MISTAKE || mate <= SHORT_MATE) {
            return Judgement.MISTAKE;
        }
        boolean inaccurate = loss >= INACCURACY || mate <= LONG_MATE || delaysMate() || hastensMate();
        return inaccurate ? Judgement.INACCURACY : Judgement.GOOD;
    }

    /** Tells whether the move lets a mate go, or lets one in. */
    boolean changesMate() {
        return Math.min(missedMate(), allowedMate()) <= LONG_MATE;
    }

    private int missedMate() {
        return played.movesToMate() == Integer.MAX_VALUE ? best.movesToMate() : Integer.MAX_VALUE;
    }

    private int allowedMate() {
        return best.movesUntilMated() == Integer.MAX_VALUE ? played.movesUntilMated() : Integer.MAX_VALUE;
    }

    private boolean delaysMate() {
        int quickest = best.movesToMate();
        return quickest <= SHORT_MATE && played.movesToMate() >= 2 * quickest;
    }

    private boolean hastensMate() {
        int moves = played.movesUntilMated();
        return moves <= SHORT_MATE && best.movesUntilMated() - moves >= SHORT_MATE;
    }

    /** Tells whether the search put the move first, but that of the next position found what is wrong with it. */
    boolean isRefutedBest() {
        return move().equals(best.line().get(0)) && drop() >= MISTAKE && isOpenToDoubt();
    }

    private boolean isOpenToDoubt() {
        return best.tablebase().isEmpty() && game.position().legalMoves().size() > 1;
    }

    /** Tells whether the move is an error or nearly one, or the searches before and after it disagree as much. */
    boolean isSuspect() {
        double gap = Math.abs(best.chances() - played.chances());
        return judgement().isError() || (gap >= SUSPECT && isOpenToDoubt());
    }

    /** Tells whether the move may be an error only because the search before it was too short to see a mate. */
    private boolean mayBeMatedAnyway() {
        return allowedMate() <= LONG_MATE && best.standing() == Standing.LOST;
    }

    /** Tells whether a deeper search may change more than the grade of an error. */
    boolean mayBeMisread() {
        return isRefutedBest() || (!isBest() && isOpenToDoubt() && mayBeMatedAnyway());
    }

    /** Tells whether a deeper search may well change the judgement. */
    boolean isCloseCall() {
        boolean isNearThreshold = isNear(BLUNDER, 0.05) || isNear(MISTAKE, 0.005) || isNear(INACCURACY, 0.005);
        return mayBeMisread() || (isNearThreshold && isOpenToDoubt());
    }

    /** Tells whether the loss is still so close to a blunder's that it is worth one more search. */
    boolean isVeryCloseCall() {
        return isNear(BLUNDER, 0.015);
    }

    private boolean isNear(double threshold, double margin) {
        return Math.abs(loss() - threshold) < margin;
    }
}
