package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Square;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Picks the tactic that explains a line's gain or mate, and words it. */
final class TacticWords {
    /** Motifs that the words for the mate or the material already tell. */
    private static final List<Motif> TOLD_OTHERWISE =
            List.of(Motif.HANGING_PIECE, Motif.PROMOTION, Motif.BACK_RANK_MATE, Motif.SMOTHERED_MATE);

    /** Motifs that mean nothing unless something is won by them. */
    private static final List<Motif> ONLY_MEANS = List.of(Motif.SACRIFICE, Motif.ATTRACTION, Motif.DEFLECTION);

    /** The weight of a tactic that is played out, whatever it wins. */
    static final int CARRIED_OUT = 95;

    private TacticWords() {}

    /** Returns the tactic that the first move makes. */
    static Optional<Tactic> first(BestPlay line) {
        return any(line).filter(tactic -> tactic.ply() == 0);
    }

    /** Returns the earliest tactic. A sacrifice only pays for another tactic, so it comes last. */
    static Optional<Tactic> any(BestPlay line) {
        return chief(line.tactics());
    }

    static Optional<Tactic> chief(List<Tactic> tactics) {
        return tactics.stream()
                .filter(tactic -> !TOLD_OTHERWISE.contains(tactic.motif()))
                .filter(tactic -> !tactic.motif().equals(Motif.ATTRACTION)
                        || tactics.stream().anyMatch(other -> other.motif().equals(Motif.SACRIFICE)))
                .min(Comparator.comparing(tactic -> tactic.motif().equals(Motif.SACRIFICE)));
    }

    /** Returns a tactic of the first move that the line carries out, whatever becomes of the material later. */
    static Optional<Idea> carriedOut(BestPlay line) {
        return Tactic.find(line.game(0), line.moves(5)).stream()
                .filter(tactic -> tactic.ply() == 0 && line.reaches(2))
                .filter(tactic -> !TOLD_OTHERWISE.contains(tactic.motif()) && !ONLY_MEANS.contains(tactic.motif()))
                .findFirst()
                .map(tactic -> new Idea(
                        ReasonKind.of(tactic.motif()), CARRIED_OUT, tactic.phrase(), squares(tactic), line.moves(3)));
    }

    static List<Square> squares(Tactic tactic) {
        List<Square> squares = new ArrayList<>(List.of(tactic.actor().square()));
        tactic.targets().forEach(target -> squares.add(target.square()));
        return squares;
    }

    /** Returns the two threats that the first move makes, if it makes two and cannot simply be taken. */
    static Optional<Idea> doubleAttack(BestPlay line, Optional<Threat> threat) {
        Color them = line.side().opposite();
        Geometry before = Geometry.of(line.position(0));
        if (before.exchange(line.move(0)) < Math.min(1, line.taken(0))
                || (line.isTakenAtOnce(0) && (line.taken(0) > 0 || line.taken(1) == PieceType.PAWN.value()))) {
            return Optional.empty();
        }
        List<PlacedPiece> targets =
                new ArrayList<>(Geometry.of(line.position(1)).hangingPieces(them));
        targets.removeAll(before.hangingPieces(them));
        // To attack a piece with its like is only to offer a trade.
        PieceType mover = Pieces.type(line.before(0).typeAt(line.from(0)));
        targets.removeIf(target -> target.piece().type() == mover
                && line.position(1)
                        .attacksFrom(target.square())
                        .contains(line.move(0).to()));
        Optional<Threat> mate = threat.filter(Threat::isMate);
        String phrase;
        if (targets.isEmpty()) {
            return Optional.empty();
        } else if (line.checks(0) || mate.isPresent()) {
            targets.removeIf(target ->
                    mate.isPresent() && target.square() == mate.get().blow().to());
            if (targets.isEmpty()) {
                return Optional.empty();
            }
            phrase = (line.checks(0) ? "gives check" : "threatens mate") + " and attacks the " + targets.get(0);
        } else if (targets.size() > 1) {
            phrase = "attacks both the " + targets.get(0) + " and the " + targets.get(1);
        } else {
            return Optional.empty();
        }
        boolean costsNothing = targets.stream()
                .allMatch(target -> line.captureOf(target.square().index(), 1, 4) == PlayedLine.NONE);
        boolean isOnPawn = targets.get(Math.min(1, targets.size() - 1)).piece().type() == PieceType.PAWN;
        int weight = mate.isPresent() ? 140 : costsNothing && isOnPawn ? 50 : 90;
        List<Square> squares = new ArrayList<>(List.of(line.move(0).to()));
        targets.stream().limit(2).forEach(target -> squares.add(target.square()));
        return Optional.of(new Idea(
                ReasonKind.DOUBLE_ATTACK,
                weight,
                phrase,
                squares,
                mate.map(made -> made.after(line.moves(1))).orElse(line.moves(1))));
    }
}
