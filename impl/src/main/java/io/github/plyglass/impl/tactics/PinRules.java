package io.github.plyglass.impl.tactics;

import static io.github.plyglass.impl.chess.Bitboards.has;

import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.State;
import java.util.List;
import java.util.Optional;

/** Attacks through one piece on another: pins and skewers. */
final class PinRules {
    private PinRules() {}

    static Optional<Tactic> skewer(Line line, int ply) {
        State after = line.after(ply);
        int slider = line.to(ply);
        if (!line.reaches(ply + 2) || line.from(ply + 2) != slider || line.taken(ply + 2) == 0) {
            return Optional.empty();
        }
        int front = line.from(ply + 1);
        int behind = line.to(ply + 2);
        if (Men.behind(after, slider, front) != behind || Men.worth(after, front) <= Men.worth(after, behind)) {
            return Optional.empty();
        }
        List<PlacedPiece> targets = List.of(Men.at(after, front), Men.at(after, behind));
        return line.tactic(Motif.SKEWER, ply, line.moved(ply), targets, "skewers " + Men.names(targets));
    }

    static Optional<Tactic> pin(Line line, int ply) {
        State after = line.after(ply);
        Position position = line.position(ply + 1);
        for (Geometry.Pin pin : new BoardGeometry(position).pins(position.sideToMove())) {
            int pinned = pin.pinned().square().index();
            int pinner = pin.pinner().square().index();
            if (!pin.isAbsolute()) {
                continue;
            }
            long beyondReach = after.attacksFrom(pinned) & ~Attacks.line(pinner, pinned);
            if (has(beyondReach, line.to(ply)) || line.captureOf(pinned, ply + 1, ply + 2) != Line.NONE) {
                String phrase = pinner == line.to(ply)
                        ? "pins the " + Men.name(pin.pinned()) + " to the " + Men.name(pin.behind())
                        : "exploits the pin on the " + pin.pinned();
                return line.tactic(Motif.PIN, ply, pin.pinner(), List.of(pin.pinned(), pin.behind()), phrase);
            }
        }
        return Optional.empty();
    }
}
