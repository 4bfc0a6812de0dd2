package io.github.plyglass.impl.tactics;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;

import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.chess.State;
import java.util.List;
import java.util.Optional;

/** Attacks through one piece on another: pins and skewers. */
final class PinRules {
    private PinRules() {}

    static Optional<Tactic> skewer(PlayedLine line, int ply) {
        State after = line.after(ply);
        int slider = line.to(ply);
        if (line.isTakenAtOnce(ply)) {
            return Optional.empty();
        }
        for (long rest = after.attacksFrom(slider) & after.own(); rest != 0; rest &= rest - 1) {
            int front = first(rest);
            int behind = Men.behind(after, slider, front);
            if (behind != PlayedLine.NONE
                    && has(after.own() & ~after.pawns(), behind)
                    && Men.worth(after, front) > Men.worth(after, behind)
                    && (front == after.ownKing() || Captures.threatened(after).wins(slider, front))
                    && givesUp(line, ply, front, behind)) {
                List<PlacedPiece> targets = List.of(Men.at(after, front), Men.at(after, behind));
                return FoundTactic.of(
                        line, Motif.SKEWER, ply, Men.moved(line, ply), targets, "skewers " + Men.names(targets));
            }
        }
        return Optional.empty();
    }

    private static boolean givesUp(PlayedLine line, int ply, int front, int behind) {
        if (!line.reaches(ply + 2)) {
            return Payoff.winsOneOf(line, ply, 1L << front | 1L << behind);
        }
        return line.from(ply + 1) == front && line.from(ply + 2) == line.to(ply) && line.to(ply + 2) == behind;
    }

    static Optional<Tactic> pin(PlayedLine line, int ply) {
        Position position = line.position(ply + 1);
        for (Geometry.Pin pin : new BoardGeometry(position).pins(position.sideToMove())) {
            if (keepsFromDefending(line, ply, pin) || winsPinnedPiece(line, ply, pin)) {
                String phrase = isNew(line, ply, pin)
                        ? "pins the " + Men.name(pin.pinned()) + " to the " + Men.name(pin.behind())
                        : "exploits the pin on the " + pin.pinned();
                return FoundTactic.of(line, Motif.PIN, ply, pin.pinner(), List.of(pin.pinned(), pin.behind()), phrase);
            }
        }
        return Optional.empty();
    }

    private static boolean isNew(PlayedLine line, int ply, Geometry.Pin pin) {
        long shielded = Attacks.between(
                pin.pinner().square().index(), pin.behind().square().index());
        return pin.pinner().square().index() == line.to(ply) || has(shielded, line.from(ply));
    }

    /** Tells whether, but for a pin to the king, the piece would capture the moved one at a profit, or block a mate. */
    private static boolean keepsFromDefending(PlayedLine line, int ply, Geometry.Pin pin) {
        State after = line.after(ply);
        int pinned = pin.pinned().square().index();
        int moved = line.to(ply);
        long forbidden =
                after.attacksFrom(pinned) & ~Attacks.line(pin.pinner().square().index(), pinned);
        if (!pin.isAbsolute() || (after.checkers() & ~(1L << moved)) != 0 || line.isTakenAtOnce(ply)) {
            return false;
        } else if (line.mates(ply)) {
            long blocks = has(after.pawns(), pinned) ? 0 : Attacks.between(moved, after.ownKing());
            return (forbidden & (blocks | 1L << moved)) != 0;
        }
        Captures captures = Captures.now(after);
        boolean forcing = line.taken(ply) > 0 || line.reaches(ply + 2) || after.inCheck();
        return forcing && has(forbidden, moved) && captures.gain(pinned, moved) > captures.threatTo(moved);
    }

    /** Tells whether the move makes the pin or attacks the pinned piece or its defender, and material is won by it. */
    private static boolean winsPinnedPiece(PlayedLine line, int ply, Geometry.Pin pin) {
        State after = line.after(ply);
        int pinner = pin.pinner().square().index();
        int pinned = pin.pinned().square().index();
        boolean pressed = isNew(line, ply, pin) || has(after.attacksFrom(line.to(ply)), pinned);
        if (after.inCheck() && !pin.isAbsolute()) {
            return false;
        }
        boolean pinnerTaken = line.captureOf(pinner, ply + 1, ply + 1) != PlayedLine.NONE;
        if (!pressed
                || has(after.pawns(), pinned)
                || (pinnerTaken && Men.worth(after, pinned) <= Men.worth(after, pinner))) {
            return false;
        }
        return Payoff.winsOneOf(line, ply, 1L << pinned | pin.behind().square().bit());
    }
}
