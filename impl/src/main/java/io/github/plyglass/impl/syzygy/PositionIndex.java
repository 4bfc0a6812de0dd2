package io.github.plyglass.impl.syzygy;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.syzygy.DamagedTableException.require;
import static io.github.plyglass.impl.syzygy.SquareCodes.aboveDiagonal;
import static io.github.plyglass.impl.syzygy.SquareCodes.combinations;
import static io.github.plyglass.impl.syzygy.SquareCodes.transposed;

import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Placement;
import java.util.Arrays;

/** Numbers the positions of one section of a file. The package's page explains the groups and their digits. */
final class PositionIndex {
    /** Added to a piece type for the side that the file's name gives second. */
    static final int SECOND_SIDE = 8;

    /** Mirrors of the board, as numbers to combine with a square by exclusive or. */
    static final int FLIP_RANKS = 56;

    private static final int FLIP_FILES = 7;
    private static final String PART = "list of men";

    /** The kinds of men, in the section's order, with each kind once. */
    private final int[] kinds;

    /** How many of the kinds form the leading group: 1 for pawns, 2 for the kings, or 3. */
    private final int leadingKinds;

    /** By kind: what its group's number is multiplied by. That of the leading group is first. */
    private final long[] weights;

    /** By the leading pawn's rank, from the second: the number of placements with it on a lower one. */
    private final int[] pawnRankStarts = new int[7];

    private final long size;

    /**
     * Creates the index that a header describes.
     *
     * @param men the section's list of men
     * @param pawnFile the leading pawn's file, if there are pawns
     * @param leadingDigit which digit the leading group is
     * @param pawnDigit which digit the other side's pawns are, if both sides have some
     */
    PositionIndex(Ending ending, int[] men, int pawnFile, int leadingDigit, int pawnDigit) {
        kinds = kindsOf(ending, men);
        int sidesWithPawns = ending.sidesWithPawns();
        leadingKinds = sidesWithPawns > 0 ? 1 : ending.hasLoneMan() ? 3 : 2;
        for (int i = 0; i < Math.max(leadingKinds, sidesWithPawns); i++) {
            require(sidesWithPawns > 0 ? (kinds[i] & 7) == Pieces.PAWN : count(ending, kinds[i]) == 1, PART);
        }
        long[] bases = bases(ending, pawnFile);

        int groups = kinds.length - leadingKinds + 1;
        require(
                leadingDigit < groups && (sidesWithPawns < 2 || (pawnDigit < groups && pawnDigit != leadingDigit)),
                PART);
        weights = new long[kinds.length];
        long weight = 1;
        int nextPlain = Math.max(leadingKinds, sidesWithPawns);
        for (int digit = 0; digit < groups; digit++) {
            int group = digit == leadingDigit ? 0 : sidesWithPawns == 2 && digit == pawnDigit ? 1 : nextPlain++;
            weights[group] = weight;
            weight *= bases[group];
        }
        size = weight;
    }

    /** Checks that a list has exactly the ending's men, with like ones together. */
    private static int[] kindsOf(Ending ending, int[] men) {
        int[] kinds = new int[men.length];
        int found = 0;
        int seen = 0;
        for (int at = 0; at < men.length; ) {
            int kind = men[at];
            require((kind & 7) >= Pieces.PAWN && (kind & 7) <= Pieces.KING && (seen & 1 << kind) == 0, PART);
            int start = at;
            while (at < men.length && men[at] == kind) {
                at++;
            }
            require(at - start == count(ending, kind), PART);
            seen |= 1 << kind;
            kinds[found++] = kind;
        }
        return Arrays.copyOf(kinds, found);
    }

    private static int count(Ending ending, int kind) {
        return ending.count(kind / SECOND_SIDE, kind & 7);
    }

    /** Returns the number of placements of each group. */
    private long[] bases(Ending ending, int pawnFile) {
        long[] bases = new long[kinds.length];
        int placed = leadingKinds;
        if (leadingKinds == 1) {
            placed = count(ending, kinds[0]);
            for (int rank = 1; rank <= 6; rank++) {
                int lowerSquares = SquareCodes.pawn(8 * rank + pawnFile);
                pawnRankStarts[rank] = pawnRankStarts[rank - 1] + combinations(lowerSquares, placed - 1);
            }
            bases[0] = pawnRankStarts[6];
        } else {
            bases[0] = leadingKinds == 2 ? SquareCodes.KING_PLACEMENTS : SquareCodes.TRIPLE_PLACEMENTS;
        }
        for (int i = leadingKinds; i < kinds.length; i++) {
            int men = count(ending, kinds[i]);
            bases[i] = combinations(((kinds[i] & 7) == Pieces.PAWN ? 48 : 64) - placed, men);
            placed += men;
        }
        return bases;
    }

    /** Returns the number of indices. */
    long size() {
        return size;
    }

    int leadingKind() {
        return kinds[0];
    }

    /** Returns the squares of the first kind of man, given those of the side that the file names first. */
    long leaders(Placement men, long firstSide) {
        return squares(men, firstSide, 0);
    }

    private long squares(Placement men, long firstSide, int kindIndex) {
        int kind = kinds[kindIndex];
        return men.ofType(kind & 7) & (kind < SECOND_SIDE ? firstSide : ~firstSide);
    }

    /** Returns the index of a position without pawns, given the squares of the side that the file names first. */
    long ofPieces(Placement men, long firstSide) {
        int a = first(squares(men, firstSide, 0));
        int mirror = ((a & 4) == 0 ? 0 : FLIP_FILES) | ((a & 32) == 0 ? 0 : FLIP_RANKS);
        a ^= mirror;
        int b = first(squares(men, firstSide, 1)) ^ mirror;
        int c = leadingKinds == 3 ? first(squares(men, firstSide, 2)) ^ mirror : b;

        boolean transposes = aboveDiagonal(aboveDiagonal(a) != 0 ? a : aboveDiagonal(b) != 0 ? b : c) > 0;
        if (transposes) {
            a = transposed(a);
            b = transposed(b);
            c = transposed(c);
        }
        int leading = leadingKinds == 3 ? SquareCodes.triple(a, b, c) : SquareCodes.kings(a, b);
        return leading * weights[0] + others(men, firstSide, mirror, transposes, 1L << a | 1L << b | 1L << c);
    }

    /**
     * Returns the index of a position with pawns.
     *
     * @param flip {@link #FLIP_RANKS} if the side that the file names first is Black, and otherwise 0
     * @param leader the leading pawn's square, after that flip
     */
    long ofPawns(Placement men, long firstSide, int flip, int leader) {
        int mirror = flip | ((leader & 4) == 0 ? 0 : FLIP_FILES);
        long placed = 0;
        long codes = 0;
        for (long rest = leaders(men, firstSide); rest != 0; rest &= rest - 1) {
            int square = first(rest) ^ mirror;
            placed |= 1L << square;
            codes |= 1L << SquareCodes.pawn(square);
        }
        long leading = pawnRankStarts[(leader >> 3) - 1] + combination(codes ^ Long.highestOneBit(codes), 0);
        return leading * weights[0] + others(men, firstSide, mirror, false, placed);
    }

    /** Returns what the groups after the leading one add to an index. */
    private long others(Placement men, long firstSide, int mirror, boolean transposes, long leadingSquares) {
        long index = 0;
        long placed = leadingSquares;
        for (int i = leadingKinds; i < kinds.length; i++) {
            long group = 0;
            for (long rest = squares(men, firstSide, i); rest != 0; rest &= rest - 1) {
                int square = first(rest) ^ mirror;
                group |= 1L << (transposes ? transposed(square) : square);
            }
            long firstRank = (kinds[i] & 7) == Pieces.PAWN ? 0xff : 0;
            index += combination(group, placed | firstRank) * weights[i];
            placed |= group;
        }
        return index;
    }

    /** Numbers a set of squares among all the sets of its size that avoid some others. */
    private static long combination(long squares, long avoided) {
        long number = 0;
        int men = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            int freeBelow = Long.bitCount(~avoided & ~rest & rest - 1);
            number += combinations(freeBelow, ++men);
        }
        return number;
    }
}
