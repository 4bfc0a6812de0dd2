package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.format.Opening;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Explains a move that is no error: what it wins, threatens or prevents, and how the game then stands. */
final class SoundMoveSentences {
    /** A loss below this is within the noise of the searches. */
    private static final double NEGLIGIBLE = 0.02;

    private final MoveFacts facts;
    private final Verdict verdict;
    private final Line played;
    private final Color side;
    private final Standing after;
    private final Purpose purpose;

    SoundMoveSentences(MoveFacts facts) {
        this.facts = facts;
        this.verdict = facts.verdict();
        this.played = facts.played();
        this.side = facts.side();
        this.after = verdict.played().standing();
        this.purpose = new Purpose(played);
    }

    /**
     * Returns the sentences.
     *
     * @param isOnlyGoodMove whether every other move was found to be a blunder
     * @param opening the name of the position after the move
     */
    List<String> sentences(boolean isOnlyGoodMove, Optional<Opening> opening) {
        if (played.position(1).isCheckmate()) {
            return List.of(played.san(0).replace("#", "") + " " + purpose.win().orElseThrow() + ".");
        }
        List<String> sentences = new ArrayList<>();
        sentences.add(played.san(0) + " " + rating(isOnlyGoodMove) + effect() + ".");
        if (played.isMate() || (played.draw().isPresent() && purpose.draw().isPresent())) {
            if (played.moves().size() > 2) {
                sentences.add("The line is " + played.text() + ".");
            }
        } else if (played.moves().size() > 1) {
            sentences.add("After " + played.text() + ", " + outcome() + ".");
        }
        purpose.laterTactic().ifPresent(sentences::add);
        if (!verdict.isBest()) {
            sentences.add(alternative());
        }
        opening.ifPresent(named -> sentences.add("Opening: " + named.name().replace(": ", ", ") + "."));
        return sentences;
    }

    private String rating(boolean isOnlyGoodMove) {
        if (facts.position().legalMoves().size() == 1) {
            return "is the only legal move";
        } else if (verdict.isBest()) {
            return isOnlyGoodMove
                    ? "is the only good move"
                    : after == Standing.LOST ? "is the best try" : "is the best move";
        } else if (verdict.best().standing() == Standing.LOST) {
            return "changes little in a lost position";
        }
        boolean careless = after == Standing.WINNING
                && played.gain() < Math.min(0, facts.best().gain());
        if (careless || (facts.best().isMateBy(side) && !played.isMateBy(side))) {
            return "is good enough";
        }
        return verdict.loss() < NEGLIGIBLE && after != Standing.LOST ? "is a good move" : "is a reasonable move";
    }

    /** Returns what follows the rating, with its punctuation. */
    private String effect() {
        if (played.isMateBy(side.opposite())) {
            return (verdict.isBest() ? ", but it allows " : ": it allows ")
                    + played.rest().mateFromFirstMove();
        } else if (played.moves().size() == 1 && played.draw().isPresent()) {
            return ": it draws by " + Purpose.ending(played.draw().get());
        }
        if (facts.position().legalMoves().size() == 1) {
            return purpose.achievement().map(words -> ", and it " + words).orElse("");
        }
        Optional<String> merit = purpose.achievement().or(this::tablebaseResult);
        if (merit.isEmpty() && played.gain() < 0 && (after == Standing.LOST || isOffered())) {
            String loss = played.material().asLoss(side);
            if (after == Standing.LOST) {
                return (verdict.isBest() ? ", though it " : ": it ") + loss;
            }
            return ", though it " + loss.replace("loses ", "gives up ");
        }
        return merit.or(this::defenceAndThreat)
                .or(() -> PlainEffect.of(played))
                .map(words -> ": it " + words)
                .orElse("");
    }

    /** Tells whether the material is lost at once, so that a reader will wonder about it. */
    private boolean isOffered() {
        return played.tellingPlies() <= 4
                && played.position(1).isCapture(played.moves().get(1));
    }

    private Optional<String> tablebaseResult() {
        return verdict.best()
                .tablebase()
                .filter(result -> result != Wdl.LOSS)
                .map(result -> result == Wdl.WIN ? "keeps the win" : "holds the draw");
    }

    private Optional<String> defenceAndThreat() {
        Optional<String> defence = facts.threatBefore().flatMap(threat -> purpose.defence(threat, false));
        // Of a capture, the plain fact says more than what it happens to attack or defend.
        boolean isCapture = facts.position().isCapture(verdict.move());
        Optional<String> threat = facts.bestThreat()
                .filter(line -> purpose.creates(line) && (line.isMate() || !isCapture))
                .map(Purpose::threatening);
        if (defence.isPresent() && threat.isPresent()) {
            return Optional.of(defence.get() + ", and " + threat.get());
        }
        return isCapture && threat.isEmpty() ? Optional.empty() : defence.or(() -> threat);
    }

    private String outcome() {
        if (verdict.played().tablebase().isEmpty()) {
            return after.describe(side);
        }
        Color winner = after.isAhead() ? side : side.opposite();
        return "the tablebases show " + (after == Standing.LEVEL ? "a draw" : "a win for " + winner.displayName());
    }

    private String alternative() {
        Line best = facts.best();
        String move = best.san(0);
        if (best.isMateBy(side)) {
            return move + " is quicker: it " + new Purpose(best).win().orElseThrow() + ".";
        } else if (after == Standing.LOST) {
            boolean lastsLonger =
                    verdict.best().movesUntilMated() > verdict.played().movesUntilMated();
            return move + (lastsLonger ? " holds out longer." : " is the best try.");
        } else if (after == Standing.WINNING && best.gain() >= Math.max(0, played.gain()) + 200) {
            return move + " is stronger: it " + new Purpose(best).win().orElseThrow() + ".";
        }
        return move + (verdict.loss() < NEGLIGIBLE ? " is about as good." : " is a little better.");
    }
}
