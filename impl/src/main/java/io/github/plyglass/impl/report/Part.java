package io.github.plyglass.impl.report;

/** The sections of a report, in order. */
enum Part {
    COLORS("colors", "Results by colour", "Expected is what the ratings and the results as a whole suggest."),
    OPENINGS("openings", "Results by opening", "The most played come first."),
    SIDES("sides", "Errors by colour and opening", "Usual is the player's own rate. An opening needs eight games."),
    CONVERSION("conversion", "Won and lost positions", "A position is won at winning chances of about 80%."),
    PHASES(
            "phases",
            "By phase",
            "Usual is how players of this rating would spread as many errors. The results are of the games that ended there."),
    REASONS(
            "reasons",
            "Errors by reason",
            "Each error counts under its chief reason. Cost is the winning chances given away, in points."),
    TIME_LEFT("timeLeft", "Errors by time left", "The time left is a share of what the player started with."),
    TIME_USED(
            "timeUsed",
            "Errors by time used",
            "An even pace uses all the time in 40 moves. A quick move takes under a third of that, and a long one over twice."),
    CLOCK("clock", "The clock", "A player is short of time with under a tenth of it left.");

    final String id;
    final String title;
    final String note;

    Part(String id, String title, String note) {
        this.id = id;
        this.title = title;
        this.note = note;
    }

    /** Tells whether the rows share out the errors, so that few in one row only means many in another. */
    boolean sharesErrors() {
        return this == SIDES || this == PHASES || this == REASONS || this == TIME_LEFT || this == TIME_USED;
    }
}
