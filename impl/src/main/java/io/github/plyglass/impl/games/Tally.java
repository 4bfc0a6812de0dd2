package io.github.plyglass.impl.games;

/** The answer to a question for one stretch of games. It is filled on one thread, and then handed to the caller. */
interface Tally {
    /** Takes a game that passed the filter. It may throw a FormatException before it has changed anything. */
    void add(GameRow game);

    /** Takes so many games without seeing them, if it can, and tells whether it did. */
    default boolean addUnseen(int games) {
        return false;
    }

    /** How a question uses the games. */
    enum Use {
        /** It looks at their rows. */
        ROWS,
        /** It looks at their rows, and bad games that an index knows are not named again. */
        ROWS_QUIETLY,
        /** It holds something as large as their text. */
        TEXT,
        /** It holds their text, and parses all of it, so their main lines need no check before. */
        WHOLE_GAMES
    }
}
