package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;

/** How a side stands, in the steps that annotators use. */
public enum Standing {
    LOST,
    WORSE,
    SLIGHTLY_WORSE,
    LEVEL,
    SLIGHTLY_BETTER,
    BETTER,
    WINNING;

    public static Standing of(double chances) {
        double lead = Math.abs(chances - 0.5);
        int steps = lead >= 0.29 ? 3 : lead >= 0.13 ? 2 : lead >= 0.055 ? 1 : 0;
        return values()[LEVEL.ordinal() + (chances < 0.5 ? -steps : steps)];
    }

    boolean isAhead() {
        return compareTo(LEVEL) > 0;
    }

    boolean isBehind() {
        return compareTo(LEVEL) < 0;
    }

    Standing opposite() {
        return values()[WINNING.ordinal() - ordinal()];
    }

    /** Returns words such as "the tablebases show a draw", for the standing of a side. */
    String inTablebases(Color side) {
        return "the tablebases show "
                + (this == LEVEL ? "a draw" : "a win for " + (isAhead() ? side : side.opposite()).displayName());
    }

    /** Returns words such as "Black is clearly better", for the standing of a side. */
    String describe(Color side) {
        return describe(side, "");
    }

    /** As {@link #describe(Color)}, with an adverb that ends in a space, such as "still ". */
    String describe(Color side, String adverb) {
        String leader = (isAhead() ? side : side.opposite()).displayName() + " is " + adverb;
        return switch (this) {
            case LOST, WINNING -> leader + "winning";
            case WORSE, BETTER -> leader + "clearly better";
            case SLIGHTLY_WORSE, SLIGHTLY_BETTER -> leader + "slightly better";
            case LEVEL -> "the game is " + adverb + "about level";
        };
    }

    /** Returns words such as "a clear advantage", for what the side that is ahead has. */
    String advantage() {
        return switch (this) {
            case LOST, WINNING -> "a winning position";
            case WORSE, BETTER -> "a clear advantage";
            case SLIGHTLY_WORSE, SLIGHTLY_BETTER -> "a small advantage";
            case LEVEL -> "the balance";
        };
    }
}
