package io.github.plyglass.impl.classical;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static java.lang.Long.bitCount;

import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;

/** Scores knights, bishops, rooks and queens one by one, and collects their attacks for the terms that follow. */
final class PieceTerms {
    private PieceTerms() {}

    static int score(State state, SideState us, SideState them, long outposts) {
        long blockedPawns = us.pawns & Bitboards.push(state.occupied() & ~Bitboards.homeRank(us.side), them.side);
        long area = ~(blockedPawns | 1L << us.king | them.byPawns);
        long knights = state.knights() & us.men;
        long bishops = state.bishops() & us.men;
        return knights(us, knights, area)
                + bishops(state, us, bishops, area, blockedPawns)
                + rooks(state, us, them, area)
                + queens(state, us, area)
                + us.weighEach(Features.OUTPOST, knights & outposts & us.byPawns)
                + us.weighEach(Features.OUTPOST + 1, bishops & outposts & us.byPawns)
                + us.weighEach(
                        Features.MINOR_BEHIND_PAWN, (knights | bishops) & Bitboards.push(state.pawns(), them.side));
    }

    private static int knights(SideState us, long knights, long area) {
        int score = 0;
        long all = 0;
        for (long rest = knights; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            long attacks = Attacks.knight(square);
            all |= attacks;
            us.addAttacks(attacks);
            score += us.weighPlacement(Pieces.KNIGHT, square)
                    + us.weigh(Features.KNIGHT_MOBILITY + bitCount(attacks & area));
        }
        us.byKnights = all;
        return score;
    }

    private static int bishops(State state, SideState us, long bishops, long area, long blockedPawns) {
        int score = 0;
        long all = 0;
        long blockers = state.occupied() ^ (state.queens() & us.men);
        for (long rest = bishops; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            long attacks = Attacks.bishop(square, blockers);
            long colour = Bitboards.LIGHT_SQUARES ^ ((Bitboards.LIGHT_SQUARES >>> square & 1) - 1);
            all |= attacks;
            us.addAttacks(attacks);
            score += us.weighPlacement(Pieces.BISHOP, square)
                    + us.weigh(Features.BISHOP_MOBILITY + bitCount(attacks & area))
                    + us.weighEach(Features.BISHOP_PAWNS, us.pawns & colour)
                    + us.weighEach(Features.BISHOP_PAWNS + 1, blockedPawns & colour);
        }
        us.byBishops = all;
        return score;
    }

    private static int rooks(State state, SideState us, SideState them, long area) {
        int score = 0;
        long all = 0;
        long blockers = state.occupied() ^ (state.straightSliders() & us.men);
        for (long rest = state.rooks() & us.men; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            long attacks = Attacks.rook(square, blockers);
            long file = Bitboards.fileOf(square);
            int fromKing = Math.abs((square & 7) - (them.king & 7));
            all |= attacks;
            us.addAttacks(attacks);
            score += us.weighPlacement(Pieces.ROOK, square)
                    + us.weigh(Features.ROOK_MOBILITY + bitCount(attacks & area))
                    + us.weigh(Features.ROOK_FILE + 8 * any(file & them.pawns) + fromKing, 1 - any(file & us.pawns));
        }
        us.byRooks = all;
        return score;
    }

    private static int queens(State state, SideState us, long area) {
        int score = 0;
        long all = 0;
        for (long rest = state.queens() & us.men; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            long attacks = Attacks.bishop(square, state.occupied()) | Attacks.rook(square, state.occupied());
            all |= attacks;
            us.addAttacks(attacks);
            score += us.weighPlacement(Pieces.QUEEN, square)
                    + us.weigh(Features.QUEEN_MOBILITY + bitCount(attacks & area));
        }
        us.byQueens = all;
        return score;
    }

    /** Returns 1 unless the set is empty, without a branch. */
    static int any(long squares) {
        return (int) ((squares | -squares) >>> 63);
    }
}
