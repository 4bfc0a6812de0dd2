package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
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
        return tactic.filter(found -> found.ply == 0)
                .or(() -> TacticWords.doubleAttack(line, threat)
                        .filter(idea -> capture > 0)
                        .map(idea -> new Means(0, idea.kind(), idea.phrase(), idea.squares())))
                .or(() -> tactic)
                .or(() -> threat.filter(made -> made.isMate() && capture > 0).map(made -> threatOf(line, made)))
                .or(() -> capture > 0 ? removedGuard(line, capture).or(() -> attack(line, capture)) : Optional.empty())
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

    /** Looks for the last move that puts the victim in danger, and tells why it does not get away. */
    private static Optional<Means> attack(BestPlay line, int capture) {
        int square = line.to(capture);
        for (int ply = capture - 2; ply >= 0; ply -= 2) {
            square = line.to(ply + 1) == square ? line.from(ply + 1) : square;
            Square at = Square.of(square);
            Position position = line.position(ply + 1);
            Geometry geometry = Geometry.of(position);
            Color them = position.sideToMove();
            Set<Square> known = line.position(ply).attackers(at, line.side());
            Optional<PlacedPiece> victim = geometry.hangingPieces(them).stream()
                    .filter(man -> man.square() == at && !known.containsAll(position.attackers(at, line.side())))
                    .findFirst();
            if (victim.isPresent()) {
                boolean isPinned = geometry.pins(them).stream()
                        .anyMatch(pin -> pin.pinned().square() == at);
                boolean isTrapped = victim.get().piece().type() != PieceType.PAWN
                        && !position.isCheck()
                        && NaturalReply.retreats(position, at).isEmpty();
                String phrase = isPinned
                        ? "attacks the pinned " + victim.get()
                        : "attacks the " + victim.get()
                                + (isTrapped ? " when it has no safe square" : known.isEmpty() ? "" : " once more");
                ReasonKind kind = isPinned
                        ? ReasonKind.of(Motif.PIN)
                        : isTrapped ? ReasonKind.of(Motif.TRAPPED_PIECE) : ReasonKind.MATERIAL;
                return Optional.of(
                        new Means(ply, kind, phrase, List.of(at, line.move(ply).to())));
            }
        }
        return Optional.empty();
    }

    /** Returns words such as "Nxd4 and then e5, which drives away the knight that guards g4". */
    String after(BestPlay line) {
        return FollowUps.movesUpTo(line, ply) + ", which " + phrase;
    }
}
