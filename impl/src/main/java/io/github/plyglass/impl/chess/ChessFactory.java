package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.FenReading;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.spi.ChessProvider;

/** Makes what the static factories of the API's chess package ask for. */
public final class ChessFactory implements ChessProvider {
    @Override
    public Position startPosition() {
        return StartPositions.STANDARD;
    }

    @Override
    public Position chess960Position(int white, int black) {
        return StartPositions.chess960(white, black);
    }

    @Override
    public Position readFen(String fen) {
        return FenReader.read(fen).buildFrom(fen);
    }

    @Override
    public Position readFen(String fen, boolean chess960) {
        PositionBuilder setUp = FenReader.read(fen);
        setUp.chess960(chess960);
        return setUp.buildFrom(fen);
    }

    @Override
    public FenReading readFenLeniently(String fen) {
        return new FenMender(fen).readInferringVariant();
    }

    @Override
    public FenReading readFenLeniently(String fen, boolean chess960) {
        return new FenMender(fen).read(chess960);
    }

    @Override
    public Position.Builder positionBuilder(String fen) {
        return FenReader.lenient(fen).readFields();
    }

    @Override
    public Position.Builder positionBuilder() {
        return new PositionBuilder();
    }

    @Override
    public Position positionFromBytes(byte[] bytes) {
        return PositionBytes.read(bytes);
    }

    @Override
    public Game gameFromBytes(byte[] bytes) {
        return GameBytes.read(bytes);
    }

    @Override
    public byte[] gameToBytes(Game game) {
        return GameBytes.write(game);
    }

    @Override
    public MoveGenerator moveGenerator() {
        return StandardGenerator.INSTANCE;
    }
}
