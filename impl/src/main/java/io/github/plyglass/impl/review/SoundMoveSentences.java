package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.format.Opening;
import io.github.plyglass.impl.strategy.EndingRules;
import io.github.plyglass.play.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Explains a move that is no error: what it wins, threatens or prevents, and how the game then stands. */
final class SoundMoveSentences {
    /** A loss below this is within the noise of the searches. */
    private static final double NEGLIGIBLE = 0.02;

    private final MoveFacts facts;
    private final Verdict verdict;
    private final BestPlay played;
    private final Color side;
    private final Standing after;
    private final List<Reason> reasons;

    SoundMoveSentences(MoveFacts facts, List<Reason> reasons) {
        this.facts = facts;
        this.verdict = facts.verdict();
        this.played = facts.played();
        this.side = played.side();
        this.after = verdict.played().standing();
        this.reasons = reasons;
    }

    /**
     * Returns the sentences.
     *
     * @param isOnlyGoodMove whether every other move was found to be a blunder
     * @param opening the name of the position after the move
     */
    List<String> sentences(boolean isOnlyGoodMove, Optional<Opening> opening) {
        if (played.position(1).isCheckmate()) {
            return List.of(played.san(0).replace("#", "") + " " + reasons.get(0).phrase() + ".");
        }
        List<String> sentences = new ArrayList<>();
        sentences.add(played.san(0) + " " + rating(isOnlyGoodMove) + effect() + ".");
        if (played.isMate() || (played.draw().isPresent() && played.lead(0) < 0)) {
            if (played.moves().size() > 2) {
                sentences.add("The line is " + played.text(0) + ".");
            }
        } else if (played.moves().size() > 1) {
            sentences.add("After " + played.text(ErrorSentences.plies(reasons, played)) + ", " + outcome() + ".");
        }
        if (!verdict.isBest()) {
            sentences.add(alternative());
        }
        opening.ifPresent(named -> sentences.add("Opening: " + named.name().replace(": ", ", ") + "."));
        return sentences;
    }

    private String rating(boolean isOnlyGoodMove) {
        if (played.position(0).legalMoves().size() == 1) {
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
        }
        String purpose = reasons.isEmpty() ? "" : ErrorSentences.joined(reasons);
        if (played.gain() < 0 && played.draw().isEmpty() && (after == Standing.LOST || isOffered())) {
            String loss = played.material().asLoss(side);
            loss = after == Standing.LOST ? loss : loss.replace("loses ", "gives up ");
            return (purpose.isEmpty() ? "" : ": it " + purpose) + ", though it " + loss;
        }
        return purpose.isEmpty() ? "" : (played.position(0).legalMoves().size() == 1 ? ", and it " : ": it ") + purpose;
    }

    /** Tells whether the material is lost at once, so that a reader will wonder about it. */
    private boolean isOffered() {
        return played.pointPlies() <= 4
                && played.position(1).isCapture(played.moves().get(1));
    }

    private String outcome() {
        String rule = EndingRules.of(played.position(1)).stream()
                .filter(found -> EndingRules.promisesDraw(found) && after == Standing.LEVEL)
                .filter(found ->
                        reasons.stream().noneMatch(reason -> reason.kind().equals(found.kind())))
                .map(found -> ": " + found.noun())
                .findFirst()
                .orElse("");
        return (verdict.played().tablebase().isEmpty() ? after.describe(side) : after.inTablebases(side)) + rule;
    }

    private String alternative() {
        BestPlay best = facts.best();
        String move = best.san(0);
        if (best.isMateBy(side)) {
            return move + " is quicker: it "
                    + new Purposes(best, Optional.empty())
                            .forced()
                            .orElseThrow()
                            .phrase() + ".";
        } else if (after == Standing.LOST) {
            boolean lastsLonger =
                    verdict.best().movesUntilMated() > verdict.played().movesUntilMated();
            return move + (lastsLonger ? " holds out longer." : " is the best try.");
        } else if (after == Standing.WINNING
                && facts.drop() >= 150
                && best.gain() >= Math.max(0, played.gain()) + 200) {
            return move + " is stronger: it "
                    + new Purposes(best, Optional.empty())
                            .forced()
                            .orElseThrow()
                            .phrase() + ".";
        }
        return move + (verdict.loss() < NEGLIGIBLE ? " is about as good." : " is a little better.");
    }
}
