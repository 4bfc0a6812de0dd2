package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Move;
import io.github.plyglass.eval.Score;
import io.github.plyglass.eval.Wdl;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a position is worth to the side to move.
 *
 * @param chances the share of a point that this side can expect
 * @param line the best play; empty if the game is over
 * @param tablebase the result in the tablebases, which then decides the chances
 */
record Appraisal(Score score, double chances, List<Move> line, int depth, long nodes, Optional<Wdl> tablebase) {
    static final Appraisal CHECKMATED = new Appraisal(Score.ofMate(0), 0, List.of(), 0, 0, Optional.empty());
    static final Appraisal DRAWN = new Appraisal(Score.DRAW, 0.5, List.of(), 0, 0, Optional.empty());

    /** Returns this as the worth of the move that led here, to the side that made it. */
    Appraisal before(Move move) {
        List<Move> longer = new ArrayList<>(List.of(move));
        longer.addAll(line);
        return new Appraisal(earlier(score), 1 - chances, longer, depth, nodes, tablebase.map(Wdl::negate));
    }

    /** Returns a score as it was one ply earlier, for the other side. */
    static Score earlier(Score score) {
        return Score.of(-score.value() + (score.isMate() ? Integer.signum(score.value()) : 0));
    }

    /** Returns a score as it is one ply later, for the other side. */
    static Score later(Score score) {
        int value = score.value() + (score.isMate() ? Integer.signum(score.value()) : 0);
        return Score.of(-Math.max(-Score.MATE, Math.min(Score.MATE, value)));
    }

    /** Returns in how many moves this side mates; {@link Integer#MAX_VALUE} if it does not. */
    int movesToMate() {
        return score.isMate() && score.value() > 0 ? score.mateInMoves().orElseThrow() : Integer.MAX_VALUE;
    }

    /** Returns in how many moves this side is mated; {@link Integer#MAX_VALUE} if it is not. */
    int movesUntilMated() {
        return score.isMate() && score.value() < 0 ? -score.mateInMoves().orElseThrow() : Integer.MAX_VALUE;
    }

    Standing standing() {
        return Standing.of(chances);
    }
}
