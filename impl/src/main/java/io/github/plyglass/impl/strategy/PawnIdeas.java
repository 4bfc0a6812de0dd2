package io.github.plyglass.impl.strategy;

import static io.github.plyglass.impl.chess.Bitboards.distance;
import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;

import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.chess.Spans;
import io.github.plyglass.play.Phase;
import io.github.plyglass.play.ReasonKind;

/** What a pawn's advance is for. */
final class PawnIdeas extends MoveIdeas {
    PawnIdeas(PlayedLine line) {
        super(line);
    }

    @Override
    void find() {
        if (!has(us.pawns(), to)) {
            return;
        }
        attacksBiggerPiece();
        if (has(was.passers(), from)) {
            int weight = (phase == Phase.ENDGAME ? 50 : 30) + 12 * Math.max(0, us.rank(to) - 3);
            add(ReasonKind.PASSED_PAWN, weight, "advances the passed pawn", 1L << to);
        } else if ((reached & them.pawns()) != 0) {
            challenges(first(reached & them.pawns()));
        } else {
            gainsGround();
        }

        makesLuft();
        stopsPawn();
    }

    private boolean stormsKing() {
        return us.hasQueen()
                && phase != Phase.ENDGAME
                && !them.mayCastle()
                && Side.filesFromCentre(them.king()) >= 1
                && Math.abs((to & 7) - (them.king() & 7)) <= 1
                && us.rank(to) >= 3;
    }

    private void challenges(int pawn) {
        long squares = 1L << to | 1L << pawn;
        if (stormsKing() && distance(pawn, them.king()) <= 2) {
            add(ReasonKind.KING_ATTACK, 58, "strikes at " + us.manAt(pawn) + " to open up the king", squares);
        } else if (has(Side.CENTRE, pawn) || has(Side.CENTRE, to)) {
            add(ReasonKind.PAWN_BREAK, 50, "challenges " + us.manAt(pawn) + " in the centre", squares);
        } else {
            add(ReasonKind.PAWN_BREAK, 41, "challenges " + us.manAt(pawn), squares);
        }
    }

    private void gainsGround() {
        boolean isKingside = has(Bitboards.KINGSIDE, to);
        long wing = isKingside ? Bitboards.KINGSIDE : ~Bitboards.KINGSIDE;
        String name = isKingside ? "kingside" : "queenside";
        if (phase == Phase.ENDGAME
                && us.rank(to) >= 3
                && Long.bitCount(us.pawns() & wing) > Long.bitCount(them.pawns() & wing)) {
            add(ReasonKind.SPACE, 32, "advances the pawn majority on the " + name, us.pawns() & wing);
        } else if (has(Side.CENTRE, to)) {
            add(
                    ReasonKind.CENTRE,
                    42,
                    us.rank(to) == 3 ? "takes a share of the centre" : "gains space in the centre",
                    1L << to);
        } else if (stormsKing() && (us.rank(to) > 3 || Math.abs((us.king() & 7) - (to & 7)) > 2)) {
            add(ReasonKind.KING_ATTACK, 39, "advances towards the enemy king", 1L << to | 1L << them.king());
        } else if ((reached & Side.CENTRE & ~us.men()) != 0 && phase != Phase.ENDGAME) {
            int square = first(reached & Side.CENTRE & ~us.men());
            add(ReasonKind.CENTRE, 29, "fights for the central square " + Square.of(square), 1L << square);
        } else if (us.rank(to) >= 3) {
            add(ReasonKind.SPACE, 25, "gains space on the " + name, 1L << to);
        }
    }

    private void makesLuft() {
        long exits = Attacks.king(us.king()) & ~Bitboards.homeRank(us.index());
        if (us.rank(us.king()) == 0
                && Side.filesFromCentre(us.king()) >= 2
                && has(exits, from)
                && us.rank(to) == 2
                && (exits & ~was.pawns()) == 0
                && them.attackersOf(from) == 0
                && (them.men() & us.state().straightSliders()) != 0) {
            String phrase = "gives the king a way off the back rank";
            add(ReasonKind.KING_SAFETY, phase == Phase.OPENING ? 18 : 32, phrase, 1L << from);
        }
    }

    private void stopsPawn() {
        int ahead = to + Bitboards.forward(us.index());
        if (has(them.pawns(), ahead) && them.rank(ahead) >= 3) {
            add(
                    ReasonKind.PREVENTION,
                    them.rank(ahead) > 3 ? 35 : 30,
                    "stops " + us.manAt(ahead) + " from advancing",
                    1L << ahead);
        }
    }

    void captures() {
        long neighbours = Spans.beside(1L << to) & us.pawns();
        if (Side.filesFromCentre(to) < Side.filesFromCentre(from)
                && ((neighbours | 1L << to) & Side.CENTRE) != 0
                && neighbours != 0) {
            add(ReasonKind.CENTRE, 52, "builds a strong pawn centre", 1L << to | neighbours);
        }
        if ((Bitboards.fileOf(from) & us.pawns()) == 0 && (Bitboards.fileOf(from) & us.of(Pieces.ROOK)) != 0) {
            add(
                    ReasonKind.OPEN_FILE,
                    48,
                    "opens the " + Side.file(from) + " for the rook",
                    Bitboards.fileOf(from) & us.of(Pieces.ROOK));
        }
    }
}
