package io.github.plyglass.impl.tactics;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.spi.TacticsProvider;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Finds the tactics of a line, by trying each rule on each move of the side that begins it. */
public final class TacticsFactory implements TacticsProvider {
    private interface Rule {
        Optional<Tactic> find(PlayedLine line, int ply);
    }

    /** The most telling come first. */
    private static final List<Rule> RULES = List.of(
            MateRules::smotheredMate,
            MateRules::backRankMate,
            MaterialRules::hangingPiece,
            DoubleAttackRules::doubleCheck,
            DoubleAttackRules::fork,
            PinRules::skewer,
            DoubleAttackRules::discoveredAttack,
            MaterialRules::trappedPiece,
            DecoyRules::attraction,
            DecoyRules::deflection,
            PinRules::pin,
            MaterialRules::sacrifice,
            MaterialRules::promotion);

    @Override
    public Geometry geometry(Position position) {
        return new BoardGeometry(position);
    }

    @Override
    public List<Tactic> find(Game game, List<Move> moves) {
        PlayedLine line = new PlayedLine(game, moves);
        if (moves.contains(Move.NULL)) {
            // A line may pass, but a tactic may not: this throws as for any illegal move.
            line.position(moves.indexOf(Move.NULL)).play(Move.NULL);
        }
        List<Tactic> tactics = new ArrayList<>();
        for (int ply = 0; line.reaches(ply); ply += 2) {
            for (Rule rule : RULES) {
                rule.find(line, ply)
                        .filter(found -> !repeatsPin(found, tactics))
                        .ifPresent(tactics::add);
            }
        }
        return Collections.unmodifiableList(tactics);
    }

    /** A pin that is made and then used over several moves is one tactic. */
    private static boolean repeatsPin(Tactic found, List<Tactic> earlier) {
        for (int i = earlier.size() - 1; i >= 0 && earlier.get(i).ply() >= found.ply() - 4; i--) {
            Tactic tactic = earlier.get(i);
            if (tactic.motif().equals(Motif.PIN)
                    && found.motif().equals(Motif.PIN)
                    && tactic.targets().get(0).equals(found.targets().get(0))) {
                return true;
            }
        }
        return false;
    }
}
