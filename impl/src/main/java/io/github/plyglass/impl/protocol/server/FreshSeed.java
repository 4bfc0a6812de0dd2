package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.impl.config.Options;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Clock;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Gives each game in real time a rating seed of its own, unless the user has set one. Few GUIs know of the option, and
 * with one seed the engine would open every game alike. Searches with other limits keep the seed 0, and so repeat.
 */
final class FreshSeed {
    private static final String OPTION = Options.RATING_SEED.toString();

    private final Searcher searcher;
    private long seed = draw();
    private boolean isSet;

    FreshSeed(Searcher searcher) {
        this.searcher = searcher;
    }

    private static long draw() {
        return ThreadLocalRandom.current().nextInt(1, Integer.MAX_VALUE);
    }

    /** Sets the seed for a search. The searcher must be idle. */
    void prepare(SearchLimits limits) {
        Handicap handicap = searcher.handicap().orElse(null);
        if (handicap == null || handicap.rating().isEmpty()) {
            return;
        }
        boolean inRealTime = limits.clock().equals(Clock.wall())
                && (limits.timeLeft().isPresent() || limits.moveTime().isPresent());
        if (!inRealTime) {
            withdraw();
        } else if (handicap.seed() == 0) {
            searcher.setOption(OPTION, Long.toString(seed));
            isSet = true;
        }
    }

    void newGame() {
        withdraw();
        seed = draw();
    }

    /** Puts the seed 0 back, unless the GUI has set another since. The searcher must be idle. */
    void withdraw() {
        boolean isOurs = isSet && searcher.option(OPTION).orElseThrow().value().equals(Long.toString(seed));
        isSet = false;
        if (isOurs) {
            searcher.setOption(OPTION, "0");
        }
    }
}
