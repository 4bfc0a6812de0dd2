package io.github.plyglass.impl.strategy;

import static io.github.plyglass.impl.chess.Bitboards.distance;
import static io.github.plyglass.impl.chess.Bitboards.has;
import static io.github.plyglass.impl.strategy.Side.each;

import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.play.Phase;
import io.github.plyglass.play.ReasonKind;

/** What a king's move is for. */
final class KingIdeas extends MoveIdeas {
    KingIdeas(PlayedLine line) {
        super(line);
    }

    @Override
    void find() {
        if (line.position(0).isCastling(line.move(0))) {
            add(ReasonKind.CASTLING, 56, "tucks the king away and brings the rook into play", 1L << to);
        } else if (phase == Phase.ENDGAME && !them.hasQueen()) {
            joinsThePlay();
        } else if (!was.state().inCheck()) {
            seeksShelter();
        }
    }

    private void joinsThePlay() {
        for (int pawn : each(them.passers())) {
            int stop = pawn + Bitboards.forward(them.index());
            if (distance(to, stop) < distance(from, stop) && distance(to, stop) <= 3) {
                String phrase = to == stop ? "blocks" : "brings the king nearer to";
                add(ReasonKind.PASSED_PAWN, 43, phrase + " the passed pawn on " + Square.of(pawn), 1L << pawn);
            }
        }
        for (int pawn : each(us.passers())) {
            int stop = pawn + Bitboards.forward(us.index());
            if (has(reached & ~them.men(), stop)) {
                add(ReasonKind.KING_ACTIVITY, 42, "escorts the passed pawn on " + Square.of(pawn), 1L << pawn);
            }
        }
        long loose = them.pawns() & ~them.pawnAttacks();
        for (int pawn : each(loose)) {
            boolean isWithinReach =
                    distance(to, pawn) < distance(from, pawn) && (us.safeSquares(to) & Attacks.king(pawn)) != 0;
            if (distance(to, pawn) == 1 || isWithinReach) {
                add(ReasonKind.KING_ACTIVITY, 41, "goes after " + us.manAt(pawn), 1L << pawn);
            }
        }
        if (stepsFromCentre(to) < stepsFromCentre(from)) {
            add(ReasonKind.KING_ACTIVITY, 40, "brings the king towards the centre", 1L << to);
        } else if (us.rank(to) > us.rank(from)) {
            add(ReasonKind.KING_ACTIVITY, 30, "brings the king forward", 1L << to);
        }
    }

    private static int stepsFromCentre(int square) {
        return Math.abs(2 * (square & 7) - 7) + Math.abs(2 * (square >> 3) - 7);
    }

    private void seeksShelter() {
        long occupied = us.state().occupied();
        for (int piece :
                each(them.men() & (us.state().diagonalSliders() | us.state().straightSliders()))) {
            long lines = Attacks.of(us.state().typeAt(piece), them.index(), piece, 0);
            if (has(lines, from)
                    && !has(lines, to)
                    && (Attacks.between(piece, from) & them.pawns()) == 0
                    && Long.bitCount(Attacks.between(piece, from) & occupied) <= 2) {
                add(
                        ReasonKind.KING_SAFETY,
                        37,
                        "takes the king off the line of " + us.manAt(piece),
                        1L << piece | 1L << to);
                return;
            }
        }
        if (openness(us, to) < openness(was, from) || Side.filesFromCentre(to) > Side.filesFromCentre(from)) {
            add(ReasonKind.KING_SAFETY, 28, "takes the king to a more sheltered square", 1L << to);
        } else if (us.rank(from) == 0 && us.rank(to) == 1) {
            add(ReasonKind.KING_SAFETY, 26, "takes the king off the back rank", 1L << to);
        }
    }

    /** Counts the squares from which a queen could check. */
    private static int openness(Side side, int king) {
        return Long.bitCount(
                Attacks.of(Pieces.QUEEN, side.index(), king, side.state().occupied()) & ~side.men());
    }
}
