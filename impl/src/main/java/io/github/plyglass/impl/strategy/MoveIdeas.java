package io.github.plyglass.impl.strategy;

import static io.github.plyglass.impl.chess.Bitboards.fileOf;
import static io.github.plyglass.impl.chess.Bitboards.has;
import static io.github.plyglass.impl.strategy.Side.each;

import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.English;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.platform.Backports;
import io.github.plyglass.play.Phase;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lists what the first move of a line does on the board. A subclass has the rules for one kind of man. */
public abstract class MoveIdeas {
    final PlayedLine line;
    final Phase phase;

    /** The mover's men before the move. */
    final Side was;

    /** The two sides after the move. */
    final Side us;

    final Side them;
    final int from;
    final int to;

    /** The squares that the man attacks now and did not before. */
    final long reached;

    private final List<Idea> found = new ArrayList<>();

    MoveIdeas(PlayedLine line) {
        this.line = line;
        phase = Phase.of(line.position(0));
        was = new Side(line.before(0), line.before(0).side());
        us = new Side(line.after(0), was.index());
        them = us.other();
        from = line.from(0);
        to = line.to(0);
        reached = us.state().attacksFrom(to) & ~was.state().attacksFrom(from) & ~(1L << from);
    }

    /** Returns the ideas of a move that captures nothing. */
    public static List<Idea> of(PlayedLine line) {
        MoveIdeas ideas = switch (line.before(0).typeAt(line.from(0))) {
            case Pieces.PAWN -> new PawnIdeas(line);
            case Pieces.KING -> new KingIdeas(line);
            default -> new PieceIdeas(line);
        };
        ideas.find();
        if (!line.position(0).isCastling(line.move(0))) {
            ideas.protects();
            ideas.prepares();
            ideas.prevents();
            ideas.covers();
            ideas.sidesteps();
            ideas.freesPiece();
            ideas.breaksPin();
            ideas.attacksPinnedPiece();
        }
        return ideas.found;
    }

    /** Returns what a capture does for the pawns. */
    public static List<Idea> ofCapture(PlayedLine line) {
        PawnIdeas ideas = new PawnIdeas(line);
        if (has(ideas.us.pawns(), ideas.to)) {
            ideas.captures();
        }
        return ((MoveIdeas) ideas).found;
    }

    abstract void find();

    final void add(ReasonKind kind, int weight, String phrase, long squares) {
        add(kind, weight, phrase, squares, 1);
    }

    final void add(ReasonKind kind, int weight, String phrase, long squares, int plies) {
        found.add(Idea.of(kind, weight, phrase, squares, line.moves(plies)));
    }

    private void protects() {
        for (int man :
                each(reached & us.men() & ~us.state().kings() & ~us.state().queens())) {
            int attackers = Long.bitCount(them.attackersOf(man));
            int defenders = Long.bitCount(was.attackersOf(man));
            boolean isAdded = Long.bitCount(us.attackersOf(man)) > defenders;
            boolean isFirm = has(was.pawnAttacks(), man) && !has(them.pawnAttacks(), man);
            if (attackers > 0 && attackers >= defenders && isAdded && !isFirm) {
                add(
                        ReasonKind.DEFENCE,
                        attackers > defenders || has(Side.CENTRE, man) ? 38 : 30,
                        "protects " + us.manAt(man),
                        1L << man);
            } else if (has(Side.CENTRE & us.pawns(), man) && isAdded && !isFirm && phase != Phase.ENDGAME) {
                add(ReasonKind.CENTRE, 25, "supports " + us.manAt(man), 1L << man);
            } else if (attackers > 0 && isAdded) {
                add(ReasonKind.DEFENCE, 20, "backs up " + us.manAt(man), 1L << man);
            }
        }
    }

    /** Looks for one of the side's next two moves that this one supports, or makes room for. */
    private void prepares() {
        for (int ply = 2; ply <= 4 && line.reaches(ply) && line.taken(ply) == 0; ply += 2) {
            int square = line.to(ply);
            int man = line.from(ply);
            if (man == to || !has(was.men(), man) || line.before(ply).inCheck()) {
                continue;
            }
            boolean isPawn = has(was.pawns(), man);
            boolean isBacked =
                    has(reached, square) || (isPawn && has(reached & us.state().attacksFrom(to) & fileOf(to), man));
            boolean supports = isBacked && them.attackersOf(square) != 0;
            boolean makesRoom = square == from || has(Attacks.between(man, square), from);
            if ((supports || makesRoom) && !line.position(ply).isCastling(line.move(ply))) {
                String phrase = (supports ? "prepares " : "makes way for ") + line.san(ply);
                add(ReasonKind.PREPARATION, (isPawn ? 40 : 32) - 2 * ply, phrase, 1L << square, ply + 1);
                return;
            }
        }
    }

    /** Looks for a square in the mover's half, to which a knight or a bishop could go before the move and no longer can. */
    private void prevents() {
        for (int piece : each(them.minors())) {
            long denied = was.other().safeSquares(piece)
                    & ~them.safeSquares(piece)
                    & reached
                    & ~us.state().occupied();
            for (int square : each(denied)) {
                if (us.rank(square) <= 3 && us.rank(square) < us.rank(piece) && phase != Phase.ENDGAME) {
                    String phrase = "keeps the " + us.typeAt(piece) + " out of " + Square.of(square);
                    add(ReasonKind.PREVENTION, has(us.pawns(), to) ? 31 : 23, phrase, 1L << square);
                    return;
                }
            }
        }
    }

    /** Looks for the squares in the middle of the board that the move now disputes. */
    private void covers() {
        long disputed = Arrays.stream(each(reached & ~us.state().occupied()))
                .filter(square -> Side.fromCentre(square) <= 1 && them.attackersOf(square) != 0)
                .limit(2)
                .mapToLong(square -> 1L << square)
                .sum();
        if (disputed != 0 && (phase != Phase.ENDGAME || !has(us.state().straightSliders(), to))) {
            List<String> names =
                    Square.setOf(disputed).stream().map(Square::toString).collect(Backports.toList());
            add(ReasonKind.CENTRE, 21, "covers " + English.list(names), disputed);
        }
    }

    /** Looks for an attack on the square that the man has left, which stands already or comes with the reply. */
    private void sidesteps() {
        if (them.attackersOf(to) != 0 || has(us.state().kings(), to)) {
            return;
        } else if (has(us.pawns(), to) && was.other().attackersOf(from) != 0) {
            add(
                    ReasonKind.DEFENCE,
                    23,
                    "moves the pawn off the attacked square " + Square.of(from),
                    1L << to | 1L << from);
        } else if (line.reaches(1)
                && !line.move(1).isNull()
                && !has(us.pawns(), to)
                && (line.after(1).attacksFrom(line.to(1)) & (1L << from | 1L << to)) == 1L << from) {
            add(ReasonKind.PREVENTION, 23, "gets out of the way of " + line.san(1), 1L << from | 1L << line.to(1), 2);
        }
    }

    private void freesPiece() {
        for (int bishop : each(
                us.of(Pieces.BISHOP) & was.state().attackers(from, was.state().occupied()))) {
            int before = Long.bitCount(was.state().attacksFrom(bishop) & ~was.men());
            int gained = Long.bitCount(us.state().attacksFrom(bishop) & ~us.men()) - before;
            boolean isHome = us.rank(bishop) == 0 && phase != Phase.ENDGAME;
            if (isHome && before <= 1 && gained > 0 && has(Bitboards.FILE_A << 1 | Bitboards.FILE_H >>> 1, from)) {
                String phrase = "prepares to develop the bishop on " + Square.of(from);
                add(ReasonKind.DEVELOPMENT, 37, phrase, 1L << bishop | 1L << from);
            } else if (gained >= 2 && before <= 4) {
                String phrase = "opens a diagonal for " + us.manAt(bishop);
                add(
                        isHome ? ReasonKind.DEVELOPMENT : ReasonKind.ACTIVITY,
                        isHome && before <= 1 ? 34 : 26,
                        phrase,
                        1L << bishop);
            }
        }
    }

    private void breaksPin() {
        List<Geometry.Pin> left = Geometry.of(line.position(1)).pins(line.side());
        for (Geometry.Pin pin : Geometry.of(line.position(0)).pins(line.side())) {
            Square pinned = pin.pinned().square();
            if (pinned.index() != from
                    && pin.pinned().piece().type() != PieceType.PAWN
                    && left.stream().noneMatch(other -> other.pinned().square() == pinned)) {
                add(ReasonKind.DEFENCE, 41, "unpins the " + pin.pinned(), pinned.bit());
            }
        }
    }

    private void attacksPinnedPiece() {
        for (Geometry.Pin pin : Geometry.of(line.position(1)).pins(line.side().opposite())) {
            int pinned = pin.pinned().square().index();
            boolean isNewAttacker = has(reached & them.pieces(), pinned)
                    && pin.pinner().square().index() != to;
            if (isNewAttacker && !line.isTakenAtOnce(0)) {
                add(
                        ReasonKind.of(Motif.PIN),
                        68,
                        "adds an attacker to the pinned " + pin.pinned(),
                        1L << pinned | pin.pinner().square().bit());
            }
        }
    }

    /** Adds that the move attacks a piece with a cheaper man, which gains time. */
    final void attacksBiggerPiece() {
        for (int piece : each(reached & them.pieces())) {
            if (Pieces.value(us.state().typeAt(piece)) > Pieces.value(us.state().typeAt(to))
                    && Geometry.of(line.position(0)).exchange(line.move(0)) >= 0) {
                boolean retreats =
                        line.reaches(1) && !line.move(1).isNull() && line.from(1) == piece && line.taken(1) == 0;
                String phrase = retreats
                        ? "drives the " + us.typeAt(piece) + " from " + Square.of(piece)
                        : "attacks " + us.manAt(piece);
                add(ReasonKind.TEMPO, 52, phrase, 1L << piece, retreats ? 2 : 1);
            }
        }
    }
}
