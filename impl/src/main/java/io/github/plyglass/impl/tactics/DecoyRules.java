package io.github.plyglass.impl.tactics;

import static io.github.plyglass.impl.chess.Bitboards.has;

import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Square;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.chess.State;
import java.util.List;
import java.util.Optional;

/** Forcing a piece onto a bad square, or off a good one. Both take a move, its reply and the move that uses it. */
final class DecoyRules {
    private DecoyRules() {}

    static Optional<Tactic> attraction(PlayedLine line, int ply) {
        if (!line.reaches(ply + 2) || !line.isTakenAtOnce(ply)) {
            return Optional.empty();
        }
        int square = line.to(ply);
        int type = line.after(ply).typeAt(line.from(ply + 1));
        boolean attacked = has(line.after(ply + 2).attacksFrom(line.to(ply + 2)), square);
        if (type < Pieces.ROOK
                || !attacked
                || !(type == Pieces.KING || Payoff.winsOneOf(line, ply + 2, 1L << square))) {
            return Optional.empty();
        }
        PlacedPiece lured = Men.at(line.after(ply), line.from(ply + 1));
        String phrase = "lures the " + Men.name(lured) + " to " + Square.of(square);
        return FoundTactic.of(line, Motif.ATTRACTION, ply, Men.moved(line, ply), List.of(lured), phrase);
    }

    static Optional<Tactic> deflection(PlayedLine line, int ply) {
        if (!line.reaches(ply + 2) || !forcesReply(line, ply)) {
            return Optional.empty();
        }
        int defender = line.from(ply + 1);
        int square = line.to(ply + 2);
        int user = line.from(ply + 2);
        boolean wasGuarded = square != line.to(ply) && guards(line.after(ply), defender, square, user);
        boolean isGuarded = square == line.to(ply + 1) || guards(line.after(ply + 1), line.to(ply + 1), square, user);
        if (!wasGuarded || isGuarded || !pays(line, ply)) {
            return Optional.empty();
        }
        PlacedPiece target = Men.at(line.after(ply), defender);
        String phrase = "deflects the " + Men.name(target) + " from guarding " + Square.of(square);
        return FoundTactic.of(line, Motif.DEFLECTION, ply, Men.moved(line, ply), List.of(target), phrase);
    }

    /** Tells whether a defender could capture a piece that came to a square. A king cannot if the piece is protected. */
    private static boolean guards(State state, int defender, int square, int arriving) {
        long occupied = state.occupied() & ~(1L << arriving);
        long attackers = state.attackers(square, occupied) & occupied;
        boolean isProtected = (attackers & state.ofSide(state.sideAt(defender) ^ 1)) != 0;
        return has(attackers, defender) && !(has(state.kings(), defender) && isProtected);
    }

    /** Tells whether a move offers a piece or gives check. An even trade is neither. */
    private static boolean forcesReply(PlayedLine line, int ply) {
        return line.isTakenAtOnce(ply)
                ? line.gain(ply, ply + 1) < 0
                : line.after(ply).inCheck();
    }

    /** Tells whether the next move wins something that the defender would have prevented. */
    private static boolean pays(PlayedLine line, int ply) {
        int next = ply + 2;
        if (line.taken(next) == 0 && line.move(next).promotion().isEmpty()) {
            return line.isTakenAtOnce(ply) && line.mates(next);
        }
        boolean winsAnyway = line.taken(next) > Men.worth(line.before(next), line.from(next));
        return !winsAnyway && Captures.exchange(line.position(next), line.move(next)) > 0;
    }
}
