package io.github.plyglass.impl.tactics;

import static io.github.plyglass.impl.chess.Bitboards.first;

import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.chess.State;
import java.util.List;
import java.util.Optional;

/** Winning a piece outright, giving one up, and making a new one. */
final class MaterialRules {
    private static final int PAWN = PieceType.PAWN.value();

    /** A piece for a pawn, or a rook for a piece: the least that counts as a sacrifice or as winning a piece. */
    private static final int TWO_PAWNS = 2 * PAWN;

    private MaterialRules() {}

    static Optional<Tactic> hangingPiece(PlayedLine line, int ply) {
        int square = line.to(ply);
        int taken = line.taken(ply);
        if (ply > 0 || taken <= PAWN || line.takenBeforeLine(square) >= taken || line.mates(ply)) {
            return Optional.empty();
        }
        boolean defended = Captures.threatened(line.after(ply)).attackers(square) != 0;
        if (defended || line.gain(ply, ply + 2) < TWO_PAWNS) {
            return Optional.empty();
        }
        PlacedPiece target = Men.at(line.before(ply), square);
        String phrase = "takes the undefended " + Men.name(target);
        return FoundTactic.of(line, Motif.HANGING_PIECE, ply, Men.moved(line, ply), List.of(target), phrase);
    }

    static Optional<Tactic> trappedPiece(PlayedLine line, int ply) {
        State after = line.after(ply);
        if (after.inCheck()) {
            return Optional.empty();
        }
        Position before = line.position(ply);
        long pieces = after.own() & ~after.pawns() & ~after.kings() & ~after.pinned(after.side());
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            if (isTrapped(line.position(ply + 1), square)
                    && (before.isCheck() || !isTrapped(before.pass(), square))
                    && Payoff.winsOneOf(line, ply, 1L << square)) {
                Captures captures = Captures.now(after);
                PlacedPiece attacker = Men.at(after, captures.cheapest(captures.attackers(square)));
                PlacedPiece target = Men.at(after, square);
                return FoundTactic.of(line, Motif.TRAPPED_PIECE, ply, attacker, List.of(target), "traps the " + target);
            }
        }
        return Optional.empty();
    }

    /** Tells whether a piece of the side to move is lost where it stands, and loses material wherever it goes. */
    private static boolean isTrapped(Position position, int square) {
        return Captures.now(ImmutablePosition.stateOf(position)).threatTo(square) > 0
                && position.legalMoves().stream()
                        .noneMatch(move -> move.from().index() == square && Captures.exchange(position, move) >= 0);
    }

    static Optional<Tactic> sacrifice(PlayedLine line, int ply) {
        if (!line.reaches(ply + 2) || line.taken(ply + 1) <= PAWN || line.gain(ply, ply + 1) > -TWO_PAWNS) {
            return Optional.empty();
        }
        boolean onlyATrade = line.gain(ply, ply + 2) > -TWO_PAWNS;
        if (onlyATrade || !isOnPurpose(line, ply)) {
            return Optional.empty();
        }
        PlacedPiece given = Men.at(line.after(ply), line.to(ply + 1));
        boolean exchange = line.isTakenAtOnce(ply)
                && given.piece().type() == PieceType.ROOK
                && line.taken(ply) == PieceType.KNIGHT.value();
        String phrase = "sacrifices the " + (exchange ? "exchange" : Men.name(given));
        return FoundTactic.of(line, Motif.SACRIFICE, ply, given, List.of(), phrase);
    }

    /** Tells a sacrifice from a loss: it is repaid, or the line stops while the attack that it began goes on. */
    private static boolean isOnPurpose(PlayedLine line, int ply) {
        if (line.before(ply).inCheck() && !line.isTakenAtOnce(ply)) {
            return false;
        }
        int last = line.length() - 1;
        boolean offered =
                line.isTakenAtOnce(ply) && Captures.threatened(line.before(ply)).threatTo(line.from(ply)) == 0;
        boolean forcing = line.taken(ply) > 0
                || line.after(ply).inCheck()
                || line.after(ply + 2).inCheck();
        boolean stillAttacking = offered && forcing && last <= ply + 4;
        return line.endsInMate() || line.gain(ply, last) >= 0 || stillAttacking;
    }

    static Optional<Tactic> promotion(PlayedLine line, int ply) {
        if (line.move(ply).promotion().isEmpty()) {
            return Optional.empty();
        }
        PlacedPiece piece = Men.moved(line, ply);
        return FoundTactic.of(line, Motif.PROMOTION, ply, piece, List.of(), "promotes to a " + Men.name(piece));
    }
}
