package io.github.plyglass.impl.report;

import io.github.plyglass.play.ReasonKind;
import java.util.Optional;
import java.util.Set;

/**
 * A move of the player's that was not forced.
 *
 * @param topics its phase, its time left and used if they are known, and the theme of an error
 * @param chances the player's winning chances before it
 * @param wasWon whether the player had had a won position by then
 * @param kind the kind of an error's chief reason
 * @param example an error with its position, if the game has a verdict on it
 */
record PlayedMove(
        Set<Topic> topics,
        double chances,
        boolean wasWon,
        double loss,
        boolean isError,
        Optional<ReasonKind> kind,
        Optional<FoundExample> example) {
    /** Below these chances there is too little left to lose for a move to count as an error. */
    static final double HOPELESS = 0.10;

    private static final double EASY = 0.90;
    private static final double RISK_WHEN_EASY = 0.4;

    /** Returns how much room for an error there was, so that a phase does not look safe because the game was decided. */
    double risk() {
        return chances < HOPELESS ? 0 : chances > EASY ? RISK_WHEN_EASY : 1;
    }
}
