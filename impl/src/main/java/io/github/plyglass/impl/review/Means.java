package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.impl.chess.Attacks;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.MaterialChange;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.play.ReasonKind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The move by which a line wins its material, and how.
 *
 * @param phrase words that can follow that move, such as "drives away the knight that guards g4"
 */
record Means(int ply, ReasonKind kind, String phrase, List<Square> squares) {
    /**
     * Returns the means of a gain, unless the man simply hangs.
     *
     * @param plies the plies in which the material is won
     * @param threat what the first move threatens
     */
    static Optional<Means> of(BestPlay line, int plies, Optional<Threat> threat) {
        Optional<Means> tactic = TacticWords.chief(Tactic.find(line.game(0), line.moves(plies)))
                .filter(found -> !found.motif().equals(Motif.SACRIFICE))
                .map(found -> new Means(
                        found.ply(), ReasonKind.of(found.motif()), found.phrase(), TacticWords.squares(found)));
        int capture = decisiveCapture(line, plies);
        Optional<Means> twoThreats = TacticWords.doubleAttack(line, threat)
                .filter(idea -> capture > 0)
                .map(idea -> new Means(0, idea.kind(), idea.phrase(), idea.squares()));
        return tactic.filter(found -> found.ply == 0)
                .or(() -> twoThreats.filter(found -> capture == 2
                        || found.squares.stream()
                                .skip(1)
                                .anyMatch(target -> line.captureOf(target.index(), 1, capture) == capture)))
                .or(() -> tactic)
                .or(() -> threat.filter(made -> made.isMate() && capture > 0).map(made -> threatOf(line, made)))
                .or(() -> capture > 0 ? removedGuard(line, capture).or(() -> attack(line, capture)) : Optional.empty())
                .or(() -> twoThreats)
                .or(() -> threat.filter(made -> capture > 0
                                && made.isMadeBy(line)
                                && (made.victim().isEmpty()
                                        || line.captureOf(made.blow().to().index(), 1, plies) != PlayedLine.NONE))
                        .map(made -> threatOf(line, made)));
    }

    private static Means threatOf(BestPlay line, Threat threat) {
        return new Means(
                0,
                ReasonKind.THREAT,
                threat.phrase(line.move(0)),
                List.of(threat.blow().to(), line.move(0).to()));
    }

    /** Returns the ply that takes the most for the least, and is no mere half of a trade; or {@link PlayedLine#NONE}. */
    static int decisiveCapture(BestPlay line, int plies) {
        int decisive = PlayedLine.NONE;
        int most = 0;
        for (int ply = 0; ply < plies; ply += 2) {
            int first = ply;
            while (first > 0 && line.taken(first - 1) > 0 && line.to(first - 1) == line.to(ply)) {
                first--;
            }
            int last = ply;
            while (line.reaches(last + 1) && line.isTakenAtOnce(last)) {
                last++;
            }
            int gain = line.gain(first, last) - (first == 0 ? line.takenBeforeLine(line.to(ply)) : 0);
            if (line.taken(ply) > 0 && gain > most) {
                most = gain;
                decisive = ply;
            }
        }
        return decisive;
    }

    /** Looks for a man that guarded or shielded the victim, and that is taken, drawn away or driven away. */
    private static Optional<Means> removedGuard(BestPlay line, int capture) {
        Square target = line.move(capture).to();
        for (int ply = capture - 2;
                ply >= 0 && line.to(ply + 1) != target.index() && line.to(ply) != target.index();
                ply -= 2) {
            Set<Square> guards =
                    line.position(ply).attackers(target, line.side().opposite());
            boolean isFewer = line.position(ply + 2)
                            .attackers(target, line.side().opposite())
                            .size()
                    < guards.size();
            Square moved = line.move(ply + 1).from();
            boolean isTaken = isFewer
                    && line.taken(ply) > 0
                    && guards.contains(line.move(ply).to());
            boolean isDrawn = line.isTakenAtOnce(ply);
            boolean shields = Bitboards.has(Attacks.between(line.from(capture), target.index()), moved.index());
            boolean leaves = (shields || (isFewer && guards.contains(moved)))
                    && (isDrawn
                            || line.position(ply + 1)
                                    .attacksFrom(line.move(ply).to())
                                    .contains(moved));
            if (isTaken || leaves) {
                Square guard = isTaken ? line.move(ply).to() : moved;
                String phrase = (isTaken ? "removes the " : isDrawn ? "draws away the " : "drives away the ")
                        + MaterialChange.name(
                                line.position(ply).pieceAt(guard).orElseThrow().type())
                        + (shields && !isTaken ? " that shields " : " that guards ")
                        + target;
                return Optional.of(new Means(ply, ReasonKind.REMOVED_DEFENDER, phrase, List.of(target, guard)));
            }
        }
        return Optional.empty();
    }

    /** Looks for the last move that puts the victim in danger, or else the man for whose sake it is given up. */
    private static Optional<Means> attack(BestPlay line, int capture) {
        int square = line.to(capture);
        for (int ply = capture - 2; ply >= 0; ply -= 2) {
            square = line.to(ply + 1) == square ? line.from(ply + 1) : square;
            Square at = Square.of(square);
            Optional<PlacedPiece> victim =
                    endangered(line, ply).filter(man -> man.square() == at).findFirst();
            if (victim.isPresent()) {
                return Optional.of(attackOn(victim.get(), line, ply));
            }
        }
        return endangered(line, capture - 2)
                .filter(man -> line.isTakenAtOnce(capture - 1))
                .findFirst()
                .map(man -> attackOn(man, line, capture - 2));
    }

    /** Returns the men that hang after a ply which has added an attacker, the most valuable first. */
    private static Stream<PlacedPiece> endangered(BestPlay line, int ply) {
        Position after = line.position(ply + 1);
        return Geometry.of(after).hangingPieces(after.sideToMove()).stream()
                .filter(man -> !line.position(ply)
                        .attackers(man.square(), line.side())
                        .containsAll(after.attackers(man.square(), line.side())));
    }

    /** Tells why a man does not get away, where the board shows that. */
    private static Means attackOn(PlacedPiece victim, BestPlay line, int ply) {
        Position position = line.position(ply + 1);
        List<Square> squares = List.of(victim.square(), line.move(ply).to());
        if (Geometry.of(position).pins(position.sideToMove()).stream()
                .anyMatch(pin -> pin.pinned().equals(victim))) {
            return new Means(ply, ReasonKind.of(Motif.PIN), "attacks the pinned " + victim, squares);
        } else if (victim.piece().type() != PieceType.PAWN
                && !position.isCheck()
                && NaturalReply.retreats(position, victim.square()).isEmpty()) {
            return new Means(ply, ReasonKind.of(Motif.TRAPPED_PIECE), "traps the " + victim, squares);
        }
        boolean isAdded = position.attackers(victim.square(), line.side()).size() > 1
                && victim.piece().type() == PieceType.PAWN;
        return new Means(
                ply, ReasonKind.MATERIAL, (isAdded ? "adds an attacker to the " : "attacks the ") + victim, squares);
    }

    /** Returns words such as "Nxd4 and then e5, which drives away the knight that guards g4". */
    String after(BestPlay line) {
        return FollowUps.movesUpTo(line, ply) + ", which " + phrase;
    }
}
