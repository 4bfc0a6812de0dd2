package io.github.plyglass.impl.tactics;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;
import static io.github.plyglass.impl.chess.Bitboards.several;

import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.chess.State;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Moves that make two threats at once: forks, discovered attacks and double checks. */
final class DoubleAttackRules {
    private DoubleAttackRules() {}

    static Optional<Tactic> fork(PlayedLine line, int ply) {
        State after = line.after(ply);
        int forker = line.to(ply);
        long targets = threatenedBy(after, forker);
        if (!several(targets) || isOnlyAnOffer(line, ply) || !Payoff.winsOneOf(line, ply, targets)) {
            return Optional.empty();
        }
        List<PlacedPiece> forked = Men.cheapestFirst(after, targets);
        Collections.reverse(forked);
        return FoundTactic.of(line, Motif.FORK, ply, Men.moved(line, ply), forked, "forks " + Men.names(forked));
    }

    /** Tells whether the reply takes the moved piece with one that is worth no more, or with the king. */
    private static boolean isOnlyAnOffer(PlayedLine line, int ply) {
        State after = line.after(ply);
        return line.isTakenAtOnce(ply)
                && Pieces.value(after.typeAt(line.from(ply + 1))) <= Men.worth(after, line.to(ply));
    }

    /** Returns the king that a piece checks, and the pieces other than pawns that it threatens to win. */
    private static long threatenedBy(State state, int attacker) {
        long attacked = state.attacksFrom(attacker) & state.own() & ~state.pawns();
        long targets = attacked & state.kings();
        for (long rest = attacked & ~targets; rest != 0; rest &= rest - 1) {
            if (Captures.threatened(state).wins(attacker, first(rest))) {
                targets |= Long.lowestOneBit(rest);
            }
        }
        return targets;
    }

    static Optional<Tactic> discoveredAttack(PlayedLine line, int ply) {
        State before = line.before(ply);
        State after = line.after(ply);
        long stayed = Men.sliders(before, before.side()) & Men.sliders(after, before.side());
        if ((stayed & after.checkers()) != 0) {
            PlacedPiece checker = Men.at(after, first(stayed & after.checkers()));
            List<PlacedPiece> king = List.of(Men.at(after, after.ownKing()));
            return FoundTactic.of(
                    line, Motif.DISCOVERED_ATTACK, ply, checker, king, "uncovers check from the " + checker);
        }
        for (long sliders = stayed; sliders != 0; sliders &= sliders - 1) {
            int slider = first(sliders);
            long uncovered = after.attacksFrom(slider) & ~before.attacksFrom(slider) & after.own();
            if (uncovered != 0 && isWonByUncovering(line, ply, slider, first(uncovered))) {
                PlacedPiece actor = Men.at(after, slider);
                PlacedPiece target = Men.at(after, first(uncovered));
                String phrase = "uncovers the " + Men.name(actor) + "'s attack on the " + target;
                return FoundTactic.of(line, Motif.DISCOVERED_ATTACK, ply, actor, List.of(target), phrase);
            }
        }
        return Optional.empty();
    }

    /** The opponent must give up either the uncovered target or what the moved piece attacks. */
    private static boolean isWonByUncovering(PlayedLine line, int ply, int slider, int target) {
        State after = line.after(ply);
        if (line.reaches(ply + 2) && line.from(ply + 2) == slider && line.to(ply + 2) == target) {
            // Any developing move may uncover an attack on a pawn, so that counts only after a check.
            return line.taken(ply + 2) > (after.inCheck() ? 0 : PieceType.PAWN.value());
        }
        return has(threatenedBy(after, slider), target)
                && Payoff.winsOneOf(line, ply, 1L << target | threatenedBy(after, line.to(ply)));
    }

    static Optional<Tactic> doubleCheck(PlayedLine line, int ply) {
        State after = line.after(ply);
        if (!several(after.checkers())) {
            return Optional.empty();
        }
        PlacedPiece uncovered = Men.at(after, first(after.checkers() & ~(1L << line.to(ply))));
        List<PlacedPiece> king = List.of(Men.at(after, after.ownKing()));
        return FoundTactic.of(line, Motif.DOUBLE_CHECK, ply, uncovered, king, "gives double check");
    }
}
