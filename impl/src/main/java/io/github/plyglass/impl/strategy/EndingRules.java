package io.github.plyglass.impl.strategy;

import static io.github.plyglass.impl.chess.Bitboards.distance;
import static io.github.plyglass.impl.chess.Bitboards.fileOf;
import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;
import static io.github.plyglass.impl.chess.Bitboards.several;
import static io.github.plyglass.impl.strategy.Side.each;

import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Spans;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.play.Phase;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The rules of the textbook endings. Each says who wins or holds the draw, which the review checks against the score. */
public final class EndingRules {
    private static final int DECISIVE = 200;
    private static final int HELPFUL = 70;

    private EndingRules() {}

    /** Returns the rules that apply. The noun of each is a whole clause, such as "Black has Philidor's drawing position". */
    public static List<Trait> of(Position position) {
        List<Trait> found = new ArrayList<>();
        if (Phase.of(position) != Phase.ENDGAME || position.isStalemate()) {
            return found;
        }
        for (int index = Pieces.WHITE; index <= Pieces.BLACK; index++) {
            Side us = new Side(ImmutablePosition.stateOf(position), index);
            wrongBishop(us, found);
            for (int pawn : each(us.passers())) {
                squareOfThePawn(us, pawn, found);
                keySquare(us, pawn, found);
                if (hasOnlyRooks(us) && hasOnlyRooks(us.other())) {
                    rookEnding(us, pawn, found);
                    rookAndPawnAgainstRook(us, pawn, found);
                }
            }
        }
        return found;
    }

    /** Tells whether a rule promises its owner a draw. The others promise a win, or help towards one. */
    public static boolean promisesDraw(Trait rule) {
        return rule.kind().equals(ReasonKind.WRONG_BISHOP) || rule.kind().equals(ReasonKind.PHILIDOR);
    }

    public static boolean isDecisive(Trait rule) {
        return rule.weight() == DECISIVE;
    }

    /** Tells whether, with only pawns left, the side that has just moved has the direct opposition. */
    public static boolean hasOpposition(Position position) {
        State state = ImmutablePosition.stateOf(position);
        int apart = Math.abs(state.king(Pieces.WHITE) - state.king(Pieces.BLACK));
        return state.occupied() == (state.kings() | state.pawns())
                && (apart == 2 || apart == 16)
                && distance(state.king(Pieces.WHITE), state.king(Pieces.BLACK)) == 2;
    }

    private static boolean hasOnlyRooks(Side side) {
        return side.pieces() != 0 && side.pieces() == side.of(Pieces.ROOK);
    }

    private static int stepsToPromote(Side side, int pawn) {
        return 7 - Math.max(2, side.rank(pawn));
    }

    private static void squareOfThePawn(Side us, int pawn, List<Trait> found) {
        Side them = us.other();
        int goal = us.promotionSquare(pawn);
        int steps = stepsToPromote(us, pawn);
        int headStart = us.state().side() == them.index() ? 1 : 0;
        boolean isFree = them.pieces() == 0
                && us.pieces() == 0
                && (us.ahead(pawn) & us.state().occupied()) == 0;
        // A pawn that reaches the seventh rank can hold a queen to a draw.
        boolean isRace =
                Arrays.stream(each(them.passers())).anyMatch(other -> stepsToPromote(them, other) - headStart <= steps);
        if (isFree
                && !isRace
                && distance(them.king(), goal) - headStart > steps
                && distance(them.king(), pawn) > headStart) {
            String clause = them.name() + "'s king is outside the square of the pawn on " + Square.of(pawn);
            found.add(Trait.of(ReasonKind.SQUARE_OF_THE_PAWN, us, 0, DECISIVE, 1L << pawn | 1L << goal, clause));
        }
    }

    private static void keySquare(Side us, int pawn, List<Trait> found) {
        Side them = us.other();
        boolean falls =
                us.state().side() == them.index() && distance(them.king(), pawn) == 1 && distance(us.king(), pawn) > 1;
        // A rook's pawn can be far from its key squares.
        falls |= Side.filesFromCentre(pawn) == 3 && distance(them.king(), pawn) <= distance(us.king(), pawn);
        // In the corner the defender may be stalemated.
        boolean isCornered = us.rank(pawn) >= 5 && us.rank(them.king()) == 7 && Side.filesFromCentre(them.king()) == 3;
        if (Long.bitCount(us.state().occupied()) == 3
                && has(keySquares(us, pawn), us.king())
                && !falls
                && !isCornered) {
            String clause = us.name() + "'s king has reached " + Square.of(us.king()) + ", a key square of the pawn";
            found.add(Trait.of(ReasonKind.KEY_SQUARE, us, 0, DECISIVE, keySquares(us, pawn), clause));
        }
    }

    private static long keySquares(Side us, int pawn) {
        int rank = us.rank(pawn);
        long neighbours = Spans.beside(fileOf(pawn));
        if (!several(neighbours & Bitboards.RANK_1)) {
            return neighbours & Spans.relative(0xffffL << 48, us.index());
        }
        long ranks = rank < 4 ? 0xffL << 8 * (rank + 2) : 0xffffL << 8 * Math.min(6, rank + 1);
        return (neighbours | fileOf(pawn)) & Spans.relative(ranks, us.index());
    }

    private static void wrongBishop(Side us, List<Trait> found) {
        long bishop = us.of(Pieces.BISHOP);
        long pawns = us.pawns();
        Side them = us.other();
        boolean onOneEdge = (pawns & ~Bitboards.FILE_A) == 0 || (pawns & ~Bitboards.FILE_H) == 0;
        if (pawns == 0 || !onOneEdge || bishop == 0 || several(us.pieces()) || them.pieces() != 0) {
            return;
        }
        int corner = us.promotionSquare(first(pawns));
        if (Square.of(corner).isLight() != Square.of(first(bishop)).isLight() && distance(them.king(), corner) <= 1) {
            String clause = us.name() + " has the wrong bishop, which cannot drive the king from " + Square.of(corner);
            found.add(Trait.of(ReasonKind.WRONG_BISHOP, them, 0, DECISIVE, bishop | 1L << corner, clause));
        }
    }

    private static void rookEnding(Side us, int pawn, List<Trait> found) {
        Side them = us.other();
        for (int rook : each(us.state().rooks() & Attacks.rook(pawn, us.state().occupied()) & them.ahead(pawn))) {
            Side owner = has(us.men(), rook) ? us : them;
            String clause = owner.name() + "'s rook is behind the passed pawn on " + Square.of(pawn);
            found.add(Trait.of(ReasonKind.ROOK_BEHIND_PAWN, owner, 0, HELPFUL, 1L << rook | 1L << pawn, clause));
        }
        for (int rook : each(us.of(Pieces.ROOK))) {
            if (cutsOff(us, rook, pawn)) {
                String clause = them.name() + "'s king is cut off from the pawn along the " + Side.file(rook);
                found.add(Trait.of(ReasonKind.KING_CUT_OFF, us, 0, HELPFUL, 1L << rook | 1L << them.king(), clause));
            }
        }
    }

    private static boolean cutsOff(Side us, int rook, int pawn) {
        int king = us.other().king();
        return ((rook & 7) - (pawn & 7)) * ((king & 7) - (rook & 7)) > 0
                && (fileOf(rook) & us.state().occupied()) == 1L << rook
                && Math.abs((king & 7) - (rook & 7)) <= 2
                && distance(king, rook) > 1;
    }

    private static void rookAndPawnAgainstRook(Side us, int pawn, List<Trait> found) {
        Side them = us.other();
        if (Long.bitCount(us.state().occupied()) != 5) {
            return;
        }
        int goal = us.promotionSquare(pawn);
        int guard = first(them.pieces());
        boolean isRookPawn = has(Bitboards.FILE_A | Bitboards.FILE_H, pawn);
        if (us.rank(pawn) == 6 && us.king() == goal && !isRookPawn && cutsOff(us, first(us.pieces()), pawn)) {
            String clause = us.name() + " has Lucena's winning position";
            found.add(Trait.of(ReasonKind.LUCENA, us, 0, DECISIVE, us.men(), clause));
        } else if (us.rank(pawn) < 5
                && us.rank(us.king()) < 5
                && us.rank(guard) == 5
                && distance(them.king(), goal) <= 1) {
            String clause = them.name() + " has Philidor's drawing position";
            found.add(Trait.of(ReasonKind.PHILIDOR, them, 0, DECISIVE, them.men(), clause));
        }
    }
}
