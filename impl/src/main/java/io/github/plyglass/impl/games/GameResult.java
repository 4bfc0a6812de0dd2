package io.github.plyglass.impl.games;

/** How a game ended. Indexes store the ordinals. */
enum GameResult {
    UNKNOWN,
    WHITE_WINS,
    DRAW,
    BLACK_WINS;

    private static final GameResult[] VALUES = values();

    static GameResult of(int ordinal) {
        return VALUES[ordinal];
    }

    /** Reads one of PGN's four results. */
    static GameResult of(String result) {
        return switch (result) {
            case "1-0" -> WHITE_WINS;
            case "0-1" -> BLACK_WINS;
            case "1/2-1/2" -> DRAW;
            default -> UNKNOWN;
        };
    }

    /** A game with no result counts as drawn. */
    int whiteHalfPoints() {
        return this == WHITE_WINS ? 2 : this == BLACK_WINS ? 0 : 1;
    }
}
