package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The stored form of a game. Users keep it in databases, so any change needs a new version.
 *
 * <p>Version 1 is the byte 0x21; the number of plies in two big-endian bytes; the length of the first position's
 * {@link PositionBytes}, or 0 for the standard start; those bytes; and for each ply the move's index among the legal
 * moves. These are sorted by origin, target and promotion, so the form does not depend on the move generator's order.
 */
final class GameBytes {
    private static final int KIND = 2;
    private static final int VERSION = 1;
    private static final int HEADER = 4;

    private static final Comparator<Move> ORDER =
            Comparator.comparingInt(move -> move.from().index() << 9
                    | move.to().index() << 3
                    | move.promotion().map(Pieces::of).orElse(Pieces.NONE));

    private GameBytes() {}

    static byte[] write(Game game) {
        Position position = game.initialPosition();
        byte[] start = position.equals(StartPositions.STANDARD) ? new byte[0] : position.toBytes();
        ByteBuffer out = ByteBuffer.allocate(HEADER + start.length + game.plies());
        out.put((byte) (KIND << 4 | VERSION))
                .putShort((short) game.plies())
                .put((byte) start.length)
                .put(start);
        for (Move move : game.moves()) {
            out.put((byte) sortedMoves(position).indexOf(move));
            position = position.play(move);
        }
        return out.array();
    }

    static Game read(byte[] bytes) {
        PositionBytes.requireForm(bytes, KIND, VERSION, "game");
        if (bytes.length < HEADER) {
            throw PositionBytes.damaged("game", "it is cut short");
        }
        int firstMove = HEADER + (bytes[HEADER - 1] & 0xFF);
        int length = firstMove + ByteBuffer.wrap(bytes).getChar(1);
        if (bytes.length != length) {
            throw PositionBytes.damaged("game", "it has " + bytes.length + " bytes, not " + length);
        }
        Game game = firstMove == HEADER
                ? Game.start()
                : Game.from(PositionBytes.read(Arrays.copyOfRange(bytes, HEADER, firstMove)));
        for (int at = firstMove; at < length; at++) {
            List<Move> moves = sortedMoves(game.position());
            if ((bytes[at] & 0xFF) >= moves.size()) {
                throw PositionBytes.damaged("game", "ply " + (game.plies() + 1) + " is no legal move");
            }
            game = game.play(moves.get(bytes[at] & 0xFF));
        }
        return game;
    }

    private static List<Move> sortedMoves(Position position) {
        List<Move> moves = new ArrayList<>(position.legalMoves());
        moves.sort(ORDER);
        return moves;
    }
}
