package io.github.plyglass.impl.classical;

import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Spans;
import io.github.plyglass.impl.chess.State;

/** What one side's attacks threaten, and the room that they leave the other. Needs both sides' attacks. */
final class ThreatTerms {
    private static final long THIRD_RANK = 0xff0000L;

    private ThreatTerms() {}

    static int score(State state, SideState us, SideState them) {
        int toMove = 1 ^ state.side() ^ us.side;
        long targets = them.men & ~state.kings();
        long pieces = targets & ~them.pawns;
        long firmlyHeld = them.byPawns | them.byTwo & ~us.byTwo;
        long weak = targets & ~firmlyHeld & us.byAny;
        long hanging = weak & ~them.byAny;
        long majors = targets & state.straightSliders();
        long enPrise = pieces & (hanging | us.byPawns)
                | majors & (us.byKnights | us.byBishops)
                | majors & state.queens() & us.byRooks;

        long empty = ~state.occupied();
        long pushes = Bitboards.push(us.pawns, us.side) & empty;
        pushes |= Bitboards.push(pushes & Spans.relative(THIRD_RANK, us.side), us.side) & empty;
        long safePushes = pushes & ~them.byPawns & (us.byAny | ~them.byAny) & ~Bitboards.BACK_RANKS;

        long byMinors = us.byKnights | us.byBishops;
        long weakPawns = weak & them.pawns;
        int score = us.weighEach(Features.MINOR_THREAT + 5 * toMove, weakPawns & byMinors)
                + us.weighEach(Features.ROOK_THREAT + 5 * toMove, weakPawns & us.byRooks);
        long rookVictims = (weak | state.queens()) & us.byRooks;
        for (long rest = pieces & (us.byPawns | byMinors | rookVictims); rest != 0; rest &= rest - 1) {
            int square = Bitboards.first(rest);
            int victim = 5 * toMove + state.typeAt(square) - 1;
            score += us.weigh(Features.PAWN_THREAT + victim, (int) (us.byPawns >>> square & 1))
                    + us.weigh(Features.MINOR_THREAT + victim, (int) (byMinors >>> square & 1))
                    + us.weigh(Features.ROOK_THREAT + victim, (int) (rookVictims >>> square & 1));
        }
        return score
                + us.weighEach(Features.KING_THREAT, weak & Attacks.king(us.king))
                + us.weighEach(Features.HANGING + 2 * toMove, hanging & them.pawns)
                + us.weighEach(Features.HANGING + 2 * toMove + 1, hanging & pieces)
                + us.weigh(Features.DOUBLE_THREAT + toMove, PieceTerms.any(enPrise & enPrise - 1))
                + us.weighEach(Features.PAWN_PUSH_THREAT, Bitboards.pawnAttacks(safePushes, us.side) & pieces)
                + us.weighEach(Features.RESTRICTED_SQUARE, them.byAny & ~firmlyHeld & us.byAny)
                + us.weighEach(Features.PIN + toMove, state.pinned(them.side) & pieces);
    }
}
