package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Square;
import java.util.List;
import java.util.Optional;

/**
 * The first word of a record. From the lowest bit: move (15), kind (3), ply (10), flags (4), reason (8), margin (16) and
 * depth (8). Saved trees hold these words, so a change here is a new version of {@link TreeFile}.
 */
final class RecordHeader {
    static final int ROOT = 0;
    static final int MOVE = 1;
    static final int REVISIT = 2;
    static final int SKIPPED_MOVE = 4;
    static final int SKIPPED_QUIETS = 5;

    /** The code of a pass, and of no move. */
    static final int PASS = 0;

    static final long TRIMMED = 1L << 28;
    static final long OPEN = 1L << 29;
    static final long EVALUATED = 1L << 30;

    private static final long SKIPPED = 4L << 15;
    private static final long ENDING = 0xff_ffffL << 32;

    /** The promotions whose codes are 1 to 4. */
    private static final List<PieceType> PROMOTIONS =
            List.of(PieceType.KNIGHT, PieceType.BISHOP, PieceType.ROOK, PieceType.QUEEN);

    private RecordHeader() {}

    static long of(int kind, int move, int ply, int depth) {
        long cut = Math.max(-Byte.MAX_VALUE, Math.min(Byte.MAX_VALUE, depth));
        return move | (long) kind << 15 | (long) ply << 18 | cut << 56;
    }

    static long withEnding(long head, int reason, int margin) {
        int cut = Math.max(-Short.MAX_VALUE, Math.min(Short.MAX_VALUE, margin));
        return (head & ~ENDING) | (long) reason << 32 | (cut & 0xffffL) << 40;
    }

    static int move(long head) {
        return (int) head & 0x7fff;
    }

    static int kind(long head) {
        return (int) head >>> 15 & 7;
    }

    static int ply(long head) {
        return (int) head >>> 18 & 0x3ff;
    }

    static int reason(long head) {
        return (int) (head >>> 32) & 0xff;
    }

    static int margin(long head) {
        return (short) (head >>> 40);
    }

    static int depth(long head) {
        return (int) (head >> 56);
    }

    static boolean has(long head, long flag) {
        return (head & flag) != 0;
    }

    /** Tells whether two heads have the same move, kind, ply and depth. */
    static boolean haveSameStart(long one, long other) {
        return ((one ^ other) & ~(ENDING | TRIMMED | OPEN | EVALUATED)) == 0;
    }

    static boolean isSkipped(long head) {
        return has(head, SKIPPED);
    }

    static boolean hasMove(long head) {
        return kind(head) == MOVE || kind(head) == SKIPPED_MOVE;
    }

    static boolean hasScore(long head) {
        return !has(head, SKIPPED | OPEN) && reason(head) != ReasonCodes.ABORTED;
    }

    /** Returns the number of words in the record itself. */
    static int length(long head) {
        return isSkipped(head) ? 1 : Records.VISIT_WORDS;
    }

    /** Returns a move's code. From the lowest bit: the target (6), the origin (6) and the promotion (3). */
    static int encode(Move move) {
        int squares = move.from().index() << 6 | move.to().index();
        Optional<PieceType> promotion = move.promotion();
        return promotion.isEmpty() ? squares : (PROMOTIONS.indexOf(promotion.get()) + 1) << 12 | squares;
    }

    static int from(int move) {
        return move >>> 6 & 63;
    }

    static int to(int move) {
        return move & 63;
    }

    static boolean isPromotion(int move) {
        return move >>> 12 != 0;
    }

    static boolean isMove(int move) {
        return move == PASS || (from(move) != to(move) && move >>> 12 <= PROMOTIONS.size());
    }

    static Move decode(int move) {
        if (move == PASS) {
            return Move.NULL;
        }
        Square from = Square.of(from(move));
        Square to = Square.of(to(move));
        return isPromotion(move) ? Move.of(from, to, PROMOTIONS.get((move >>> 12) - 1)) : Move.of(from, to);
    }
}
