package io.github.plyglass.lab.neural;

import io.github.plyglass.chess.Position;
import io.github.plyglass.lab.neural.LabelledGame.Line;
import java.io.IOException;
import java.util.List;

/** Whatever labels positions. */
interface Teacher extends AutoCloseable {
    /** The score of a line that mates. */
    int MATE = 30_000;

    /** A position, and the codes of one or more of its moves. */
    record Question(Position position, List<Integer> moves) {}

    /** Forgets all earlier positions, so that the next answers do not depend on them. */
    void forget() throws IOException;

    /** Returns a line for each move of each question, the best first. */
    List<List<Line>> label(List<Question> questions) throws IOException;

    @Override
    default void close() {}
}
