package io.github.plyglass.impl.chess;

/**
 * Attack tables, with magic bitboards for the sliders. Every index is masked to its table's power-of-two length, which
 * lets the JIT drop the bounds check.
 */
public final class Attacks {
    private static final int[][] KNIGHT_STEPS = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}
    };

    /** File and rank steps; the first four rise in index, and direction d + 4 is the reverse of d. */
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {-1, 0}, {0, -1}, {-1, -1}, {1, -1}};

    private static final long[] KNIGHT = new long[64];
    private static final long[] KING = new long[64];
    private static final long[] PAWN = new long[128];
    private static final long[] RAYS = new long[8 * 64];
    private static final long[] BISHOP_RAYS = new long[64];
    private static final long[] ROOK_RAYS = new long[64];
    private static final long[] DIAGONALS = new long[128];
    private static final long[] BETWEEN = new long[64 * 64];
    private static final long[] LINE = new long[64 * 64];

    /** By square, for bishops and then rooks: the squares that can block, and the magic number. */
    private static final long[] MASKS = new long[2 * 64];

    private static final long[] MULTIPLIERS = new long[2 * 64];

    /** The offset in {@link #SLIDES}, above six bits of shift. A shift ignores the higher bits. */
    private static final long[] PLACES = new long[2 * 64];

    private static final int ROOK_LOOKUP = 64;
    private static final long[] SLIDES = new long[1 << 17];

    static {
        for (int square = 0; square < 64; square++) {
            fillSteps(square);
        }
        int offset = 0;
        for (int square = 0; square < 64; square++) {
            fillLines(square);
            offset = fillSlides(square, 2, square, Magics.BISHOP[square], offset);
            offset = fillSlides(square, 0, ROOK_LOOKUP + square, Magics.ROOK[square], offset);
        }
    }

    private Attacks() {}

    public static long knight(int square) {
        return KNIGHT[square & 63];
    }

    public static long king(int square) {
        return KING[square & 63];
    }

    public static long pawn(int side, int square) {
        return PAWN[(side << 6 | square) & 127];
    }

    public static long bishop(int square, long occupied) {
        return slide(square & 63, occupied);
    }

    public static long rook(int square, long occupied) {
        return slide(ROOK_LOOKUP | square & 63, occupied);
    }

    private static long slide(int at, long occupied) {
        long place = PLACES[at & 127];
        long index = (occupied & MASKS[at & 127]) * MULTIPLIERS[at & 127] >>> place;
        return SLIDES[(int) (index + (place >>> 6)) & (SLIDES.length - 1)];
    }

    /** Returns the attacks of any piece. */
    public static long of(int type, int side, int square, long occupied) {
        return switch (type) {
            case Pieces.PAWN -> pawn(side, square);
            case Pieces.KNIGHT -> knight(square);
            case Pieces.BISHOP -> bishop(square, occupied);
            case Pieces.ROOK -> rook(square, occupied);
            case Pieces.QUEEN -> bishop(square, occupied) | rook(square, occupied);
            case Pieces.KING -> king(square);
            default -> 0;
        };
    }

    /** Returns a bishop's attacks on an empty board. */
    public static long bishopRays(int square) {
        return BISHOP_RAYS[square & 63];
    }

    /** Returns a rook's attacks on an empty board. */
    public static long rookRays(int square) {
        return ROOK_RAYS[square & 63];
    }

    /** Returns the diagonal through a square along which a side's pawns capture to the east. */
    public static long eastDiagonal(int side, int square) {
        return DIAGONALS[(side << 6 | square) & 127];
    }

    /** Returns the squares strictly between two that share a line; otherwise none. */
    public static long between(int from, int to) {
        return BETWEEN[(from << 6 | to) & 4095];
    }

    /** Returns the whole line through two squares; none if they share no line. */
    public static long line(int from, int to) {
        return LINE[(from << 6 | to) & 4095];
    }

    private static void fillSteps(int square) {
        for (int direction = 0; direction < 8; direction++) {
            KNIGHT[square] |= step(square, KNIGHT_STEPS[direction], 1);
            KING[square] |= step(square, DIRECTIONS[direction], 1);
            for (int distance = 1; distance < 8; distance++) {
                RAYS[direction * 64 + square] |= step(square, DIRECTIONS[direction], distance);
            }
        }
        PAWN[square] = step(square, DIRECTIONS[2], 1) | step(square, DIRECTIONS[3], 1);
        PAWN[64 + square] = step(square, DIRECTIONS[6], 1) | step(square, DIRECTIONS[7], 1);
        DIAGONALS[square] = bothWays(2, square);
        DIAGONALS[64 + square] = bothWays(3, square);
        BISHOP_RAYS[square] = bothWays(2, square) | bothWays(3, square);
        ROOK_RAYS[square] = bothWays(0, square) | bothWays(1, square);
    }

    private static long step(int square, int[] direction, int distance) {
        int file = (square & 7) + direction[0] * distance;
        int rank = (square >> 3) + direction[1] * distance;
        return ((file | rank) & ~7) == 0 ? 1L << (rank * 8 + file) : 0;
    }

    private static long bothWays(int direction, int square) {
        return RAYS[direction * 64 + square] | RAYS[(direction ^ 4) * 64 + square];
    }

    private static void fillLines(int from) {
        for (int direction = 0; direction < 8; direction++) {
            long ray = RAYS[direction * 64 + from];
            for (long rest = ray; rest != 0; rest &= rest - 1) {
                int to = Bitboards.first(rest);
                BETWEEN[from * 64 + to] = ray & RAYS[(direction ^ 4) * 64 + to];
                LINE[from * 64 + to] = bothWays(direction, from) | 1L << from;
            }
        }
    }

    /** Fills the table of one slider, which moves both ways along the given direction and the next. */
    private static int fillSlides(int square, int direction, int at, long magic, int offset) {
        long edges = (Bitboards.BACK_RANKS & ~Bitboards.rankOf(square))
                | ((Bitboards.FILE_A | Bitboards.FILE_H) & ~Bitboards.fileOf(square));
        long firstMask = bothWays(direction, square) & ~edges;
        long secondMask = bothWays(direction + 1, square) & ~edges;
        int bits = Long.bitCount(firstMask | secondMask);
        MASKS[at] = firstMask | secondMask;
        MULTIPLIERS[at] = magic;
        PLACES[at] = (long) offset << 6 | 64 - bits;
        Line first = new Line(square, direction, firstMask);
        Line second = new Line(square, direction + 1, secondMask);
        first.combine(second, magic, 64 - bits, SLIDES, offset);
        return offset + (1 << bits);
    }

    /**
     * Every blocker set on one line, with the attacks that it leaves. The hot loop lives here because the JIT's code
     * for a class runs slowly until that class has been initialised.
     */
    private static final class Line {
        private final long[] blockers;
        private final long[] attacks;

        Line(int square, int direction, long mask) {
            blockers = new long[1 << Long.bitCount(mask)];
            attacks = new long[blockers.length];
            long up = RAYS[direction * 64 + square];
            long down = RAYS[(direction + 4) * 64 + square];
            long subset = 0;
            for (int i = 0; i < blockers.length; i++, subset = (subset - mask) & mask) {
                long above = subset & up;
                long nearestBelow = Long.highestOneBit(subset & down | 1);
                blockers[i] = subset;
                attacks[i] = up & (above ^ (above - 1)) | down & -nearestBelow;
            }
        }

        void combine(Line other, long magic, int shift, long[] table, int offset) {
            for (int i = 0; i < blockers.length; i++) {
                for (int j = 0; j < other.blockers.length; j++) {
                    int index = (int) ((blockers[i] | other.blockers[j]) * magic >>> shift);
                    table[offset + index] = attacks[i] | other.attacks[j];
                }
            }
        }
    }
}
