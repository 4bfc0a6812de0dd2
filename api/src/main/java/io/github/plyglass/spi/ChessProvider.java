package io.github.plyglass.spi;

import io.github.plyglass.chess.FenReading;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;

/** The work behind the static factories of the {@code chess} package, which document it. */
public interface ChessProvider {
    Position startPosition();

    Position chess960Position(int white, int black);

    Position readFen(String fen);

    Position readFen(String fen, boolean chess960);

    FenReading readFenLeniently(String fen);

    FenReading readFenLeniently(String fen, boolean chess960);

    Position.Builder positionBuilder();

    Position.Builder positionBuilder(String fen);

    Position positionFromBytes(byte[] bytes);

    Game gameFromBytes(byte[] bytes);

    byte[] gameToBytes(Game game);

    MoveGenerator moveGenerator();
}
