package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.chess.FenReading;
import io.github.plyglass.chess.Position;
import java.util.function.Consumer;

/** Reads the FEN of a GUI, which may come from its board editor. */
final class GuiFen {
    private GuiFen() {}

    /**
     * Returns the position, after passing on a notice for each thing mended. A GUI that has not asked for Chess960 gets
     * it only by naming the rooks' files, since it would not understand such castling after a mere {@code KQkq}.
     */
    static Position read(String fen, boolean chess960, Consumer<String> notices) {
        String[] fields = fen.strip().split("\\s+", 4);
        boolean namesFiles = fields.length > 2 && fields[2].matches(".*[A-Ha-h].*");
        FenReading reading = namesFiles && !chess960 ? Position.readFen(fen) : Position.readFen(fen, chess960);
        reading.notices().forEach(notices);
        return reading.position();
    }
}
