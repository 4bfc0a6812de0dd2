package io.github.plyglass.impl.tactics;

import static io.github.plyglass.impl.chess.Bitboards.first;

import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.State;
import java.util.List;
import java.util.Optional;

/** Winning a piece outright, giving one up, and making a new one. */
final class MaterialRules {
    private MaterialRules() {}

    static Optional<Tactic> hangingPiece(Line line, int ply) {
        int square = line.to(ply);
        int taken = line.taken(ply);
        if (ply > 0
                || taken <= PieceType.PAWN.value()
                || line.takenJustBefore(ply, square) >= taken
                || Captures.threatened(line.after(ply)).attackers(square) != 0) {
            return Optional.empty();
        }
        PlacedPiece target = Men.at(line.before(ply), square);
        return line.tactic(
                Motif.HANGING_PIECE, ply, line.moved(ply), List.of(target), "takes the undefended " + Men.name(target));
    }

    static Optional<Tactic> trappedPiece(Line line, int ply) {
        State after = line.after(ply);
        if (after.inCheck()) {
            return Optional.empty();
        }
        Captures captures = Captures.now(after);
        for (long rest = after.own() & ~after.pawns() & ~after.kings() & ~after.pinned(after.side());
                rest != 0;
                rest &= rest - 1) {
            int square = first(rest);
            if (captures.threatTo(square) > 0
                    && line.captureOf(square, ply + 1, ply + 2) != Line.NONE
                    && hasNoSafeMove(line.position(ply + 1), square)) {
                PlacedPiece target = Men.at(after, square);
                PlacedPiece attacker = Men.at(after, captures.cheapest(captures.attackers(square)));
                return line.tactic(Motif.TRAPPED_PIECE, ply, attacker, List.of(target), "traps the " + target);
            }
        }
        return Optional.empty();
    }

    private static boolean hasNoSafeMove(Position position, int square) {
        return position.legalMoves().stream()
                .noneMatch(move -> move.from().index() == square && Captures.exchange(position, move) >= 0);
    }

    static Optional<Tactic> sacrifice(Line line, int ply) {
        if (!line.reaches(ply + 2) || line.taken(ply + 1) <= 100 || line.gain(ply, ply + 2) > -200) {
            return Optional.empty();
        }
        PlacedPiece given = Men.at(line.after(ply), line.to(ply + 1));
        return line.tactic(Motif.SACRIFICE, ply, given, List.of(), "sacrifices the " + Men.name(given));
    }

    static Optional<Tactic> promotion(Line line, int ply) {
        return line.move(ply).promotion().isEmpty()
                ? Optional.empty()
                : line.tactic(
                        Motif.PROMOTION, ply, line.moved(ply), List.of(), "promotes to a " + Men.name(line.moved(ply)));
    }
}
