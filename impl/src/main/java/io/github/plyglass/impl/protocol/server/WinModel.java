package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;

/**
 * The chance of winning, as a logistic curve in the score. Its middle and its width move in a straight line with the
 * material on the board. The chance of losing is the other side's chance of winning.
 *
 * <p>The lab's {@code WinModelFit} fitted the constants to the neural evaluation's games against itself.
 */
final class WinModel {
    /** The score that wins half of the games, in centipawns. */
    private static final double MIDDLE_WITH_BARE_KINGS = 154;

    private static final double MIDDLE_WITH_ALL_PIECES = 75;

    /** The centipawns that multiply the odds of winning by e. */
    private static final double WIDTH_WITH_BARE_KINGS = 33;

    private static final double WIDTH_WITH_ALL_PIECES = 88;

    private static final double ALL_PIECES = material(Position.start());

    private WinModel() {}

    static int winsPerThousand(Score score, Position position) {
        if (score.isMate()) {
            return score.value() > 0 ? 1000 : 0;
        } else if (position.isInsufficientMaterial() || position.isStalemate()) {
            return 0;
        }
        double share = Math.min(1, material(position) / ALL_PIECES);
        double middle = MIDDLE_WITH_BARE_KINGS + share * (MIDDLE_WITH_ALL_PIECES - MIDDLE_WITH_BARE_KINGS);
        double width = WIDTH_WITH_BARE_KINGS + share * (WIDTH_WITH_ALL_PIECES - WIDTH_WITH_BARE_KINGS);
        return (int) Math.round(1000 / (1 + StrictMath.exp((middle - score.value()) / width)));
    }

    private static int material(Position position) {
        return position.material(Color.WHITE) + position.material(Color.BLACK);
    }
}
