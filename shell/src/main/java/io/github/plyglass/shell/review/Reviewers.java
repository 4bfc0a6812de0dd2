package io.github.plyglass.shell.review;

import io.github.plyglass.play.Reviewer;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Session;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** Sets up reviews that use copies of the session's searcher, and so leave its table and its histories as they are. */
public final class Reviewers {
    /** A review clears its table many times, and its searches are short. */
    private static final long MOST_MEGABYTES = 64;

    private static final long NODES_A_MILLISECOND = 1_000;

    /** Work with a reviewer. */
    public interface Use<T> {
        T with(Reviewer reviewer, SearchLimits limits) throws InterruptedException;
    }

    private Reviewers() {}

    /** Runs some work within the limits that were read, or else within so many nodes for each position that needs them. */
    public static <T> T run(Session session, LimitsReader given, long usualNodes, Use<T> use)
            throws InterruptedException {
        SearchLimits limits = given.limits().withMultiPv(1);
        if (given.wasGiven()) {
            return runWithin(session, limits, false, use);
        }
        try {
            return runWithin(session, limits.withNodes(usualNodes), true, use);
        } catch (UnsupportedOperationException e) {
            // Some external engines cannot keep a node limit.
            return runWithin(
                    session, limits.withMoveTime(Duration.ofMillis(usualNodes / NODES_A_MILLISECOND)), true, use);
        }
    }

    private static <T> T runWithin(Session session, SearchLimits limits, boolean screens, Use<T> use)
            throws InterruptedException {
        Reviewer reviewer = Reviewer.of(limits).withScreening(screens).withSearchers(searchers(session));
        return use.with(session.loadedOpenings().map(reviewer::withOpeningNames).orElse(reviewer), limits);
    }

    public static Reviewer atRating(Reviewer reviewer, OptionalInt rating) {
        return rating.isPresent() ? reviewer.withRating(rating.getAsInt()) : reviewer;
    }

    /** Returns a source of one-thread, full-strength copies of the session's searcher, or of built-in ones if it cannot be copied. */
    public static Supplier<Searcher> searchers(Session session) {
        if (session.searchers().isUnused()) {
            return Searcher.builder()::build;
        }
        Searcher original = session.searcher();
        Searcher.Builder copies = session.searchers().fullStrengthCopies();
        original.option("Threads").ifPresent(threads -> copies.option(threads.name(), "1"));
        original.option("Hash")
                .filter(hash -> hash.maximum() > MOST_MEGABYTES && Long.parseLong(hash.value()) > MOST_MEGABYTES)
                .ifPresent(hash -> copies.option(hash.name(), Long.toString(MOST_MEGABYTES)));
        Searcher.Builder builtIn = session.searchers().builtInAnalyst();
        return () -> {
            try {
                return copies.build();
            } catch (UnsupportedOperationException e) {
                return builtIn.build();
            }
        };
    }
}
