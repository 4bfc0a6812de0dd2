package io.github.plyglass.impl.eval;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;

import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Spans;
import io.github.plyglass.impl.chess.State;

/** Pawn structure, passed pawns and the king's shelter. Most of it depends on the pawns and kings alone, and is cached. */
final class PawnTerms {
    private PawnTerms() {}

    /** Returns the pawns that no enemy pawn can stop, and that have no own pawn ahead. */
    static long passers(Army us, Army them) {
        long guarded = Spans.ahead(them.pawns | Spans.beside(them.pawns) | us.pawns, them.side);
        return us.pawns & ~guarded;
    }

    /** Returns the part of the score that depends on the pawns and kings alone. */
    static int structure(Army us, Army them) {
        long opposed = Spans.ahead(them.pawns, them.side);
        long supportable = Spans.beside(us.pawns | Spans.ahead(us.pawns, us.side));
        long isolated = us.pawns & ~supportable & ~Spans.beside(Spans.ahead(us.pawns, them.side));
        long backward = us.pawns & ~supportable & ~isolated & Bitboards.push(them.byPawns | them.pawns, them.side);

        int score = us.weighEach(Features.MATERIAL, us.pawns)
                + us.weigh(Features.PLACEMENT + 5 * 64 + (us.king ^ us.flip))
                + us.weighEach(Features.DOUBLED_PAWN, us.pawns & Spans.ahead(us.pawns, us.side))
                + us.weighEach(Features.ISOLATED_PAWN, isolated & opposed)
                + us.weighEach(Features.ISOLATED_PAWN + 1, isolated & ~opposed)
                + us.weighEach(Features.BACKWARD_PAWN, backward & opposed)
                + us.weighEach(Features.BACKWARD_PAWN + 1, backward & ~opposed);
        for (long rest = us.pawns; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            score += us.weigh(Features.PLACEMENT + (square ^ us.flip))
                    + us.weigh(Features.DEFENDED_PAWN + us.rank(square), (int) (us.byPawns >>> square & 1))
                    + us.weigh(Features.PHALANX_PAWN + us.rank(square), (int) (Spans.beside(us.pawns) >>> square & 1));
        }
        for (long rest = passers(us, them); rest != 0; rest &= rest - 1) {
            int square = first(rest);
            int rank = us.rank(square);
            int stop = square + Bitboards.forward(us.side);
            score += us.weigh(Features.PASSED_PAWN + rank)
                    + us.weigh(Features.PASSER_DEFENDED + rank, (int) (us.byPawns >>> square & 1))
                    + us.weigh(Features.PASSER_OWN_KING + rank, Math.min(Bitboards.distance(us.king, stop), 5))
                    + us.weigh(Features.PASSER_ENEMY_KING + rank, Math.min(Bitboards.distance(them.king, stop), 5));
        }
        return score + shelter(us, them);
    }

    private static int shelter(Army us, Army them) {
        // Seen from White's side, the nearest pawn is the lowest bit.
        long notBehind = -1L << (8 * us.rank(us.king));
        long ours = Spans.relative(us.pawns, us.side) & notBehind;
        long theirs = Spans.relative(them.pawns, us.side) & notBehind;
        int centre = Math.max(1, Math.min(6, us.king & 7));
        int score = 0;
        for (int file = centre - 1; file <= centre + 1; file++) {
            int shield = first(ours & Bitboards.fileOf(file)) >> 3 & 7;
            int storm = first(theirs & Bitboards.fileOf(file)) >> 3 & 7;
            boolean blocked = shield != 0 && storm == shield + 1;
            score += us.weigh(Features.SHELTER + (file == (us.king & 7) ? 0 : 8) + shield)
                    + us.weigh(Features.STORM + (blocked ? 8 : 0) + storm);
        }
        return score;
    }

    /** Returns what the pieces add to or take from the passed pawns that have left their first three ranks. */
    static int passerPaths(State state, Army us, Army them, long passers) {
        int score = 0;
        for (long rest = passers & us.men & Spans.relative(-1L << 24, us.side); rest != 0; rest &= rest - 1) {
            int square = first(rest);
            int rank = us.rank(square);
            int stop = square + Bitboards.forward(us.side);
            long path = Spans.ahead(rest & -rest, us.side);
            if (has(state.occupied(), stop)) {
                score += us.weigh(Features.PASSER_BLOCKED + rank);
            } else if ((path & (them.byAny | them.men)) == 0) {
                score += us.weigh(Features.PASSER_SAFE_PATH + rank);
            } else if (!has(them.byAny & ~us.byAny, stop)) {
                score += us.weigh(Features.PASSER_SAFE_STEP + rank);
            }
            if (them.men == (them.pawns | 1L << them.king) && (path & state.occupied()) == 0) {
                int queening = (square & 7) + (us.side == Pieces.WHITE ? 56 : 0);
                int headStart = state.side() == them.side ? 1 : 0;
                boolean outruns = Bitboards.distance(them.king, queening) - headStart > 7 - rank;
                score += us.weigh(Features.PASSER_UNSTOPPABLE, outruns ? 1 : 0);
            }
        }
        return score;
    }
}
