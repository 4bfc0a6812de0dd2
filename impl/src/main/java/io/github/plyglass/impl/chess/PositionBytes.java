package io.github.plyglass.impl.chess;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.ImpossiblePositionException;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The stored form of a position. Users keep it in databases, so any change needs a new version.
 *
 * <p>Version 1 is the byte 0x11, the occupied squares as a big-endian bitboard, and one unsigned big-endian number with
 * no leading zero byte. The number's digits are, from the lowest:
 *
 * <ul>
 *   <li>in base 2, whether Black is to move and whether it is Chess960;
 *   <li>in base 14, each man from a1 to h8: {@code PNBRQKpnbrqk}, a rook that may castle, a pawn that just moved two;
 *   <li>in base 10, a digit of the halfmove clock and one of the move number in turn, so that small counters are short.
 * </ul>
 *
 * <p>With 32 men and counters of nine digits the number is below 2^184, which makes 32 bytes in all.
 */
final class PositionBytes {
    private static final int KIND = 1;
    private static final int VERSION = 1;
    private static final int HEADER = 1 + Long.BYTES;
    private static final int LONGEST = 64;

    private static final String MEN = "PNBRQKpnbrqk";
    private static final int CASTLING_ROOK = 12;
    private static final int PUSHED_PAWN = 13;
    private static final int MAN_BASE = 14;
    private static final int HIGHEST_PLACE = 100_000_000;

    private BigInteger number;

    private PositionBytes(BigInteger number) {
        this.number = number;
    }

    static byte[] write(State state) {
        PositionBytes digits = new PositionBytes(BigInteger.ZERO);
        for (int place = HIGHEST_PLACE; place > 0; place /= 10) {
            digits.push(state.fullmoveNumber / place % 10, 10);
            digits.push(state.halfmoveClock / place % 10, 10);
        }
        for (int square = 63; square >= 0; square--) {
            if (Bitboards.has(state.occupied(), square)) {
                digits.push(man(state, square), MAN_BASE);
            }
        }
        digits.push(state.chess960 ? 1 : 0, 2);
        digits.push(state.side, 2);
        byte[] signed = digits.number.toByteArray();
        int length = (digits.number.bitLength() + 7) / 8;
        return ByteBuffer.allocate(HEADER + length)
                .put((byte) (KIND << 4 | VERSION))
                .putLong(state.occupied())
                .put(signed, signed.length - length, length)
                .array();
    }

    private static int man(State state, int square) {
        if (Bitboards.has(state.castlingRooks, square)) {
            return CASTLING_ROOK;
        } else if (state.passedSquare != 0 && square == (state.passedSquare ^ 8)) {
            return PUSHED_PAWN;
        }
        return 6 * state.sideAt(square) + state.typeAt(square) - Pieces.PAWN;
    }

    static Position read(byte[] bytes) {
        requireForm(bytes, KIND, VERSION, "position");
        if (bytes.length <= HEADER || bytes.length > LONGEST) {
            throw damaged("position", "it cannot be " + bytes.length + " bytes long");
        }
        PositionBytes digits = new PositionBytes(new BigInteger(1, Arrays.copyOfRange(bytes, HEADER, bytes.length)));
        Position position;
        try {
            position = digits.readSetUp(ByteBuffer.wrap(bytes).getLong(1)).build();
        } catch (ImpossiblePositionException e) {
            throw damaged("position", e.problems().get(0).description());
        }
        if (!Arrays.equals(bytes, position.toBytes())) {
            throw damaged("position", "it is cut short, padded or altered");
        }
        return position;
    }

    private PositionBuilder readSetUp(long occupied) {
        PositionBuilder setUp = new PositionBuilder();
        setUp.allowUnreachable();
        setUp.sideToMove(Pieces.color(pop(2))).chess960(pop(2) == 1);
        List<Square> rooks = new ArrayList<>();
        for (Square square : Square.setOf(occupied)) {
            int man = pop(MAN_BASE);
            if (man == CASTLING_ROOK) {
                setUp.put(square, square.rank() == 0 ? Piece.WHITE_ROOK : Piece.BLACK_ROOK);
                rooks.add(square);
            } else if (man == PUSHED_PAWN) {
                setUp.put(square, setUp.sideToMove() == Color.BLACK ? Piece.WHITE_PAWN : Piece.BLACK_PAWN);
                setUp.enPassantSquare(Square.of(square.index() ^ 8));
            } else {
                setUp.put(square, Piece.fromLetter(MEN.charAt(man)).orElseThrow());
            }
        }
        int clock = 0;
        int move = 0;
        for (int place = 1; place <= HIGHEST_PLACE; place *= 10) {
            clock += place * pop(10);
            move += place * pop(10);
        }
        // A move number of 0 is damage, which the comparison with the position's own bytes then reports.
        return setUp.castlingRooks(rooks.toArray(new Square[0]))
                .halfmoveClock(clock)
                .fullmoveNumber(Math.max(1, move));
    }

    private void push(int digit, int base) {
        number = number.multiply(BigInteger.valueOf(base)).add(BigInteger.valueOf(digit));
    }

    private int pop(int base) {
        BigInteger[] quotientAndDigit = number.divideAndRemainder(BigInteger.valueOf(base));
        number = quotientAndDigit[0];
        return quotientAndDigit[1].intValue();
    }

    /** Checks the first byte of a stored form: its high half says what is stored, and its low half in which version. */
    static void requireForm(byte[] bytes, int kind, int version, String name) {
        if (bytes.length == 0 || bytes[0] >> 4 != kind || (bytes[0] & 15) == 0) {
            throw new IllegalArgumentException("these bytes are not a stored " + name);
        } else if ((bytes[0] & 15) > version) {
            throw new IllegalArgumentException("the " + name + " is stored in version " + (bytes[0] & 15)
                    + " of its form, which needs a later Plyglass; this one reads up to version " + version);
        }
    }

    static IllegalArgumentException damaged(String name, String reason) {
        return new IllegalArgumentException("the stored " + name + " is damaged: " + reason);
    }
}
