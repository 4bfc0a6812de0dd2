package io.github.plyglass.impl.tactics;

import static io.github.plyglass.impl.chess.Bitboards.has;

import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Square;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;
import java.util.List;
import java.util.Optional;

/** Forcing a piece onto a bad square, or off a good one. */
final class DecoyRules {
    private DecoyRules() {}

    static Optional<Tactic> attraction(Line line, int ply) {
        int square = line.to(ply);
        if (!line.reaches(ply + 2) || line.to(ply + 1) != square) {
            return Optional.empty();
        }
        PlacedPiece lured = Men.at(line.after(ply), line.from(ply + 1));
        int type = line.after(ply).typeAt(line.from(ply + 1));
        if (type < Pieces.ROOK
                || !has(line.after(ply + 2).attacksFrom(line.to(ply + 2)), square)
                || (type != Pieces.KING && line.captureOf(square, ply + 2, ply + 4) == Line.NONE)) {
            return Optional.empty();
        }
        return line.tactic(
                Motif.ATTRACTION,
                ply,
                line.moved(ply),
                List.of(lured),
                "lures the " + Men.name(lured) + " to " + Square.of(square));
    }

    static Optional<Tactic> deflection(Line line, int ply) {
        if (!line.reaches(ply + 2) || line.taken(ply + 2) == 0) {
            return Optional.empty();
        }
        State after = line.after(ply);
        int defender = line.from(ply + 1);
        int square = line.to(ply + 2);
        boolean forced = after.inCheck() || line.to(ply + 1) == line.to(ply);
        if (!forced
                || square == line.to(ply + 1)
                || square == line.to(ply)
                || !has(after.attacksFrom(defender), square)
                || has(line.after(ply + 1).attacksFrom(line.to(ply + 1)), square)) {
            return Optional.empty();
        }
        PlacedPiece target = Men.at(after, defender);
        return line.tactic(
                Motif.DEFLECTION,
                ply,
                line.moved(ply),
                List.of(target),
                "deflects the " + Men.name(target) + " from guarding " + Square.of(square));
    }
}
