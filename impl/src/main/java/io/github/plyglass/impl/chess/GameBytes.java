package io.github.plyglass.impl.chess;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static java.lang.Long.bitCount;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.nio.ByteBuffer;
import java.util.Arrays;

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
    private static final int PROMOTIONS = 4;

    private GameBytes() {}

    static byte[] write(Game game) {
        Position position = game.initialPosition();
        byte[] start = position.equals(StartPositions.STANDARD) ? new byte[0] : position.toBytes();
        ByteBuffer out = ByteBuffer.allocate(HEADER + start.length + game.plies());
        out.put((byte) (KIND << 4 | VERSION))
                .putShort((short) game.plies())
                .put((byte) start.length)
                .put(start);
        Game rest = game;
        for (int at = out.capacity() - 1; rest.plies() > 0; at--) {
            Move move = rest.lastMove().orElseThrow();
            rest = rest.undo();
            out.put(at, (byte) indexOf(ImmutablePosition.stateOf(rest.position()), move));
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
            Move move = moveAt(ImmutablePosition.stateOf(game.position()), bytes[at] & 0xFF);
            if (move.isNull()) {
                throw PositionBytes.damaged("game", "ply " + (game.plies() + 1) + " is no legal move");
            }
            game = game.play(move);
        }
        return game;
    }

    /** Counts the legal moves that sort before one, piece by piece, which is much faster than listing them. */
    private static int indexOf(State state, Move move) {
        int from = move.from().index();
        int index = 0;
        for (long rest = state.own & below(from); rest != 0; rest &= rest - 1) {
            index += movesPerTarget(state, first(rest)) * bitCount(targets(state, first(rest)));
        }
        index += movesPerTarget(state, from)
                * bitCount(targets(state, from) & below(move.to().index()));
        return move.promotion().isPresent() ? index + Pieces.of(move.promotion().get()) - Pieces.KNIGHT : index;
    }

    /** Returns the legal move with an index, or {@link Move#NULL} if there are too few. */
    private static Move moveAt(State state, int index) {
        int left = index;
        for (long rest = state.own; rest != 0; rest &= rest - 1) {
            int from = first(rest);
            long targets = targets(state, from);
            int each = movesPerTarget(state, from);
            if (left < each * bitCount(targets)) {
                for (; left >= each; left -= each) {
                    targets &= targets - 1;
                }
                int kind = each == PROMOTIONS ? Moves.promotionTo(Pieces.KNIGHT + left) : Moves.PLAIN;
                return Moves.decode(Moves.of(from, first(targets)) | kind, state.chess960);
            }
            left -= each * bitCount(targets);
        }
        return Move.NULL;
    }

    /** Returns a piece's targets as a {@link Move} has them: in standard chess, castling names the king's new square. */
    private static long targets(State state, int from) {
        long targets = LegalMoves.targets(state, from);
        for (long rooks = state.chess960 ? 0 : targets & state.own; rooks != 0; rooks &= rooks - 1) {
            targets ^= rooks & -rooks | 1L << Moves.castledKing(from, first(rooks));
        }
        return targets;
    }

    private static int movesPerTarget(State state, int from) {
        long promoting = state.pawns() & Bitboards.push(Bitboards.BACK_RANKS, state.side ^ 1);
        return Bitboards.has(promoting, from) ? PROMOTIONS : 1;
    }

    private static long below(int square) {
        return (1L << square) - 1;
    }
}
