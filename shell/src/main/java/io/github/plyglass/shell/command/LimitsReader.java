package io.github.plyglass.shell.command;

import io.github.plyglass.chess.Move;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.time.LevelManager;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Reads search limits, alone or mixed with a command's own words. */
public final class LimitsReader {
    /** The words that begin a limit. */
    public static final List<String> KEYWORDS =
            List.of("depth", "nodes", "movetime", "mate", "infinite", "multipv", "searchmoves");

    private static final Duration USUAL_MOVE_TIME = Duration.ofSeconds(1);

    private final Session session;
    private SearchLimits limits;
    private boolean given;

    /** Starts from the session's clock and number of lines. */
    public LimitsReader(Session session) {
        this.session = session;
        this.limits =
                SearchLimits.infinite().withClock(session.timing().clock()).withMultiPv(session.multiPv());
    }

    /** Reads all words that are left, and returns what {@code go} would search with. */
    public static SearchLimits readAll(Session session, Arguments arguments) {
        LimitsReader reader = new LimitsReader(session);
        while (arguments.hasNext()) {
            if (!reader.read(arguments)) {
                throw arguments.unexpected(KEYWORDS);
            }
        }
        return reader.limitsOfGo();
    }

    /** Takes one limit if one comes next, and tells whether it did. */
    public boolean read(Arguments arguments) {
        if (arguments.accept("depth")) {
            limits = limits.withDepth(arguments.integer("a depth", 0, Integer.MAX_VALUE));
        } else if (arguments.accept("nodes")) {
            limits = limits.withNodes(arguments.count("a number of nodes", 0, Long.MAX_VALUE));
        } else if (arguments.accept("movetime")) {
            limits = session.timing().withOverhead(limits.withMoveTime(arguments.duration("a time")));
        } else if (arguments.accept("mate")) {
            limits = limits.withMate(arguments.integer("a number of moves", 1, 50));
        } else if (!arguments.accept("infinite")) {
            return readRequest(arguments);
        }
        given = true;
        return true;
    }

    private boolean readRequest(Arguments arguments) {
        if (arguments.accept("multipv")) {
            limits = limits.withMultiPv(arguments.integer("a number of lines", 1, Session.MOST_LINES));
            return true;
        } else if (arguments.accept("searchmoves")) {
            List<Move> moves = new ArrayList<>();
            do {
                moves.add(session.position().parseMove(arguments.next("a move")));
            } while (arguments.hasNext() && !arguments.peek().startsWith("--") && !KEYWORDS.contains(arguments.peek()));
            limits = limits.withRootMoves(moves);
            return true;
        }
        return false;
    }

    /** Tells whether a limit of depth, nodes, time or mate, or {@code infinite}, was read. */
    public boolean wasGiven() {
        return given;
    }

    /** Returns what was read, on the session's clock. */
    public SearchLimits limits() {
        return limits;
    }

    /** Returns what was read, with the session's timing. With no limit that is the time control, if any. */
    public SearchLimits limitsOfGo() {
        Timing timing = session.timing();
        if (given) {
            return timing.apply(limits);
        }
        return timing.apply(
                timing.hasControl()
                        ? timing.budget(limits, session.position().sideToMove())
                        : withUsualLimit(session, limits));
    }

    /** Adds the limit of a search that was given none and has no time control: the level, or else a second. */
    public static SearchLimits withUsualLimit(Session session, SearchLimits limits) {
        return session.searcher().timeManager() instanceof LevelManager levels
                ? limits.withDepth(levels.currentLevel(session.position().sideToMove()))
                : session.timing().withOverhead(limits.withMoveTime(USUAL_MOVE_TIME));
    }
}
