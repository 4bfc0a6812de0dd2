package io.github.plyglass.impl.games;

/** The texts of a game that an index holds, in the order of its columns. */
enum TextColumn {
    WHITE,
    BLACK,
    EVENT,
    ECO,
    /** The {@code Opening} and {@code Variation} tags together. */
    OPENING,
    TIME_CONTROL,
    /** Empty for the usual start. Otherwise a FEN, after a plus sign if the game is Chess960. */
    START;

    static final int COUNT = values().length;
    static final int DICTIONARIES = COUNT - 1;

    /** Returns the list of different texts that the column refers to. The players share one. */
    int dictionary() {
        return Math.max(0, ordinal() - 1);
    }
}
