package io.github.plyglass.impl.strategy;

import static io.github.plyglass.impl.chess.Bitboards.distance;
import static io.github.plyglass.impl.chess.Bitboards.fileOf;
import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;
import static io.github.plyglass.impl.chess.Bitboards.several;
import static io.github.plyglass.impl.strategy.Side.each;

import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.play.Phase;
import io.github.plyglass.play.ReasonKind;
import java.util.Arrays;
import java.util.Comparator;

/** What the move of a knight, a bishop, a rook or a queen is for. */
final class PieceIdeas extends MoveIdeas {
    private final int type;
    private final String piece;

    PieceIdeas(PlayedLine line) {
        super(line);
        type = us.state().typeAt(to);
        piece = "the " + us.typeAt(to);
    }

    @Override
    void find() {
        attacksBiggerPiece();
        if (type == Pieces.ROOK) {
            placesRook();
        } else if (type != Pieces.QUEEN) {
            placesMinorPiece();
        } else if (clearsWayToCastle()) {
            add(ReasonKind.DEVELOPMENT, 36, "clears the way to castle", 1L << to | 1L << us.king());
        }
        pins();
        presses();
        joinsAttack();
        offersOrAvoidsTrade();
        stopsPassedPawn();
        travels();
        improves();
        regroups();
    }

    private void placesMinorPiece() {
        if (was.rank(from) == 0
                && us.rank(to) > 0
                && line.position(0).fullmoveNumber() <= 25
                && Side.filesFromCentre(from) == (type == Pieces.KNIGHT ? 2 : 1)) {
            String phrase = "develops " + piece + (clearsWayToCastle() ? " and prepares to castle" : "");
            add(ReasonKind.DEVELOPMENT, 48, phrase, 1L << to);
        }
        if (has(us.outposts(), to) && (us.rank(to) >= 4 || type == Pieces.KNIGHT)) {
            add(
                    ReasonKind.OUTPOST,
                    Side.filesFromCentre(to) < 2 ? 49 : 33,
                    "puts " + piece + " on the outpost " + Square.of(to),
                    1L << to);
        }
    }

    private boolean clearsWayToCastle() {
        return Arrays.stream(each(us.state().castlingRooks() & us.men()))
                .mapToLong(rook -> Attacks.between(rook, us.king()))
                .anyMatch(path -> has(path, from) && (path & us.state().occupied()) == 0);
    }

    private void placesRook() {
        long file = fileOf(to);
        if (Traits.isOnSeventh(us, to) && was.rank(from) != 6) {
            add(ReasonKind.SEVENTH_RANK, 51, "brings the rook to the seventh rank", 1L << to);
            return;
        } else if (has(file, from)) {
            preparesToDouble();
            return;
        }
        long passers =
                file & us.passers() & us.ahead(to) & Attacks.rook(to, us.state().pawns() | them.men());
        if (passers != 0) {
            add(ReasonKind.ROOK_BEHIND_PAWN, 47, "puts the rook behind the passed pawn", 1L << to | passers);
        } else if ((file & us.pawns()) == 0 && (reached & file & us.of(Pieces.ROOK)) != 0) {
            add(ReasonKind.OPEN_FILE, 47, "doubles the rooks on the " + Side.file(to), file & us.of(Pieces.ROOK));
        } else if ((file & us.pawns()) == 0 && Long.bitCount(us.state().pawns()) > 7) {
            boolean isOpen = (file & them.pawns()) == 0;
            String verb = isOpen && (reached & file & them.of(Pieces.ROOK)) != 0 ? "contests" : "puts the rook on";
            add(
                    ReasonKind.OPEN_FILE,
                    isOpen ? 44 : 36,
                    verb + (isOpen ? " the open " : " the half-open ") + Side.file(to),
                    1L << to);
        } else if ((file & them.of(Pieces.QUEEN)) != 0 && phase != Phase.ENDGAME) {
            add(ReasonKind.PRESSURE, 28, "puts the rook opposite the queen", 1L << to | file & them.of(Pieces.QUEEN));
        } else if ((file & Side.CENTRE) != 0 && us.rank(to) == 0 && phase != Phase.ENDGAME) {
            add(ReasonKind.CENTRE, 22, "brings the rook to the central " + Side.file(to), 1L << to);
        }
    }

    private void preparesToDouble() {
        long other = us.of(Pieces.ROOK) & ~(1L << to) & ~fileOf(to);
        if ((fileOf(to) & us.pawns()) == 0
                && was.rank(from) == 0
                && other != 0
                && has(us.state().attacksFrom(first(other)), from)) {
            add(ReasonKind.OPEN_FILE, 36, "prepares to double the rooks on the " + Side.file(to), 1L << to | other);
        }
    }

    private void pins() {
        for (Geometry.Pin pin : Geometry.of(line.position(1)).pins(line.side().opposite())) {
            if (pin.pinner().square().index() == to
                    && has(
                            reached & them.pieces() & ~them.of(type),
                            pin.pinned().square().index())) {
                String phrase = "pins the " + pin.pinned() + " to the "
                        + us.typeAt(pin.behind().square().index());
                add(
                        ReasonKind.of(Motif.PIN),
                        has(them.of(Pieces.QUEEN), pin.pinned().square().index()) && us.attackersOf(to) != 0 ? 100 : 50,
                        phrase,
                        pin.pinned().square().bit() | pin.behind().square().bit());
            }
        }
    }

    private void presses() {
        // A piece behind a pawn backs that pawn's capture up.
        long backed = type == Pieces.KNIGHT
                ? 0
                : Attacks.of(type, us.index(), to, us.state().occupied() & ~us.pawns())
                        & Bitboards.pawnAttacks(reached & us.pawns(), us.index());
        for (int man : each((reached | backed)
                & (them.pawns() | them.minors())
                & ~us.state().ofType(type))) {
            int attackers = Long.bitCount(us.attackersOf(man) | 1L << to);
            int defenders = Long.bitCount(them.attackersOf(man));
            boolean isFirm = has(them.pawnAttacks(), man) && !has(Side.CENTRE, man);
            if (!isFirm && attackers >= defenders + (attackers == 1 && Side.filesFromCentre(man) == 3 ? 1 : 0)) {
                int weight = attackers > defenders ? 43 : attackers > 1 ? 37 : 27;
                add(
                        ReasonKind.PRESSURE,
                        weight,
                        (defenders == 0 ? "attacks " : "puts pressure on ") + us.manAt(man),
                        1L << man);
            }
        }
    }

    private void joinsAttack() {
        long attackers = us.kingAttackers();
        if (us.hasQueen() && !them.mayCastle() && has(attackers, to) && !has(was.kingAttackers(), from)) {
            String phrase = several(attackers)
                    ? "brings " + piece + " into the attack on the king"
                    : "aims " + piece + " at the king's position";
            add(
                    ReasonKind.KING_ATTACK,
                    several(attackers) ? 26 + 10 * Long.bitCount(attackers) : 24,
                    phrase,
                    attackers | 1L << them.king());
        } else if (them.hasQueen()
                && several(them.kingAttackers())
                && (type != Pieces.ROOK || was.rank(from) > 0)
                && distance(from, us.king()) > 2
                && distance(to, us.king()) <= 2) {
            add(ReasonKind.KING_SAFETY, 40, "brings " + piece + " back to guard the king", 1L << to | 1L << us.king());
        }
    }

    private void offersOrAvoidsTrade() {
        long offered = reached & them.of(type) & ~was.state().attacksFrom(from);
        String pair = us.typeAt(to) + "s";
        if (offered != 0 && us.attackersOf(to) != 0) {
            String when = line.lead(0) > PieceType.PAWN.value() ? " while ahead in material" : "";
            add(
                    ReasonKind.TRADE,
                    type == Pieces.QUEEN ? 50 : 35,
                    "offers a trade of " + pair + when,
                    1L << to | offered);
        } else if (type == Pieces.BISHOP
                && (was.other().attackersOf(from) & ~them.attackersOf(to) & them.of(Pieces.KNIGHT)) != 0) {
            add(ReasonKind.TRADE, 27, "keeps the bishop from being traded for a knight", 1L << to | 1L << from);
        } else if ((was.state().attacksFrom(from) & them.of(type)) != 0
                && (us.state().attacksFrom(to) & them.of(type)) == 0) {
            add(ReasonKind.TRADE, type == Pieces.QUEEN ? 44 : 31, "avoids the trade of " + pair, 1L << to);
        }
    }

    private void stopsPassedPawn() {
        for (int pawn : each(them.passers())) {
            int stop = pawn + Bitboards.forward(them.index());
            if (them.rank(pawn) >= 3
                    && (to == stop || ((reached & them.ahead(pawn)) != 0 && was.attackersOf(stop) == 0))) {
                String phrase = (to == stop ? "blocks" : "holds back") + " the passed pawn on " + Square.of(pawn);
                add(ReasonKind.PASSED_PAWN, 25 + 5 * them.rank(pawn), phrase, 1L << pawn | 1L << stop);
            }
        }
    }

    /** Looks for the piece's next step in the line, if that takes it further up the board of its own accord. */
    private void travels() {
        for (int ply = 2; ply <= 4 && line.reaches(ply); ply += 2) {
            int goal = line.to(ply);
            boolean isChased = new Side(line.before(ply), them.index()).attackersOf(to) != 0;
            if (line.from(ply) == to
                    && has(reached, goal)
                    && line.taken(ply) == 0
                    && !isChased
                    && !line.isTakenAtOnce(ply)
                    && us.rank(goal)
                            >= (type == Pieces.KNIGHT || (type == Pieces.ROOK && us.rank(to) >= 2)
                                    ? us.rank(to)
                                    : Math.max(3, us.rank(to) + 1))) {
                add(
                        ReasonKind.ACTIVITY,
                        type == Pieces.KNIGHT ? 39 : 29,
                        "sends " + piece + " towards " + Square.of(goal),
                        1L << goal,
                        ply + 1);
                return;
            }
        }
        long outposts = reached & us.outposts() & ~us.state().occupied();
        if (type == Pieces.KNIGHT && outposts != 0 && phase != Phase.ENDGAME) {
            add(
                    ReasonKind.OUTPOST,
                    35,
                    "eyes the outpost on " + Square.of(first(outposts)),
                    Long.lowestOneBit(outposts));
        }
    }

    /** The plainest purposes, for a move that may have no other. */
    private void regroups() {
        boolean wasInDanger = Geometry.of(line.position(0)).hangingPieces(line.side()).stream()
                .anyMatch(man -> man.square().index() == from);
        if (wasInDanger
                && !line.isTakenAtOnce(0)
                && Geometry.of(line.position(0)).exchange(line.move(0)) >= 0) {
            add(ReasonKind.DEFENCE, 56, "moves the attacked " + us.typeAt(to) + " away", 1L << to | 1L << from);
        }
        Comparator<Integer> forwardAndCentral =
                Comparator.comparingInt(square -> us.rank(square) - Side.filesFromCentre(square));
        Arrays.stream(each(reached & us.safeSquares(to) & ~them.men()))
                .filter(square -> type == Pieces.KNIGHT && us.rank(square) >= 3 && Side.filesFromCentre(square) <= 1)
                .boxed()
                .max(forwardAndCentral)
                .ifPresent(square ->
                        add(ReasonKind.ACTIVITY, 20, "gives the knight a route to " + Square.of(square), 1L << square));
        if (type == Pieces.BISHOP && Long.bitCount(reached & Side.CENTRE) == 2) {
            add(ReasonKind.ACTIVITY, 28, "puts the bishop on the long diagonal", 1L << to | reached & Side.CENTRE);
        }
    }

    private void improves() {
        int gained = us.mobility(to) - was.mobility(from);
        long rooks = us.of(Pieces.ROOK);
        if (type != Pieces.ROOK
                && several(rooks)
                && was.rank(from) == 0
                && us.rank(to) > 0
                && (us.state().attacksFrom(first(rooks)) & rooks) != 0
                && (was.state().attacksFrom(first(rooks)) & rooks) == 0) {
            add(ReasonKind.DEVELOPMENT, 30, "connects the rooks", rooks);
        }
        if (has(Side.CENTRE, to) && gained >= 0) {
            add(ReasonKind.ACTIVITY, 32, "centralises " + piece, 1L << to);
        } else if (gained >= 2
                && (type == Pieces.ROOK || type == Pieces.QUEEN || was.rank(from) > 0 || phase != Phase.OPENING)) {
            add(
                    ReasonKind.ACTIVITY,
                    17 + Math.min(gained, 7) * (type == Pieces.QUEEN ? 1 : 2),
                    "gives " + piece + " more scope",
                    1L << to);
        }
        if (type == Pieces.KNIGHT && Side.filesFromCentre(from) == 3) {
            add(ReasonKind.ACTIVITY, 36, "brings the knight back from the edge", 1L << to);
        }
    }
}
