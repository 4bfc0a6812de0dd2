package io.github.plyglass.shell.algorithm;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.search.Breakpoint;
import io.github.plyglass.search.Debugger;
import io.github.plyglass.search.MinimaxCheck;
import io.github.plyglass.search.MinimaxCheck.Difference;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.shell.debug.DebugSession;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What {@code check} found. */
record CheckReport(String name, MinimaxCheck check) implements Result {
    static CheckReport run(
            String name, Supplier<SearchAlgorithm> algorithms, List<Position> positions, SearchLimits limits)
            throws InterruptedException {
        try {
            return new CheckReport(name, MinimaxCheck.run(algorithms, positions, limits));
        } catch (InterruptedException e) {
            if (e.getCause() instanceof CommandException endlessLoop) {
                throw endlessLoop;
            }
            throw e;
        }
    }

    /** Sets up the position of the difference, if there is one, and pauses the debugger at its first wrong node. */
    Result openDebugger(DebugSession debugging, Session session) {
        if (check.difference().isEmpty()) {
            return Result.none();
        }
        Difference difference = check.difference().get();
        if (difference.breakpoint().isEmpty()) {
            session.setGame(Game.from(difference.position()));
            return Result.ofText(
                    page -> page.note("That position is now set up: try 'go depth " + difference.depth() + "'."));
        }
        return openDebugger(
                debugging,
                session,
                difference.position(),
                SearchLimits.depth(difference.depth()),
                difference.breakpoint().get());
    }

    /** Sets up a position, and pauses the debugger at a goal in the session's search of it. */
    static Result openDebugger(
            DebugSession debugging, Session session, Position position, SearchLimits limits, Breakpoint goal) {
        session.setGame(Game.from(position));
        Searcher searcher = session.idleSearcher();
        searcher.reset();
        Debugger debugger = searcher.debug(session.game(), limits);
        try {
            if (debugger.pause().filter(goal::isHit).isEmpty()) {
                debugger.runTo(goal);
            }
            if (debugger.pause().isEmpty()) {
                debugger.back(1);
            }
            return Result.ofText(page -> page.line("")
                            .note("That position is now set up, and the debugger is paused there."
                                    + " 'back' and 'step' move it, and 'stop' ends it.")
                            .line(""))
                    .and(debugging.open(debugger));
        } catch (RuntimeException e) {
            debugger.close();
            return Result.of(
                    "The debugger did not get there: " + CommandException.of(e).line());
        }
    }

    @Override
    public void text(Page page) {
        String shown = Text.printable(name);
        if (check.difference().isEmpty()) {
            page.line(shown + " agrees with minimax in " + Text.count(check.searches()) + " searches, up to depth "
                    + check.depth() + ".");
            return;
        }
        Difference difference = check.difference().get();
        page.line(
                Style.BAD,
                shown + " goes wrong at depth " + difference.depth() + " in "
                        + difference.position().fen());
        if (difference.score().isPresent() && !difference.score().equals(difference.minimaxScore())) {
            page.line("It scores " + difference.score().get() + ", and minimax scores "
                    + difference.minimaxScore().orElseThrow() + ".");
        }
        page.paragraph(difference.sentence());
        if (difference.score().isPresent()
                && difference.score().equals(difference.minimaxScore())
                && !difference.path().isEmpty()) {
            page.line("The score at the root happens to be right all the same.");
        }
        failure(difference).ifPresent(page::line);
    }

    static Optional<String> failure(Difference difference) {
        return difference.failure().map(thrown -> CommandException.of(thrown).line());
    }

    @Override
    public void fields(Fields fields) {
        fields.put("agrees", check.agrees())
                .put("name", name)
                .put("searches", check.searches())
                .put("deepest", check.depth())
                .put(
                        "difference",
                        check.difference()
                                .map(difference -> Values.object(
                                        "fen", difference.position().fen(),
                                        "depth", difference.depth(),
                                        "score", difference.score(),
                                        "minimax", difference.minimaxScore(),
                                        "cause", difference.cause(),
                                        "path", difference.path(),
                                        "text", difference.sentence(),
                                        "exception", failure(difference))));
    }
}
