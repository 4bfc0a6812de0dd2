package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.Position;
import io.github.plyglass.lab.neural.LabelledGame.Line;
import java.io.IOException;
import java.util.List;

/** Whatever labels positions. */
interface Teacher extends AutoCloseable {
    /** The score of a line that mates. */
    int MATE = 30_000;

    /** Forgets all earlier positions, so that the next answers do not depend on them. */
    void forget() throws IOException;

    /** Returns the best lines of each position. Every position must have a legal move. */
    List<List<Line>> label(List<Position> positions) throws IOException;

    @Override
    default void close() {}
}
