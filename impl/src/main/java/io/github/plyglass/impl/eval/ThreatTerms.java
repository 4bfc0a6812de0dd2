package io.github.plyglass.impl.eval;

import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Spans;
import io.github.plyglass.impl.chess.State;

/** What one side's attacks threaten, and the room that they leave the other. Needs both sides' attacks. */
final class ThreatTerms {
    private static final long OWN_CENTRE = 0x000000003c3c3c00L;
    private static final long THIRD_RANK = 0xff0000L;

    private ThreatTerms() {}

    static int score(State state, Army us, Army them) {
        int toMove = 1 ^ state.side() ^ us.side;
        long targets = them.men & ~state.kings();
        long pieces = targets & ~them.pawns;
        long firmlyHeld = them.byPawns | them.byTwo & ~us.byTwo;
        long weak = targets & ~firmlyHeld & us.byAny;
        long hanging = weak & ~them.byAny;

        long empty = ~state.occupied();
        long pushes = Bitboards.push(us.pawns, us.side) & empty;
        pushes |= Bitboards.push(pushes & Spans.relative(THIRD_RANK, us.side), us.side) & empty;
        long safePushes = pushes & ~them.byPawns & (us.byAny | ~them.byAny) & ~Bitboards.BACK_RANKS;

        return byVictim(state, us, Features.PAWN_THREAT + 5 * toMove, pieces & us.byPawns)
                + byVictim(
                        state, us, Features.MINOR_THREAT + 5 * toMove, (pieces | weak) & (us.byKnights | us.byBishops))
                + byVictim(state, us, Features.ROOK_THREAT + 5 * toMove, (weak | targets & state.queens()) & us.byRooks)
                + us.weighEach(Features.KING_THREAT, weak & Attacks.king(us.king))
                + us.weighEach(Features.HANGING + 2 * toMove, hanging & them.pawns)
                + us.weighEach(Features.HANGING + 2 * toMove + 1, hanging & pieces)
                + us.weighEach(Features.PAWN_PUSH_THREAT, Bitboards.pawnAttacks(safePushes, us.side) & pieces)
                + us.weighEach(Features.RESTRICTED_SQUARE, them.byAny & ~firmlyHeld & us.byAny)
                + space(us, them);
    }

    private static int byVictim(State state, Army us, int feature, long victims) {
        int score = 0;
        for (long rest = victims; rest != 0; rest &= rest - 1) {
            score += us.weigh(feature + state.typeAt(Bitboards.first(rest)) - 1);
        }
        return score;
    }

    /** Counts the safe central squares behind the pawns. */
    private static int space(Army us, Army them) {
        long safe = Spans.relative(OWN_CENTRE, us.side) & ~us.pawns & ~them.byPawns;
        return us.weighEach(Features.SPACE, safe & Spans.ahead(us.pawns, them.side));
    }
}
