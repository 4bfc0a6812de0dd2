package io.github.plyglass.impl.classical;

import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Spans;
import io.github.plyglass.impl.chess.State;

/** The attack on a king. One attacker is harmless and three are deadly, so the danger is summed and then squared. */
public final class KingDanger {
    /** The middlegame bonus is the square of the danger over this; the endgame bonus is the danger itself, of either sign. */
    public static final int SQUARE_DIVISOR = 512;

    /** The danger is cut to this, so that no material can overflow a score. */
    public static final int LIMIT = 1000;

    /** White's first five ranks. */
    private static final long OWN_CAMP = 0xffffffffffL;

    private KingDanger() {}

    /** Returns the bonus for the attacker. Needs both sides' attacks. */
    static int score(State state, SideState us, SideState them) {
        long kingRing = Attacks.king(them.king);
        long weak = us.byAny & ~them.byTwo & (~them.byAny | kingRing | them.byQueens);
        long safe = ~us.men & (~them.byAny | weak & us.byTwo);
        long diagonals = Attacks.bishop(them.king, state.occupied());
        long straights = Attacks.rook(them.king, state.occupied());
        long knightChecks = Attacks.knight(them.king) & us.byKnights;
        long bishopChecks = diagonals & us.byBishops;
        long rookChecks = straights & us.byRooks;
        long queenChecks = (diagonals | straights) & us.byQueens;
        long wing = Spans.relative(Bitboards.KINGSIDE & OWN_CAMP, them.side) >>> (them.flip & 4);

        int danger = us.weigh(Features.FIRST_DANGER)
                + us.weighEach(Features.DANGER_ATTACK, them.kingZone & us.byKnights)
                + us.weighEach(Features.DANGER_ATTACK + 1, them.kingZone & us.byBishops)
                + us.weighEach(Features.DANGER_ATTACK + 2, them.kingZone & us.byRooks)
                + us.weighEach(Features.DANGER_ATTACK + 3, them.kingZone & us.byQueens)
                + us.weighEach(Features.DANGER_SAFE_CHECK, knightChecks & safe)
                + us.weighEach(Features.DANGER_SAFE_CHECK + 1, bishopChecks & safe)
                + us.weighEach(Features.DANGER_SAFE_CHECK + 2, rookChecks & safe)
                + us.weighEach(Features.DANGER_SAFE_CHECK + 3, queenChecks & safe)
                + us.weighEach(
                        Features.DANGER_UNSAFE_CHECK, (knightChecks | bishopChecks | rookChecks) & ~safe & ~us.men)
                + us.weighEach(Features.DANGER_WEAK_SQUARE, weak & them.kingZone)
                + us.weighEach(Features.DANGER_DEFENDER, kingRing & (them.byKnights | them.byBishops))
                + us.weighEach(Features.DANGER_SHIELD, kingRing & them.pawns)
                + us.weighEach(Features.DANGER_PAWN_ATTACK, them.kingZone & us.byPawns)
                + us.weighEach(Features.DANGER_WING, wing & us.byAny)
                + us.weighEach(Features.DANGER_WING + 1, wing & us.byTwo)
                + us.weighEach(Features.DANGER_WING + 2, wing & them.byAny)
                + us.weigh(Features.DANGER_TO_MOVE, 1 ^ state.side() ^ us.side)
                + us.weigh(Features.DANGER_NO_QUEEN, 1 - PieceTerms.any(state.queens() & us.men));
        return bonus(danger);
    }

    static int bonus(int danger) {
        int middlegame = Math.max(0, Math.min(LIMIT, Tapered.middlegame(danger)));
        int endgame = Math.max(-LIMIT, Math.min(LIMIT, Tapered.endgame(danger)));
        return Tapered.of(middlegame * middlegame / SQUARE_DIVISOR, endgame);
    }
}
