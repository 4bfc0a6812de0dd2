package io.github.plyglass.impl.syzygy;

import io.github.plyglass.impl.chess.Bitboards;

/** The numbers that the format gives to squares and to the placements of a leading group. */
final class SquareCodes {
    static final int KING_PLACEMENTS = 462;

    /** The placements of three men whose first, second or third is the first that is off the diagonal a1-h8. */
    private static final int FIRST_OFF = 6 * 63 * 62;

    private static final int SECOND_OFF = 4 * 28 * 62;
    private static final int THIRD_OFF = 4 * 7 * 28;

    static final int TRIPLE_PLACEMENTS = FIRST_OFF + SECOND_OFF + THIRD_OFF + 4 * 7 * 6;

    /** The triangle a1-d1-d4 in the order of its codes: b1, c1, d1, c2, d2, d3, and then the diagonal. */
    private static final int[] TRIANGLE = {1, 2, 3, 10, 11, 19, 0, 9, 18, 27};

    private static final int[] TRIANGLE_CODE = new int[64];
    private static final int[] BELOW_DIAGONAL_CODE = new int[64];
    private static final short[] KINGS_CODE = new short[TRIANGLE.length * 64];
    private static final int[] COMBINATIONS = new int[Ending.MAX_MEN * 64];

    static {
        for (int code = 0; code < TRIANGLE.length; code++) {
            TRIANGLE_CODE[TRIANGLE[code]] = code;
        }
        for (int square = 0, code = 0; square < 64; square++) {
            BELOW_DIAGONAL_CODE[square] = aboveDiagonal(square) < 0 ? code++ : 0;
        }
        numberKings(true, numberKings(false, 0));
        for (int squares = 0; squares < 64; squares++) {
            COMBINATIONS[squares] = 1;
            for (int men = 1; men < Ending.MAX_MEN && squares > 0; men++) {
                COMBINATIONS[men * 64 + squares] = combinations(squares - 1, men - 1) + combinations(squares - 1, men);
            }
        }
    }

    private SquareCodes() {}

    /** Numbers the placements with both kings on the diagonal, or all the others, and returns the next free code. */
    private static int numberKings(boolean bothOnDiagonal, int firstCode) {
        int code = firstCode;
        for (int first : TRIANGLE) {
            for (int second = 0; second < 64; second++) {
                int height = aboveDiagonal(first) == 0 ? aboveDiagonal(second) : -1;
                if (Bitboards.distance(first, second) > 1 && (bothOnDiagonal ? height == 0 : height < 0)) {
                    KINGS_CODE[TRIANGLE_CODE[first] * 64 + second] = (short) code++;
                }
            }
        }
        return code;
    }

    /** Returns the number of ways to put like men on fewer than 64 squares. */
    static int combinations(int squares, int men) {
        return COMBINATIONS[men * 64 + squares];
    }

    /** Returns how many ranks a square is above the diagonal a1-h8; negative below it. */
    static int aboveDiagonal(int square) {
        return (square >> 3) - (square & 7);
    }

    /** Mirrors a square in the diagonal a1-h8. */
    static int transposed(int square) {
        return (square >> 3 | square << 3) & 63;
    }

    /** Numbers two kings, the first of which is in the triangle. If that is on the diagonal, the second is not above it. */
    static int kings(int first, int second) {
        return KINGS_CODE[TRIANGLE_CODE[first] * 64 + second];
    }

    /** Numbers three men, the first of which is in the triangle. The first that is off the diagonal is below it. */
    static int triple(int first, int second, int third) {
        int secondSkips = second > first ? 1 : 0;
        int thirdSkips = (third > first ? 1 : 0) + (third > second ? 1 : 0);
        if (aboveDiagonal(first) != 0) {
            return (TRIANGLE_CODE[first] * 63 + second - secondSkips) * 62 + third - thirdSkips;
        } else if (aboveDiagonal(second) != 0) {
            return FIRST_OFF + ((first >> 3) * 28 + BELOW_DIAGONAL_CODE[second]) * 62 + third - thirdSkips;
        }
        int pair = (first >> 3) * 7 + (second >> 3) - secondSkips;
        return aboveDiagonal(third) != 0
                ? FIRST_OFF + SECOND_OFF + pair * 28 + BELOW_DIAGONAL_CODE[third]
                : FIRST_OFF + SECOND_OFF + THIRD_OFF + pair * 6 + (third >> 3) - thirdSkips;
    }

    /** Returns how many files a square is from the nearer edge of the board. */
    static int fileFromEdge(int square) {
        return Math.min(square & 7, ~square & 7);
    }

    /** Numbers a pawn's square from 47 down: a2, h2, a3, h3 and so on to d7, e7. The pawn with the highest code leads. */
    static int pawn(int square) {
        return 47 - 12 * fileFromEdge(square) - 2 * ((square >> 3) - 1) - (square >> 2 & 1);
    }

    /** Returns the square of the leading pawn among some, once their squares are mirrored by an exclusive or. */
    static int leadingPawn(long pawns, int mirror) {
        int leader = Bitboards.first(pawns) ^ mirror;
        for (long rest = pawns & pawns - 1; rest != 0; rest &= rest - 1) {
            int square = Bitboards.first(rest) ^ mirror;
            leader = pawn(square) > pawn(leader) ? square : leader;
        }
        return leader;
    }
}
