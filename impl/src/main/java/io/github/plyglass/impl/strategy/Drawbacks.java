package io.github.plyglass.impl.strategy;

import static io.github.plyglass.impl.chess.Bitboards.distance;
import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;
import static io.github.plyglass.impl.chess.Bitboards.several;
import static io.github.plyglass.impl.strategy.Side.each;

import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.PawnStructure;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.play.Phase;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/** Lists what a quiet move gives up or leaves undone, as a coach would point it out. */
public final class Drawbacks {
    private static final int FILE_F = 5;

    private final PlayedLine line;
    private final Phase phase;
    private final Side was;
    private final Side us;
    private final int from;
    private final int to;
    private final int type;
    private final List<Idea> found = new ArrayList<>();

    private Drawbacks(PlayedLine line) {
        this.line = line;
        phase = Phase.of(line.position(0));
        was = new Side(line.before(0), line.before(0).side());
        us = new Side(line.after(0), was.index());
        from = line.from(0);
        to = line.to(0);
        type = was.state().typeAt(from);
    }

    /** Returns the drawbacks of the first move of a line that another move in its place does not have. */
    public static List<Idea> of(PlayedLine line, PlayedLine other) {
        List<Idea> ideas = new Drawbacks(line).find();
        for (Idea shared : new Drawbacks(other).find()) {
            ideas.removeIf(idea -> idea.kind().equals(shared.kind()));
        }
        // Development is neglected only if the other move attends to it, and tension only if the other uses it.
        boolean develops =
                other.position(0).isCastling(other.move(0)) || has(new Drawbacks(other).undeveloped(), other.from(0));
        ideas.removeIf(idea -> idea.kind().equals(ReasonKind.DEVELOPMENT) && !develops);
        ideas.removeIf(idea ->
                idea.kind().equals(ReasonKind.PAWN_BREAK) && (other.from(0) != line.from(0) || other.taken(0) == 0));
        return ideas;
    }

    private List<Idea> find() {
        if (line.position(0).isCastling(line.move(0))) {
            return found;
        }
        shutsIn();
        opensLine();
        if (line.taken(0) == 0) {
            neglectsDevelopment();
            if (type == Pieces.PAWN) {
                releasesTension();
                weakens();
            } else if (type == Pieces.KING) {
                retreatsKing();
            } else if (!line.checks(0)) {
                leavesPlay();
            }
        }
        return found;
    }

    private void add(ReasonKind kind, int weight, String phrase, long squares) {
        found.add(Idea.of(kind, weight, phrase, squares, line.moves(1)));
    }

    private long undeveloped() {
        return was.minors() & Bitboards.homeRank(was.index());
    }

    private void shutsIn() {
        for (int piece : each((us.of(Pieces.BISHOP) | us.of(Pieces.ROOK)) & ~(1L << to))) {
            int left = Long.bitCount(us.state().attacksFrom(piece) & ~us.men());
            int had = Long.bitCount(was.state().attacksFrom(piece) & ~was.men());
            boolean isBishop = has(us.of(Pieces.BISHOP), piece);
            if (had > left && left <= (isBishop ? 1 : 0) && !line.isTakenAtOnce(0)) {
                add(ReasonKind.ACTIVITY, 40, "shuts in " + us.manAt(piece), 1L << piece | 1L << to);
            } else if (isBishop
                    && type == Pieces.PAWN
                    && has(us.state().attacksFrom(piece), to)
                    && us.rank(to) > us.rank(piece)
                    && !line.isTakenAtOnce(0)) {
                add(ReasonKind.ACTIVITY, 28, "blocks the diagonal of " + us.manAt(piece), 1L << piece | 1L << to);
            }
        }
    }

    /** Looks for an enemy piece that now sees through to the king's surroundings. */
    private void opensLine() {
        Side them = us.other();
        for (int piece : each(them.pieces())) {
            long gained = us.state().attacksFrom(piece) & ~was.state().attacksFrom(piece);
            if ((gained & Attacks.king(us.king())) != 0 && them.hasQueen() && type != Pieces.KING) {
                add(
                        ReasonKind.KING_SAFETY,
                        40,
                        "opens a line towards the king for " + us.manAt(piece),
                        1L << piece | 1L << us.king());
            }
        }
    }

    /** A pawn cannot go back, so what it stops guarding stays weak. */
    private void weakens() {
        long holes =
                PawnStructure.attackable(was.pawns(), was.index()) & ~PawnStructure.attackable(us.pawns(), us.index());
        boolean loosensKing = us.other().hasQueen()
                && phase != Phase.ENDGAME
                && us.rank(from) == 1
                && (from & 7) == FILE_F
                && (us.king() & 7) >= FILE_F - 1;
        OptionalInt hole = Arrays.stream(each(holes))
                .filter(square -> Side.filesFromCentre(square) <= 1 && us.rank(square) <= 4)
                .filter(square -> has(us.pawns(), square)
                        || (us.other().attackersOf(square) != 0
                                && !has(us.other().pawns(), square)))
                .findFirst();
        String weak = hole.isEmpty()
                ? ""
                : "weakens "
                        + (has(us.pawns(), hole.getAsInt()) ? us.manAt(hole.getAsInt()) : Square.of(hole.getAsInt()));
        long squares = hole.isEmpty() ? 0 : 1L << hole.getAsInt();
        if (loosensKing) {
            add(
                    ReasonKind.KING_SAFETY,
                    40,
                    (hole.isEmpty() ? "" : weak + " and ") + "loosens the king's cover",
                    squares | 1L << from | 1L << us.king());
        } else if ((squares & us.pawns()) != 0) {
            add(ReasonKind.WEAK_SQUARE, 36, weak + ", which no pawn can guard any more", squares);
        }
    }

    private void neglectsDevelopment() {
        boolean isKingInCentre = Side.filesFromCentre(us.king()) == 0;
        if (phase != Phase.ENDGAME
                && !has(undeveloped(), from)
                && us.other().hasQueen()
                && line.position(0).fullmoveNumber() > 3
                && (isKingInCentre || several(undeveloped()))) {
            String state = isKingInCentre ? "the king is still in the centre" : "pieces are still at home";
            String phrase = (type == Pieces.PAWN ? "makes a pawn move" : "spends time on the " + was.typeAt(from))
                    + " while " + state;
            add(ReasonKind.DEVELOPMENT, 38, phrase, undeveloped() | 1L << us.king());
        }
    }

    private void releasesTension() {
        long targets = was.state().attacksFrom(from) & was.other().pawns();
        if (targets != 0) {
            add(
                    ReasonKind.PAWN_BREAK,
                    48,
                    "releases the tension with " + was.manAt(first(targets)),
                    1L << to | targets);
        }
    }

    private void retreatsKing() {
        if (phase == Phase.ENDGAME
                && !us.other().hasQueen()
                && Side.fromCentre(to) > Side.fromCentre(from)
                && us.rank(to) <= us.rank(from)) {
            add(ReasonKind.KING_ACTIVITY, 42, "takes the king away from the centre", 1L << to | 1L << from);
        }
    }

    private void leavesPlay() {
        String piece = "the " + was.typeAt(from);
        int scope = us.mobility(to);
        for (int pawn : each(was.state().attacksFrom(from) & us.other().passers())) {
            if ((us.state().attacksFrom(to) & (1L << pawn | us.other().ahead(pawn))) == 0) {
                add(ReasonKind.PASSED_PAWN, 50, "stops attacking the passed pawn on " + Square.of(pawn), 1L << pawn);
            }
        }
        if (us.other().hasQueen()
                && several(us.other().kingAttackers())
                && distance(from, us.king()) <= 2
                && distance(to, us.king()) > 2) {
            add(
                    ReasonKind.KING_SAFETY,
                    54,
                    "takes " + piece + " away from the defence of the king",
                    1L << from | 1L << us.king());
        } else if (type == Pieces.KNIGHT && Side.fromCentre(to) == 3 && Side.fromCentre(from) < 3) {
            add(ReasonKind.ACTIVITY, 40, "puts the knight out of play, on the edge of the board", 1L << to);
        } else if (type == Pieces.QUEEN
                && us.rank(to) >= 3
                && Long.bitCount(us.safeSquares(to) & ~us.other().men()) <= 2) {
            add(ReasonKind.ACTIVITY, 40, "leaves the queen short of squares", 1L << to);
        } else if (2 * scope < was.mobility(from) - 1
                && (us.rank(to) < us.rank(from) || Side.filesFromCentre(to) == 3)) {
            add(ReasonKind.ACTIVITY, 38, "puts " + piece + " on a passive square", 1L << to);
        }
    }
}
