package io.github.plyglass.impl.alphabeta;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Pieces.BISHOP;
import static io.github.plyglass.impl.chess.Pieces.KING;
import static io.github.plyglass.impl.chess.Pieces.KNIGHT;
import static io.github.plyglass.impl.chess.Pieces.PAWN;
import static io.github.plyglass.impl.chess.Pieces.QUEEN;
import static io.github.plyglass.impl.chess.Pieces.ROOK;

import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Checks;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.chess.Threats;

/**
 * What the board says about a quiet move, which the histories know only from other positions. A man in danger should leave,
 * and none should walk into it. A check is worth a try, and so is a move that makes a threat or meets one.
 */
final class QuietHints {
    /** By type of man, how bad it is to put it where it can be won. */
    private static final int[] RISKS = {0, 1, 5, 5, 6, 7, 0, 0};

    /** By type of man, the squares where it can be won, and the safe ones from which it attacks or guards what matters. */
    private final long[] unsafe = new long[8];

    private final long[] useful = new long[8];

    /** The squares that the side to move attacks, and those that it attacks with two men. */
    private long covered;

    private long coveredTwice;

    /** Its men that a lesser one attacks, and those together with the ones that are attacked and not guarded. */
    private long outranked;

    private long endangered;

    /** Looks at a position, given the squares that the other side attacks. */
    void survey(State state, long threats) {
        findCover(state);
        findDangers(state, threats);
        findUses(state, (state.enemy() & ~threats | state.own() & threats & ~covered) & ~state.kings());
    }

    private void findCover(State state) {
        long own = state.own();
        covered = Attacks.king(state.ownKing());
        coveredTwice = 0;
        cover(Bitboards.captureWest(state.pawns() & own, state.side()));
        cover(Bitboards.captureEast(state.pawns() & own, state.side()));
        for (long rest = state.knights() & own; rest != 0; rest &= rest - 1) {
            cover(Attacks.knight(first(rest)));
        }
        for (long rest = state.diagonalSliders() & own; rest != 0; rest &= rest - 1) {
            cover(Attacks.bishop(first(rest), state.occupied()));
        }
        for (long rest = state.straightSliders() & own; rest != 0; rest &= rest - 1) {
            cover(Attacks.rook(first(rest), state.occupied()));
        }
    }

    private void cover(long squares) {
        coveredTwice |= covered & squares;
        covered |= squares;
    }

    private void findDangers(State state, long threats) {
        long enemy = state.enemy();
        long byPawns = Bitboards.pawnAttacks(state.pawns() & enemy, state.side() ^ 1);
        long byMinors = byPawns
                | Threats.byKnights(state.knights() & enemy)
                | Threats.byBishops(state.bishops() & enemy, state.occupied());
        long byRooks = byMinors | Threats.byRooks(state.rooks() & enemy, state.occupied());

        // A piece itself covers the square that it goes to, and a pawn does not.
        long unsupported = threats & ~coveredTwice;
        unsafe[PAWN] = threats & ~covered;
        unsafe[KNIGHT] = unsupported | byPawns;
        unsafe[BISHOP] = unsupported | byPawns;
        unsafe[ROOK] = unsupported | byMinors;
        unsafe[QUEEN] = unsupported | byRooks;

        outranked = (state.knights() | state.bishops()) & byPawns | state.rooks() & byMinors | state.queens() & byRooks;
        endangered = outranked | unsafe[PAWN] & ~state.kings();
    }

    /** A man is of use where it reaches a loose one, of either side, or an enemy worth more than itself. */
    private void findUses(State state, long loose) {
        long occupied = state.occupied();
        long pieces = state.enemy() & ~state.pawns() & ~state.kings();
        long heavy = pieces & state.straightSliders();
        long diagonals = Threats.byBishops(loose, occupied);
        long straights = Threats.byRooks(loose, occupied);
        useful[PAWN] = Bitboards.pawnAttacks(loose | pieces, state.side() ^ 1) & ~unsafe[PAWN];
        useful[KNIGHT] = Threats.byKnights(loose | heavy) & ~unsafe[KNIGHT];
        useful[BISHOP] = (diagonals | Threats.byBishops(heavy, occupied)) & ~unsafe[BISHOP];
        useful[ROOK] = (straights | Threats.byRooks(heavy & state.queens(), occupied)) & ~unsafe[ROOK];
        useful[QUEEN] = (diagonals | straights) & ~unsafe[QUEEN];
        useful[KING] = Bitboards.around(loose);
    }

    /** Returns what to add to a move's histories. */
    int bonus(State state, Checks checks, int move, Margins margins) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int type = state.typeAt(from);
        return bit(endangered, from) * margins.escapeBonus
                + bit(outranked, from) * margins.outrankedBonus
                + bit(useful[type], to) * margins.usefulBonus
                + bit(checks.squaresFor(type), to) * margins.checkBonus
                - bit(unsafe[type], to) * RISKS[type] * margins.riskPenalty;
    }

    private static int bit(long squares, int square) {
        return (int) (squares >>> square) & 1;
    }
}
