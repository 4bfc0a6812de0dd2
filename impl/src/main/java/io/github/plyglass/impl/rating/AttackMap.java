package io.github.plyglass.impl.rating;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;

import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;

/** The squares that one side attacks, as a player sees them at a glance: with no regard for pins or batteries. */
final class AttackMap {
    /** By piece type, in pawns. The king's is only ever an attacker's, and makes it the last to capture. */
    private static final int[] VALUES = {0, 1, 3, 3, 5, 9, 20};

    private final long[] byType = new long[Pieces.KING + 1];
    private long once;
    private long twice;

    void survey(State state, int side) {
        long men = state.ofSide(side);
        long west = Bitboards.captureWest(men & state.pawns(), side);
        long east = Bitboards.captureEast(men & state.pawns(), side);
        byType[Pieces.PAWN] = west | east;
        once = west | east;
        twice = west & east;
        for (int type = Pieces.KNIGHT; type <= Pieces.KING; type++) {
            byType[type] = 0;
            for (long rest = men & state.ofType(type); rest != 0; rest &= rest - 1) {
                long attacks = state.attacksFrom(first(rest));
                byType[type] |= attacks;
                twice |= once & attacks;
                once |= attacks;
            }
        }
    }

    long squares() {
        return once;
    }

    long squaresOf(int type) {
        return byType[type];
    }

    /** Returns 0, 1, or 2 for two and more. */
    int attackers(int square) {
        return (has(once, square) ? 1 : 0) + (has(twice, square) ? 1 : 0);
    }

    /** Returns the type of the cheapest attacker, or {@link Pieces#NONE}. */
    int cheapestAttacker(int square) {
        for (int type = Pieces.PAWN; type <= Pieces.KING; type++) {
            if (has(byType[type], square)) {
                return type;
            }
        }
        return Pieces.NONE;
    }

    /** Returns the pawns that this side seems to win by taking the man on a square. */
    int gain(State state, int square, AttackMap defence) {
        int victim = state.typeAt(square);
        if (!has(once, square) || victim == Pieces.KING) {
            return 0;
        } else if (!has(defence.once, square)) {
            return VALUES[victim];
        }
        int afterRecapture = VALUES[victim] - VALUES[cheapestAttacker(square)];
        if (attackers(square) > defence.attackers(square)) {
            return Math.max(0, Math.min(VALUES[victim], afterRecapture + VALUES[defence.cheapestAttacker(square)]));
        }
        return Math.max(0, afterRecapture);
    }

    /** Returns the most that this side seems to win by taking one of some men, as a class from 0 (nothing) to 5 (a queen). */
    int bestGain(State state, long victims, AttackMap defence) {
        int best = 0;
        for (long rest = victims & once; rest != 0; rest &= rest - 1) {
            best = Math.max(best, gain(state, first(rest), defence));
        }
        return best <= 3 ? best : best <= 5 ? 4 : 5;
    }
}
