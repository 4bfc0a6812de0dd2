package io.github.plyglass.impl.chances;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Chances;
import io.github.plyglass.eval.Score;

/** The API's chances. */
public record ScoreChances(
        @Override double winningChances,
        @Override double win,
        @Override double loss) implements Chances {
    public static Chances of(Score score, Position position) {
        if (position.isInsufficientMaterial() || position.isStalemate()) {
            return new ScoreChances(0.5, 0, 0);
        }
        return new ScoreChances(
                WinningChances.NEURAL.of(score, position),
                WinModel.NEURAL.win(score, position),
                WinModel.NEURAL.win(score.negate(), position));
    }

    @Override
    public double draw() {
        return Math.max(0, 1 - win - loss);
    }
}
