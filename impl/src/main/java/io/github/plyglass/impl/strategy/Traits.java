package io.github.plyglass.impl.strategy;

import static io.github.plyglass.impl.chess.Bitboards.fileOf;
import static io.github.plyglass.impl.chess.Bitboards.has;
import static io.github.plyglass.impl.chess.Bitboards.several;
import static io.github.plyglass.impl.strategy.Side.each;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.PawnStructure;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Spans;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.play.Phase;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.List;

/** Lists the strengths and weaknesses of a position. */
public final class Traits {
    private final Side us;
    private final Side them;
    private final Phase phase;
    private final List<Trait> found;

    private Traits(Side us, Phase phase, List<Trait> found) {
        this.us = us;
        this.them = us.other();
        this.phase = phase;
        this.found = found;
    }

    public static List<Trait> of(Position position) {
        List<Trait> found = new ArrayList<>();
        for (int side = Pieces.WHITE; side <= Pieces.BLACK; side++) {
            Traits traits = new Traits(new Side(ImmutablePosition.stateOf(position), side), Phase.of(position), found);
            traits.passedPawns();
            traits.weakPawns();
            traits.minorPieces();
            traits.rooks();
            if (traits.phase == Phase.ENDGAME) {
                traits.kingInEndgame();
            } else if (traits.them.hasQueen()) {
                traits.kingInDanger();
            }
        }
        return found;
    }

    /** Counts a side's pieces that bear on the enemy king, and one more if the queen does while the shelter has a gap. */
    public static int forceAgainstKing(Position position, Color color) {
        Side side = new Side(ImmutablePosition.stateOf(position), color.ordinal());
        long attackers = side.kingAttackers();
        if (!side.hasQueen() || side.other().mayCastle()) {
            return 0;
        }
        boolean isOpen = (attackers & side.of(Pieces.QUEEN)) != 0
                && of(position).stream()
                        .anyMatch(trait -> trait.kind().equals(ReasonKind.KING_SAFETY) && trait.owner() != color);
        return Long.bitCount(attackers) + (isOpen ? 1 : 0);
    }

    /** Returns how many safe squares the piece on a square has. */
    public static int scope(Position position, Square square) {
        State state = ImmutablePosition.stateOf(position);
        return new Side(state, state.sideAt(square.index())).mobility(square.index());
    }

    private void add(ReasonKind kind, int key, int weight, long squares, String noun) {
        found.add(Trait.of(kind, us, key, weight, squares, noun));
    }

    private void passedPawns() {
        for (int pawn : each(us.passers())) {
            int weight = (25 + 15 * Math.max(0, us.rank(pawn) - 3)) * (phase == Phase.ENDGAME ? 2 : 1);
            String noun = " passed pawn on " + Square.of(pawn);
            add(ReasonKind.PASSED_PAWN, pawn & 7, weight, 1L << pawn, "a" + noun);
            if (has(us.pawnAttacks(), pawn)) {
                add(ReasonKind.PASSED_PAWN, 8 + (pawn & 7), weight + 10, 1L << pawn, "a protected" + noun);
            }
        }
    }

    private void weakPawns() {
        long isolated = PawnStructure.isolated(us.pawns()) & ~us.passers();
        long opposed = Spans.ahead(them.pawns(), them.index());
        long doubled = PawnStructure.doubled(us.pawns(), us.index());
        for (int pawn : each(doubled)) {
            boolean alone = has(isolated, pawn);
            String noun = (alone ? "doubled and isolated" : "doubled") + " pawns on the " + Side.file(pawn);
            add(ReasonKind.DOUBLED_PAWNS, pawn & 7, alone ? -42 : -31, us.pawns() & fileOf(pawn), noun);
        }
        for (int pawn : each(isolated)) {
            if ((doubled & fileOf(pawn)) == 0) {
                String noun = "an isolated pawn on " + Square.of(pawn);
                add(ReasonKind.ISOLATED_PAWN, pawn & 7, has(opposed, pawn) ? -20 : -30, 1L << pawn, noun);
            }
        }
        for (int pawn : each(PawnStructure.backward(us.pawns(), them.pawns(), us.index()) & ~opposed)) {
            add(ReasonKind.BACKWARD_PAWN, pawn & 7, -26, 1L << pawn, "a backward pawn on " + Square.of(pawn));
        }
    }

    private void minorPieces() {
        if (several(us.of(Pieces.BISHOP)) && !several(them.of(Pieces.BISHOP))) {
            add(ReasonKind.BISHOP_PAIR, 0, 32, us.of(Pieces.BISHOP), "the bishop pair");
        }
        long undeveloped = us.minors() & Bitboards.homeRank(us.index());
        for (int piece : each(us.minors() & ~undeveloped)) {
            boolean isKnight = us.state().typeAt(piece) == Pieces.KNIGHT;
            String where = "a " + us.typeAt(piece) + " on ";
            boolean isOnRim = isKnight && Side.fromCentre(piece) == 3;
            if (has(us.outposts(), piece) && us.rank(piece) >= 4) {
                add(
                        ReasonKind.OUTPOST,
                        piece,
                        isKnight ? 45 : 28,
                        1L << piece,
                        where + "the outpost " + Square.of(piece));
            } else if (us.mobility(piece) <= (isOnRim ? 1 : 0)) {
                add(ReasonKind.ACTIVITY, piece, -30, 1L << piece, where + Square.of(piece) + " that is out of play");
            }
        }
        long theirs = them.minors() & Bitboards.homeRank(them.index());
        if (phase == Phase.OPENING && Long.bitCount(theirs) - Long.bitCount(undeveloped) >= 2) {
            add(ReasonKind.DEVELOPMENT, 0, 35, theirs, "a lead in development");
        }
    }

    private void rooks() {
        for (int rook : each(us.of(Pieces.ROOK))) {
            if (isOnSeventh(us, rook)) {
                add(ReasonKind.SEVENTH_RANK, 0, 45, 1L << rook, "a rook on the seventh rank");
            } else if ((fileOf(rook) & us.state().pawns()) == 0
                    && (fileOf(rook) & them.of(Pieces.ROOK)) == 0
                    && Long.bitCount(us.state().pawns()) > 7) {
                add(ReasonKind.OPEN_FILE, rook & 7, 28, 1L << rook, "the open " + Side.file(rook));
            }
        }
    }

    /** The seventh rank is worth having if it holds pawns, or shuts the king in. */
    static boolean isOnSeventh(Side side, int rook) {
        Side other = side.other();
        return side.rank(rook) == 6 && (other.rank(other.king()) == 0 || (Bitboards.rankOf(rook) & other.pawns()) != 0);
    }

    private void kingInEndgame() {
        int king = us.king();
        if (us.rank(king) >= 3 && us.rank(king) - them.rank(them.king()) >= 2 && them.pawns() != 0) {
            add(ReasonKind.KING_ACTIVITY, 0, 45, 1L << king, "the more active king");
        }
    }

    private void kingInDanger() {
        int king = us.king();
        int file = king & 7;
        if (!us.mayCastle() && file >= 3 && file <= 5) {
            add(ReasonKind.CASTLING, 0, -55, 1L << king, "a king in the centre that cannot castle");
        } else if (file < 3 || file > 5) {
            int middle = Math.max(1, Math.min(6, file));
            long near = Spans.relative(0xffff00L, us.index());
            long gaps = 0;
            for (int beside = middle - 1; beside <= middle + 1; beside++) {
                gaps |= (us.pawns() & near & fileOf(beside)) == 0 ? 1L << (beside + 8 + 40 * us.index()) : 0;
            }
            for (int gap : each(gaps)) {
                String noun = "no pawn to shelter the king on the " + Side.file(gap);
                int weight = (gap & 7) == middle || several(gaps) ? -55 : -30;
                add(ReasonKind.KING_SAFETY, gap & 7, weight, 1L << king | 1L << gap, noun);
            }
        }
    }
}
