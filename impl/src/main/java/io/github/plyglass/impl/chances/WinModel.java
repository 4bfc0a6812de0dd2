package io.github.plyglass.impl.chances;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;

/**
 * The engine's chance of winning against itself, as a logistic curve in the score. The chance of losing is the other
 * side's chance of winning.
 *
 * <p>The curve's middle is the score that wins half of the games, and its width the centipawns that multiply the odds of
 * winning by e. Both move in a straight line with the material on the board.
 */
public record WinModel(
        double middleWithBareKings, double middleWithAllPieces, double widthWithBareKings, double widthWithAllPieces) {
    /** The model of the neural evaluation, as the lab's {@code wdl} prints it. */
    public static final WinModel NEURAL = new WinModel(125, 69, 24, 77);

    double win(Score score, Position position) {
        return score.isMate() ? (score.value() > 0 ? 1 : 0) : win(score.value(), WinningChances.material(position));
    }

    /** Returns the chance at a score in centipawns, with so much {@link WinningChances#material} on the board. */
    public double win(int centipawns, int material) {
        double share = Math.min(1, material / WinningChances.ALL_MATERIAL);
        double middle = middleWithBareKings + share * (middleWithAllPieces - middleWithBareKings);
        double width = widthWithBareKings + share * (widthWithAllPieces - widthWithBareKings);
        return Logistic.of((centipawns - middle) / width);
    }
}
