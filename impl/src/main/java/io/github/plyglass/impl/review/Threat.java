package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.MaterialChange;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The line with which a side would quickly mate or win material if the other passed. */
record Threat(BestPlay line) {
    private static final int MOST_PLIES = 5;
    private static final int PAWN = PieceType.PAWN.value();

    /** Takes the best play after a pass. It is a threat only if a player can see what its first move does. */
    static Optional<Threat> of(BestPlay line) {
        Threat threat = new Threat(line);
        boolean isVisible = line.isMateBy(line.side())
                || (line.gain() > 0
                        && (threat.winsAtOnce()
                                || (TacticWords.first(line).isPresent()
                                        && (line.taken(0) > 0
                                                || Geometry.of(line.position(0)).exchange(threat.blow()) >= 0))
                                || (line.pointPlies() == 3 && line.isForcing(0))));
        return Optional.of(threat).filter(found -> isVisible && line.pointPlies() <= MOST_PLIES);
    }

    Move blow() {
        return line.move(0);
    }

    boolean isMate() {
        return line.isMate();
    }

    private boolean winsAtOnce() {
        return Geometry.of(line.position(0)).exchange(blow()) > 0;
    }

    int weight() {
        return isMate() ? 130 : 47 + Math.min(line.gain(), 5 * PAWN) / 25;
    }

    /** Returns words such as "Qxf7 mate" or "Nxe5". */
    String name() {
        if (!isMate()) {
            return line.san(0);
        }
        return line.length() == 1 ? line.san(0).replace("#", " mate") : "mate with " + line.san(0);
    }

    /** Returns the piece that the first move would win, if that is all there is to the threat. */
    Optional<PlacedPiece> victim() {
        Square square = blow().to();
        return line.position(0)
                .pieceAt(square)
                .filter(piece ->
                        !isMate() && winsAtOnce() && line.gain() <= piece.type().value())
                .map(piece -> PlacedPiece.of(piece, square));
    }

    /** Returns words such as "threatens Qxf7 mate" or "attacks the pawn on e5", for the move that makes the threat. */
    String phrase(Move cause) {
        if (isMate()) {
            return "threatens " + name();
        } else if (victim().isPresent()) {
            return (cause.to() == blow().from() ? "attacks the " : "threatens to take the ") + victim().get();
        } else if (blow().promotion().isPresent()) {
            return "threatens to promote with " + name();
        }
        return TacticWords.first(line)
                .map(tactic -> "threatens " + name() + ", which " + tactic.phrase())
                .or(() -> Means.of(line, line.pointPlies(), Optional.empty())
                        .map(means -> "threatens " + means.after(line)))
                .orElseGet(() -> (line.pointPlies() > 2 ? "threatens to win material with " : "threatens ") + name());
    }

    /** Returns the moves, the pass and then the threat. */
    List<Move> after(List<Move> moves) {
        List<Move> whole = new ArrayList<>(moves);
        whole.add(Move.NULL);
        // A capture with check shows no gain until the check is answered.
        int plies = line.pointPlies();
        while (plies < line.length() && line.position(plies).isCheck()) {
            plies++;
        }
        whole.addAll(line.moves(plies));
        return List.copyOf(whole);
    }

    /** Tells whether the first move of a line brings the threat about, and does not merely leave it standing. */
    boolean isMadeBy(BestPlay cause) {
        Position before = cause.position(0);
        Position after = line.position(0);
        if (isMate() || !before.isLegal(blow())) {
            return true;
        }
        return before.isCapture(blow())
                ? before.staticExchange(blow()) < after.staticExchange(blow())
                : blow().promotion().isEmpty() || before.staticExchange(blow()) < after.staticExchange(blow());
    }

    /** Returns how the first move of a line meets the threat, if a search of the threat after it shows that it does. */
    Optional<Idea> defence(BestPlay answer, Trials trials) throws InterruptedException {
        if (answer.isMate() || answer.checks(0) || survives(answer, trials)) {
            return Optional.empty();
        }
        Square target = blow().to();
        Position after = answer.position(1);
        String phrase = (isMate() ? "prevents " : "meets the threat of ") + name();
        if (victim().isPresent() && answer.move(0).from() == target) {
            phrase = "moves the attacked "
                    + MaterialChange.name(victim().get().piece().type()) + " to safety";
            if (answer.captureOf(answer.to(0), 1, answer.gain() < 0 ? answer.pointPlies() : 1) != PlayedLine.NONE) {
                return Optional.empty();
            }
        } else if (answer.move(0).to() == blow().from()) {
            phrase = "removes the "
                    + MaterialChange.name(answer.position(0)
                            .pieceAt(blow().from())
                            .orElseThrow()
                            .type()) + " that threatened " + name();
        } else if (after.isLegal(blow())
                && !name().equals(target.toString())
                && after.attackers(target, answer.side()).size()
                        > answer.position(0).attackers(target, answer.side()).size()
                && answer.move(0).from() != target) {
            phrase = victim().map(piece -> "defends the " + piece).orElse("defends " + target + " against " + name());
        }
        return Optional.of(
                new Idea(ReasonKind.DEFENCE, weight() + 20, phrase, List.of(target, blow().from()), answer.moves(1)));
    }

    /** Tells whether the threat still wins about as much after the first move of a line. */
    boolean survives(BestPlay answer, Trials trials) throws InterruptedException {
        if (answer.checks(0)) {
            return answer.moves(4).contains(blow());
        }
        Position position = answer.position(1);
        if (!position.isLegal(blow()) || (victim().isPresent() && answer.move(0).from() == blow().to())) {
            return false;
        } else if (answer.moves(line.taken(0) > 0 ? 4 : 2).contains(blow()) && !isMate()) {
            return true;
        }
        BestPlay tried = trials.tryMove(answer.game(1), blow());
        return isMate() ? tried.isMateBy(line.side()) : tried.gain() >= Math.max(PAWN, line.gain() - PAWN);
    }
}
