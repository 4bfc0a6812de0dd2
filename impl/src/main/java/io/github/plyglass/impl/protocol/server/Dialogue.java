package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.chess.Game;
import io.github.plyglass.impl.protocol.wire.Line;
import io.github.plyglass.impl.protocol.wire.LineReader;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchListener;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.time.Clock;

/** The engine's side of a conversation: what both protocols do with a searcher, whose failures must not end it. */
abstract class Dialogue {
    private static final int LONGEST_COMPLAINT = 400;

    final Searcher searcher;
    final Output output;
    private final Runnable wakeUp;
    private final FreshSeed freshSeed;
    private boolean warm;
    private long warmSince;

    Dialogue(Searcher searcher, Output output, Runnable wakeUp) {
        this.searcher = searcher;
        this.output = output;
        this.wakeUp = wakeUp;
        this.freshSeed = new FreshSeed(searcher);
    }

    /** Carries out a command, and returns false if it was the last. */
    abstract boolean execute(Words command, long arrival);

    /** Notes that a command was too long to read, given its beginning. */
    abstract void skipLongLine(Words beginning);

    /** Does what is due without a command, such as answering a search that has ended. */
    abstract void proceed();

    /** Leaves the searcher idle. */
    abstract void endSearch();

    /** Returns the line that shows the user a problem. */
    abstract String complaint(String problem);

    /** Tells the user something that is no problem, in the GUI's log. */
    abstract void mention(String news);

    /** Runs the {@link ProtocolWarmUp} of this protocol. */
    abstract void warmUpProtocol(Runnable wakeUp);

    /** Handles a line, which may be blank, and returns false if it was the last. */
    final boolean handle(Line line, Words words) {
        // A client that waits for the engine to be ready has no clock running yet, and a script has none at all.
        long arrival = warm && line.arrival() - warmSince < 0 ? warmSince : line.arrival();
        try {
            if (line.tooLong()) {
                skipLongLine(words);
                complain(LineReader.TOO_LONG);
            } else if (words.size() > 0 && !execute(words, arrival)) {
                return false;
            }
        } catch (RuntimeException e) {
            complain(e);
        }
        try {
            proceed();
        } catch (RuntimeException e) {
            complain(e);
        }
        return true;
    }

    /** Makes the idle searcher forget the last game. */
    final void resetSearcher() {
        freshSeed.newGame();
        searcher.reset();
    }

    /** Leaves the searcher idle, with the options that it was given. */
    final void end() {
        endSearch();
        freshSeed.withdraw();
    }

    final void mention(Handicap handicap) {
        mention("weakened to " + handicap + ", seed " + handicap.seed());
    }

    final void complain(Throwable problem) {
        boolean explainsItself = problem instanceof RuntimeException && problem.getMessage() != null;
        complain(explainsItself ? String.valueOf(problem.getMessage()) : problem.toString());
    }

    final void complain(String problem) {
        output.send(complaint(problem.substring(0, Math.min(problem.length(), LONGEST_COMPLAINT))));
    }

    /** Warms the protocol's own code and the searcher, once. The searcher must be idle. */
    final void warmUp() {
        if (warm) {
            return;
        }
        warm = true;
        try {
            warmUpProtocol(wakeUp);
            searcher.warmUp();
        } catch (RuntimeException e) {
            complain(e);
        }
        warmSince = System.nanoTime();
    }

    /** Starts a search whose end wakes the server. If its clock cannot be kept, it runs on the wall clock. */
    @SuppressWarnings("FutureReturnValueIgnored") // the outcome is read by resultOf
    final Search start(Game game, SearchLimits limits, SearchListener listener) {
        freshSeed.prepare(limits);
        searcher.handicap().ifPresent(this::mention);
        Search search;
        try {
            search = searcher.start(game, limits, listener);
        } catch (UnsupportedOperationException e) {
            if (limits.clock().equals(Clock.wall())) {
                throw e;
            }
            complain(e.getMessage() + "; using the wall clock");
            search = searcher.start(game, limits.withClock(Clock.wall()), listener);
        }
        search.future().whenComplete((result, failure) -> wakeUp.run());
        return search;
    }

    /** Ends a search and returns its result. One that failed still owes a move, and gives the best it had. */
    final SearchResult resultOf(Search search) {
        search.stop();
        try {
            return search.await();
        } catch (RuntimeException | Error e) {
            complain(e);
            return search.latest();
        }
    }
}
