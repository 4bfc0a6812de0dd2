package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.MaterialChange;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Picks the tactic that explains a line's gain or mate, and words it. */
final class TacticWords {
    /** Motifs that the words for the mate or the material already tell. */
    private static final List<Motif> TOLD_OTHERWISE =
            List.of(Motif.HANGING_PIECE, Motif.PROMOTION, Motif.BACK_RANK_MATE, Motif.SMOTHERED_MATE);

    /** Motifs that mean nothing unless something is won by them. */
    private static final List<Motif> ONLY_MEANS = List.of(Motif.SACRIFICE, Motif.ATTRACTION, Motif.DEFLECTION);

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
                .map(tactic ->
                        new Idea(ReasonKind.of(tactic.motif()), 95, tactic.phrase(), squares(tactic), line.moves(3)));
    }

    /**
     * Returns the quiet move that attacks the man whose capture ends a line's gain, in words such as "Qxc5 and then e5, which attacks the
     * pinned knight on f6".
     */
    static Optional<String> keyAttack(BestPlay line, int plies) {
        int capture = plies - 1 - (plies - 1) % 2;
        int ply = capture - 2;
        while (ply >= 0 && line.to(ply) != line.from(capture)) {
            ply -= 2;
        }
        if (ply < 0 || line.taken(capture) == 0 || line.taken(ply) > 0) {
            return Optional.empty();
        }
        String move = line.san(ply);
        Position position = line.position(ply + 1);
        Square square = line.move(capture).to();
        boolean isPinned = Geometry.of(position).pins(position.sideToMove()).stream()
                .anyMatch(pin -> pin.pinned().square() == square);
        boolean staysPut = IntStream.range(ply + 1, capture).allMatch(between -> line.from(between) != square.index());
        boolean isAttacked = position.attacksFrom(line.move(ply).to()).contains(square);
        String words = (ply > 0 ? line.san(0) + (ply > 2 ? " and later " : " and then ") : "") + move;
        return position.pieceAt(square)
                .filter(piece -> staysPut && isAttacked && piece.color() != line.side())
                .map(piece ->
                        words + ", which attacks the " + (isPinned ? "pinned " : "") + PlacedPiece.of(piece, square));
    }

    /** Returns how a first capture gets rid of the guard of the man that the next one wins. */
    static Optional<Idea> removesGuard(BestPlay line) {
        if (!line.reaches(2)
                || line.taken(0) == 0
                || !line.isTakenAtOnce(0)
                || line.taken(2) == 0
                || line.to(2) == line.to(0)) {
            return Optional.empty();
        }
        Square target = line.move(2).to();
        Color them = line.side().opposite();
        Set<Square> guards = line.position(0).attackers(target, them);
        Square guard = guards.contains(line.move(0).to())
                ? line.move(0).to()
                : line.move(1).from();
        if (!guards.contains(guard) || line.position(2).attackers(target, them).size() >= guards.size()) {
            return Optional.empty();
        }
        String piece = "the "
                + MaterialChange.name(
                        line.position(0).pieceAt(guard).orElseThrow().type());
        String phrase = guard == line.move(0).to()
                ? "removes " + piece + " that guards " + target
                : "draws " + piece + " away from guarding " + target;
        return Optional.of(new Idea(ReasonKind.REMOVED_DEFENDER, 0, phrase, List.of(target, guard), line.moves(3)));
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
        return Optional.of(new Idea(ReasonKind.DOUBLE_ATTACK, weight, phrase, squares, line.moves(1)));
    }
}
