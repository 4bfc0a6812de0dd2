package io.github.plyglass.impl.chess;

/** Static exchange evaluation: what a move wins when both sides go on capturing on its square, cheapest piece first. */
public final class Exchange {
    private Exchange() {}

    /** Returns the material won, in centipawns. */
    public static int value(State state, int move) {
        // Every outcome is a whole number of pawns, so a bisection over the one algorithm finds it.
        int pawn = Pieces.value(Pieces.PAWN);
        int reached = -10;
        int missed = 18;
        while (missed - reached > 1) {
            int middle = (reached + missed) >> 1;
            if (atLeast(state, move, middle * pawn)) {
                reached = middle;
            } else {
                missed = middle;
            }
        }
        return reached * pawn;
    }

    /** Tells whether a move wins at least the threshold. It stops as soon as that is settled. */
    public static boolean atLeast(State state, int move, int threshold) {
        if (Moves.kind(move) == Moves.CASTLING) {
            return threshold <= 0;
        }
        int from = Moves.from(move);
        int to = Moves.to(move);
        int exposed = Pieces.value(state.typeAt(from));
        int surplus = Pieces.value(state.capturedBy(move)) - threshold;
        if (Moves.isPromotion(move)) {
            surplus += Pieces.value(Moves.promoted(move)) - exposed;
            exposed = Pieces.value(Moves.promoted(move));
        }
        if (surplus < 0 || surplus >= exposed) {
            return surplus >= 0;
        }
        long occupied = state.occupied() ^ 1L << from;
        if (Moves.kind(move) == Moves.EN_PASSANT) {
            occupied ^= 1L << (to ^ 8);
        }
        return survivesRecaptures(state, to, occupied, surplus - exposed);
    }

    /** {@code balance} is the surplus of the side that captured last, should it lose the capturing piece. */
    private static boolean survivesRecaptures(State state, int square, long standing, int balance) {
        long occupied = standing;
        long attackers = state.attackers(square, occupied) & occupied;
        long turn = state.enemy();
        boolean moverWins = true;
        int margin = balance;
        for (long candidates = attackers & turn; candidates != 0; candidates = attackers & turn) {
            int cheapest = cheapest(state, candidates);
            int type = state.typeAt(cheapest);
            if (type == Pieces.KING) {
                return (attackers & ~turn) != 0 ? moverWins : !moverWins;
            }
            moverWins = !moverWins;
            margin = -margin - 1 - Pieces.value(type);
            if (margin >= 0) {
                break;
            }
            occupied ^= 1L << cheapest;
            attackers |= Attacks.bishop(square, occupied) & state.diagonalSliders()
                    | Attacks.rook(square, occupied) & state.straightSliders();
            attackers &= occupied;
            turn = ~turn;
        }
        return moverWins;
    }

    /** Types rise in value, so the least is found bit by bit, with no branch to mispredict. */
    private static int cheapest(State state, long men) {
        return Bitboards.first(preferClear(preferClear(preferClear(men, state.plane2), state.plane1), state.plane0));
    }

    /** Returns those of the men that are not in a plane, or all of them if each is. */
    private static long preferClear(long men, long plane) {
        long clear = men & ~plane;
        return clear | men & ~((clear | -clear) >> 63);
    }
}
