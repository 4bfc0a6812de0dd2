package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.MaterialChange;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.play.ReasonKind;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds what an error changes on the board that makes one of the opponent's moves work, and the better move does not. */
final class Causes {
    private static final int WEIGHT = 50;

    private final BestPlay played;
    private final BestPlay best;
    private final Square from;
    private final PieceType type;
    private final String mover;

    Causes(MoveFacts facts) {
        played = facts.played();
        best = facts.best();
        from = played.move(0).from();
        type = played.position(0).pieceAt(from).orElseThrow().type();
        mover = "the " + MaterialChange.name(type);
    }

    /** Returns how the error makes room for the opponent's move at a ply. */
    Optional<Idea> of(int ply) {
        if (!played.reaches(ply)
                || played.position(0).isCastling(played.move(0))
                || played.captureOf(played.to(0), 1, ply) != PlayedLine.NONE) {
            return Optional.empty();
        }
        return openedLine(ply).or(() -> lostGuard(ply));
    }

    private Optional<Idea> openedLine(int ply) {
        Move move = played.move(ply);
        if (best.move(0).from() == from
                || played.position(0).pieceAt(move.from()).isEmpty()) {
            return Optional.empty();
        } else if (Bitboards.has(Attacks.between(played.from(ply), played.to(ply)), from.index())) {
            return idea(
                    ReasonKind.REMOVED_DEFENDER, "opens the line from " + move.from() + " to " + move.to(), ply, from);
        }
        boolean advances = move.to() == from
                && played.before(ply).typeAt(played.from(ply)) == Pieces.PAWN
                && played.taken(ply) == 0;
        return advances
                ? idea(ReasonKind.WEAK_SQUARE, "gives up the blockade on " + from, ply, move.from())
                : Optional.empty();
    }

    private Optional<Idea> lostGuard(int ply) {
        Move move = played.move(ply);
        Square target = move.to();
        Set<Square> before = played.position(0).attackers(target, played.side());
        Set<Square> after = played.position(1).attackers(target, played.side());
        Optional<Square> guard =
                before.stream().filter(square -> !after.contains(square)).findFirst();
        Position otherwise = best.position(1);
        boolean isGivenUp =
                played.isTakenAtOnce(ply) && played.gain(ply, ply + 1) >= 0 && !played.isTakenAtOnce(ply + 1);
        if (guard.isEmpty()
                || after.size() >= before.size()
                || otherwise.attackers(target, played.side()).size() <= after.size()
                || isGivenUp
                || (played.taken(ply) > 0 && played.position(1).pieceAt(target).isEmpty())) {
            return Optional.empty();
        } else if (!before.contains(from)) {
            PlacedPiece cutOff =
                    PlacedPiece.of(played.position(0).pieceAt(guard.get()).orElseThrow(), guard.get());
            return idea(ReasonKind.REMOVED_DEFENDER, "cuts the " + cutOff + " off from " + target, ply, guard.get())
                    .filter(idea -> played.isForcing(ply));
        } else if (played.taken(ply) > 0 || (played.checks(ply) && type != PieceType.PAWN)) {
            return idea(ReasonKind.REMOVED_DEFENDER, "takes " + mover + " away from guarding " + target, ply, from);
        }
        // A square is given up only if the man could not have gone there otherwise.
        boolean wasBarred = played.before(ply).typeAt(played.from(ply)) == Pieces.PAWN
                ? ply == 1 && otherwise.isLegal(move) && otherwise.staticExchange(move) < 0
                : type == PieceType.PAWN || (otherwise.isLegal(move) && otherwise.staticExchange(move) < 0);
        return wasBarred ? idea(ReasonKind.WEAK_SQUARE, "gives up control of " + target, ply, from) : Optional.empty();
    }

    /** Returns the pin into which the moved piece steps, if the opponent then takes it. */
    Optional<Idea> selfPin() {
        return Geometry.of(played.position(1)).pins(played.side()).stream()
                .filter(pin -> pin.pinned().square() == played.move(0).to() && played.captureOf(played.to(0), 1, 7) > 1)
                .findFirst()
                .map(pin -> new Idea(
                        ReasonKind.of(Motif.PIN),
                        WEIGHT,
                        "puts " + mover + " into a pin by the " + pin.pinner(),
                        List.of(
                                pin.pinned().square(),
                                pin.pinner().square(),
                                pin.behind().square()),
                        played.moves(1)));
    }

    private Optional<Idea> idea(ReasonKind kind, String phrase, int ply, Square other) {
        return Optional.of(
                new Idea(kind, WEIGHT, phrase, List.of(played.move(ply).to(), other), played.moves(ply + 1)));
    }
}
