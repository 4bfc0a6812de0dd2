package io.github.plyglass.impl.endings;

import static io.github.plyglass.impl.chess.Bitboards.distance;
import static io.github.plyglass.impl.chess.Bitboards.first;
import static java.lang.Long.bitCount;

import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Material;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;

/** Endings against a lone king: which are won or drawn for certain, and how to make progress in the won ones. */
public final class LoneKing {
    /** Stands for a position that has no rule of its own. */
    public static final int UNKNOWN = Integer.MIN_VALUE;

    /** Added to the material in an ending that is won by force, so that the search steers into it. */
    private static final int WON = 1200;

    private LoneKing() {}

    /** Works out the tables now, and not in the middle of a search. */
    public static void load() {
        KingAndPawn.load();
    }

    /** Tells whether either side has nothing but its king. */
    public static boolean isOn(State state) {
        return !Bitboards.several(state.own()) || !Bitboards.several(state.enemy());
    }

    /** Returns the score for White, or {@link #UNKNOWN}. */
    public static int score(State state) {
        if (!isOn(state)) {
            return UNKNOWN;
        }
        int strong = Bitboards.several(state.ofSide(Pieces.BLACK)) ? Pieces.BLACK : Pieces.WHITE;
        int score = state.side() != strong && drawsAtOnce(state, strong) ? 0 : score(state, strong);
        return score == UNKNOWN || strong == Pieces.WHITE ? score : -score;
    }

    /** Tells whether the lone king, which is to move, is stalemated or can take a man and leave too little to mate. */
    private static boolean drawsAtOnce(State state, int strong) {
        long men = state.ofSide(strong) & ~state.kings();
        long occupied = state.occupied() & ~state.own();
        boolean canMove = false;
        for (long steps = Attacks.king(state.ownKing()); steps != 0; steps &= steps - 1) {
            long step = steps & -steps;
            if ((state.attackers(first(step), occupied) & state.enemy()) == 0) {
                if ((men & step) != 0 && cannotForceMate(state, men & ~step)) {
                    return true;
                }
                canMove = true;
            }
        }
        return !canMove && !state.inCheck();
    }

    private static boolean cannotForceMate(State state, long men) {
        boolean onOneColour = (men & Bitboards.LIGHT_SQUARES) == 0 || (men & ~Bitboards.LIGHT_SQUARES) == 0;
        return (men & ~state.knights()) == 0 ? bitCount(men) < 3 : (men & ~state.bishops()) == 0 && onOneColour;
    }

    private static int score(State state, int strong) {
        int king = state.king(strong);
        int lone = state.king(strong ^ 1);
        long pawns = state.pawns();
        long bishops = state.bishops();
        boolean bishopsOfBothColours =
                (bishops & Bitboards.LIGHT_SQUARES) != 0 && (bishops & ~Bitboards.LIGHT_SQUARES) != 0;
        int won = WON
                + 100 * (Material.pieceUnits(state, strong) + bitCount(pawns))
                + 12 * (7 - distance(king, lone))
                + 10 * ranks(pawns, strong);
        if (state.straightSliders() != 0 || bishopsOfBothColours) {
            return won + 20 * fromCentre(lone);
        } else if (bishops != 0 && state.knights() != 0) {
            // Mate is possible only in a corner of the bishop's colour, and a knight far away never comes in time.
            int square = (bishops & Bitboards.LIGHT_SQUARES) != 0 ? lone ^ 7 : lone;
            int nearCorner = Math.abs(7 - (square & 7) - (square >> 3));
            return won + 70 * nearCorner + 8 * fromCentre(lone) - 8 * distances(state.knights(), lone);
        } else if (pawns == 0) {
            return cannotForceMate(state, bishops | state.knights()) ? 0 : UNKNOWN;
        } else if (bitCount(state.occupied()) == 3) {
            boolean wins = KingAndPawn.wins(strong, king, first(pawns), lone, state.side() == strong);
            return wins ? WON / 2 + 40 * ranks(pawns, strong) - 4 * distance(king, first(pawns)) : 0;
        }
        return isFortress(state, strong, lone) ? 0 : UNKNOWN;
    }

    /** Rook pawns cannot drive a king from their corner unless a bishop controls it. */
    private static boolean isFortress(State state, int strong, int lone) {
        long pawns = state.pawns();
        boolean onOneEdge = (pawns & ~Bitboards.FILE_A) == 0 || (pawns & ~Bitboards.FILE_H) == 0;
        int corner = (first(pawns) & 7) + (strong == Pieces.WHITE ? 56 : 0);
        long cornerColour =
                Bitboards.has(Bitboards.LIGHT_SQUARES, corner) ? Bitboards.LIGHT_SQUARES : ~Bitboards.LIGHT_SQUARES;
        return onOneEdge && (state.knights() | state.bishops() & cornerColour) == 0 && distance(lone, corner) <= 1;
    }

    private static int fromCentre(int square) {
        return (Math.abs(2 * (square & 7) - 7) + Math.abs(2 * (square >> 3) - 7)) / 2;
    }

    private static int distances(long men, int square) {
        int distances = 0;
        for (long rest = men; rest != 0; rest &= rest - 1) {
            distances += distance(first(rest), square);
        }
        return distances;
    }

    /** Returns the sum of some pawns' ranks, counted from their side. */
    private static int ranks(long pawns, int side) {
        int ranks = 0;
        for (long rest = pawns; rest != 0; rest &= rest - 1) {
            ranks += (first(rest) ^ 56 * side) >> 3;
        }
        return ranks;
    }
}
