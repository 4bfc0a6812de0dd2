package io.github.plyglass.impl.classical;

import static java.lang.Long.bitCount;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Explanation;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Ply;
import io.github.plyglass.impl.chess.StackBoard;
import io.github.plyglass.impl.chess.StackView;
import io.github.plyglass.impl.endings.LoneKing;
import io.github.plyglass.impl.platform.Resources;

/**
 * The classical evaluation: a weighted count of {@link Features}, blended between middlegame and endgame by the pieces
 * left. The same code scores a position for the search and tallies it for an explanation or the tuner.
 */
public final class ClassicalEvaluator implements Evaluator {
    private final SideState white = new SideState(Pieces.WHITE);
    private final SideState black = new SideState(Pieces.BLACK);
    private final PawnCache pawns;
    private final MaterialTerms material = new MaterialTerms();

    public ClassicalEvaluator() {
        this(13);
    }

    /** A search of a few thousand nodes can do with a smaller cache. Its size changes no score. */
    public ClassicalEvaluator(int pawnCacheBits) {
        pawns = new PawnCache(pawnCacheBits);
        // The weights are read by a static initialiser, which would hide this error.
        Resources.require(Weights.RESOURCE);
        LoneKing.load();
    }

    @Override
    public int evaluate(BoardView board) {
        Ply state = ((StackView) board).top();
        int forWhite = forWhite(state);
        return state.side() == Pieces.WHITE ? forWhite : -forWhite;
    }

    @Override
    public Explanation explain(Position position) {
        return Explainer.explain(tally(position));
    }

    /** Evaluates a position, and returns all that was counted. */
    public FeatureCounts tally(Position position) {
        FeatureCounts tally = new FeatureCounts();
        white.tally = tally;
        black.tally = tally;
        tally.total = forWhite(new StackBoard(Game.from(position), 1).top());
        white.tally = null;
        black.tally = null;
        return tally;
    }

    private int forWhite(Ply state) {
        muster(state, white);
        muster(state, black);
        pawns.select(state, white, black);
        int score = material.score(state, white, black)
                + pawns.score()
                + PieceTerms.score(state, white, black, pawns.outposts())
                - PieceTerms.score(state, black, white, pawns.outposts());
        score += withAttacks(state, white, black) - withAttacks(state, black, white);

        int phase = Math.min(
                Tapered.FULL_PHASE,
                bitCount(state.knights() | state.bishops())
                        + 2 * bitCount(state.rooks())
                        + 4 * bitCount(state.queens()));
        boolean whiteLeads = Tapered.endgame(score) > 0;
        int scale = Endings.scale(state, whiteLeads ? white : black, whiteLeads ? black : white, pawns.passers());
        int known = LoneKing.score(state);
        FeatureCounts tally = white.tally;
        if (tally != null) {
            tally.phase = phase;
            tally.scale = scale;
            tally.unscaled = Tapered.blend(score, phase, Tapered.FULL_SCALE);
            tally.isKnownEnding = known != LoneKing.UNKNOWN;
        }
        return known != LoneKing.UNKNOWN ? known : Tapered.blend(score, phase, scale);
    }

    private static void muster(Ply state, SideState army) {
        army.men = state.ofSide(army.side);
        army.pawns = army.men & state.pawns();
        army.king = Bitboards.first(army.men & state.kings());
        army.flip = 56 * army.side | ((army.king >> 2 & 1) - 1) & 7;
        boolean kingsAreApart = bitCount(state.kings() & Bitboards.KINGSIDE) == 1;
        army.placement = kingsAreApart ? Features.PLACEMENT_KINGS_APART : Features.PLACEMENT;
        long ring = Attacks.king(army.king);
        long west = Bitboards.captureWest(army.pawns, army.side);
        long east = Bitboards.captureEast(army.pawns, army.side);
        army.kingZone = (ring | Bitboards.push(ring & ~Bitboards.homeRank(army.side ^ 1), army.side)) & ~(west & east);
        army.byPawns = west | east;
        army.byTwo = west & east | army.byPawns & ring;
        army.byAny = army.byPawns | ring;
    }

    /** Returns the terms that need the attacks of both sides. */
    private int withAttacks(Ply state, SideState us, SideState them) {
        return ThreatTerms.score(state, us, them)
                + KingDanger.score(state, us, them)
                + PawnTerms.passerPaths(state, us, them, pawns.passers())
                + us.weighEach(Features.CASTLING_RIGHT, state.castlingRooks() & us.men)
                + us.weigh(Features.TEMPO, 1 ^ state.side() ^ us.side);
    }
}
