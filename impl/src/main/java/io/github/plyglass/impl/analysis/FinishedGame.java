package io.github.plyglass.impl.analysis;

import io.github.plyglass.impl.review.PgnAnnotations;
import io.github.plyglass.play.Judgement;

/** An annotated game as PGN, with the counts of its verdicts. A bad game has no text. */
record FinishedGame(String text, int inaccuracies, int mistakes, int blunders) {
    static final FinishedGame BAD = new FinishedGame("", 0, 0, 0);

    static FinishedGame of(String text, PgnAnnotations annotations) {
        return new FinishedGame(
                text,
                annotations.count(Judgement.INACCURACY),
                annotations.count(Judgement.MISTAKE),
                annotations.count(Judgement.BLUNDER));
    }

    boolean isBad() {
        return text.isEmpty();
    }
}
