package io.github.plyglass.impl.classical;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;

import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.PawnStructure;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Spans;
import io.github.plyglass.impl.chess.State;

/** Pawn structure, passed pawns and the king's shelter. Most of it depends on the pawns and kings alone, and is cached. */
final class PawnTerms {
    private static final long OWN_CENTRE = 0x000000003c3c3c00L;

    private PawnTerms() {}

    /** Returns the pawns that no enemy pawn can stop, and that have no own pawn ahead. */
    static long passers(SideState us, SideState them) {
        return PawnStructure.passed(us.pawns, them.pawns, us.side);
    }

    /** Returns the part of the score that depends on the pawns and kings alone. */
    static int structure(SideState us, SideState them) {
        long opposed = Spans.ahead(them.pawns, them.side);
        long isolated = PawnStructure.isolated(us.pawns);
        long space = Spans.relative(OWN_CENTRE, us.side) & Spans.ahead(us.pawns, them.side) & ~us.pawns & ~them.byPawns;
        long doubled = PawnStructure.doubled(us.pawns, us.side);
        long backward = PawnStructure.backward(us.pawns, them.pawns, us.side);

        int score = us.weigh(Features.SPACE + Long.bitCount(space))
                + us.weighPlacement(Pieces.KING, us.king)
                + us.weigh(Features.KING_FROM_PAWN + stepsToNearest(us.king, us.pawns))
                + us.weigh(Features.KING_FROM_PAWN + 8 + stepsToNearest(us.king, them.pawns & ~them.byPawns))
                + us.weighEach(Features.DOUBLED_PAWN, doubled & ~isolated)
                + us.weighEach(Features.DOUBLED_PAWN + 1, doubled & isolated);
        for (long rest = isolated | backward; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            int weakness = has(isolated, square) ? Features.ISOLATED_PAWN : Features.BACKWARD_PAWN;
            score += us.weigh(weakness + (has(opposed, square) ? 0 : 8) + us.file(square));
        }
        for (long rest = us.pawns; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            score += us.weighPlacement(Pieces.PAWN, square)
                    + us.weigh(Features.DEFENDED_PAWN + us.rank(square), (int) (us.byPawns >>> square & 1))
                    + us.weigh(Features.PHALANX_PAWN + us.rank(square), (int) (Spans.beside(us.pawns) >>> square & 1))
                    + us.weigh(Features.RAMMED_PAWN + us.rank(square), (int) (rammed(us, them) >>> square & 1));
        }
        long passers = passers(us, them);
        return score
                + candidates(us, them, us.pawns & ~opposed & ~passers)
                + passed(us, them, passers)
                + shelter(us, them);
    }

    /** Returns the pawns that stand against an enemy pawn. */
    static long rammed(SideState us, SideState them) {
        return us.pawns & Bitboards.push(them.pawns, them.side);
    }

    private static int stepsToNearest(int king, long pawns) {
        int steps = 8;
        for (long rest = pawns; rest != 0; rest &= rest - 1) {
            steps = Math.min(steps, Bitboards.distance(king, first(rest)));
        }
        return steps & 7;
    }

    private static int candidates(SideState us, SideState them, long unopposed) {
        int score = 0;
        for (long rest = unopposed; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            long neighbours = Spans.beside(Bitboards.fileOf(square));
            long ahead = Spans.ahead(Bitboards.rankOf(square), us.side);
            if (Long.bitCount(us.pawns & neighbours & ~ahead) >= Long.bitCount(them.pawns & neighbours & ahead)) {
                score += us.weigh(Features.CANDIDATE_PASSER + us.rank(square));
            }
        }
        return score;
    }

    private static int passed(SideState us, SideState them, long passers) {
        int score = 0;
        for (long rest = passers; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            int rank = us.rank(square);
            int stop = square + Bitboards.forward(us.side);
            score += us.weigh(Features.PASSED_PAWN + rank)
                    + us.weigh(Features.PASSER_FILE + Math.min(square & 7, ~square & 7))
                    + us.weigh(Features.PASSER_DEFENDED + rank, (int) (us.byPawns >>> square & 1))
                    + us.weigh(Features.PASSER_OWN_KING + 8 * rank + Bitboards.distance(us.king, stop))
                    + us.weigh(Features.PASSER_ENEMY_KING + 8 * rank + Bitboards.distance(them.king, stop));
        }
        return score;
    }

    private static int shelter(SideState us, SideState them) {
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
            int ofFile = 16 * (7 - us.file(file));
            score += us.weigh(Features.SHELTER + ofFile + (file == (us.king & 7) ? 0 : 8) + shield)
                    + us.weigh(Features.STORM + ofFile + (blocked ? 8 : 0) + storm);
        }
        return score;
    }

    /** Returns what the pieces add to or take from the passed pawns that have left their first three ranks. */
    static int passerPaths(State state, SideState us, SideState them, long passers) {
        int score = 0;
        for (long rest = passers & us.men & Spans.relative(-1L << 24, us.side); rest != 0; rest &= rest - 1) {
            int square = first(rest);
            int rank = us.rank(square);
            int stop = square + Bitboards.forward(us.side);
            long path = Spans.ahead(rest & -rest, us.side);
            long rooksBehind = state.rooks() & Bitboards.fileOf(square) & ~path;
            score += us.weigh(Features.PASSER_ROOK_BEHIND, PieceTerms.any(rooksBehind & us.men))
                    + us.weigh(Features.PASSER_ROOK_BEHIND + 1, PieceTerms.any(rooksBehind & them.men));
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
