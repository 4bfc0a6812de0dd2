package io.github.plyglass.impl.tactics;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.several;

import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.State;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Moves that make two threats at once: forks, discovered attacks and double checks. */
final class DoubleAttackRules {
    private DoubleAttackRules() {}

    static Optional<Tactic> fork(Line line, int ply) {
        State after = line.after(ply);
        int forker = line.to(ply);
        long targets = threatenedBy(after, forker);
        if (!several(targets) || line.mates(ply) || Captures.now(after).threatTo(forker) > 0) {
            return Optional.empty();
        }
        if (line.reaches(ply + 2) ? !takesOneOf(line, ply, targets) : line.length() > 2) {
            return Optional.empty();
        }
        List<PlacedPiece> forked = Men.cheapestFirst(after, targets);
        Collections.reverse(forked);
        return line.tactic(Motif.FORK, ply, line.moved(ply), forked, "forks " + Men.names(forked));
    }

    private static boolean takesOneOf(Line line, int ply, long targets) {
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            if (line.captureOf(first(rest), ply + 1, ply + 4) != Line.NONE) {
                return true;
            }
        }
        return false;
    }

    /** Returns the king that a piece checks, and the pieces other than pawns that it threatens to win. */
    private static long threatenedBy(State state, int attacker) {
        long attacked = state.attacksFrom(attacker) & state.own() & ~state.pawns();
        long targets = attacked & state.kings();
        for (long rest = attacked & ~targets; rest != 0; rest &= rest - 1) {
            if (Captures.threatened(state).wins(attacker, first(rest))) {
                targets |= rest & -rest;
            }
        }
        return targets;
    }

    static Optional<Tactic> discoveredAttack(Line line, int ply) {
        State before = line.before(ply);
        State after = line.after(ply);
        long stayed = Men.sliders(before, before.side()) & Men.sliders(after, before.side());
        for (long sliders = stayed; sliders != 0; sliders &= sliders - 1) {
            int slider = first(sliders);
            long uncovered = after.attacksFrom(slider) & ~before.attacksFrom(slider) & after.own();
            if (uncovered == 0) {
                continue;
            }
            int target = first(uncovered);
            PlacedPiece actor = Men.at(after, slider);
            PlacedPiece attacked = Men.at(after, target);
            if (target == after.ownKing()) {
                return line.tactic(
                        Motif.DISCOVERED_ATTACK, ply, actor, List.of(attacked), "uncovers check from the " + actor);
            }
            if (line.reaches(ply + 2)
                    && line.from(ply + 2) == slider
                    && line.to(ply + 2) == target
                    && line.taken(ply + 2) > 0) {
                return line.tactic(
                        Motif.DISCOVERED_ATTACK,
                        ply,
                        actor,
                        List.of(attacked),
                        "uncovers the " + Men.name(actor) + "'s attack on the " + Men.name(attacked));
            }
        }
        return Optional.empty();
    }

    static Optional<Tactic> doubleCheck(Line line, int ply) {
        State after = line.after(ply);
        if (!several(after.checkers())) {
            return Optional.empty();
        }
        PlacedPiece uncovered = Men.at(after, first(after.checkers() & ~(1L << line.to(ply))));
        return line.tactic(
                Motif.DOUBLE_CHECK, ply, uncovered, List.of(Men.at(after, after.ownKing())), "gives double check");
    }
}
