package io.github.plyglass.shell.core;

import io.github.plyglass.search.Search;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.PausedSearch;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;

/** The commands that start and stop a search, and choose its clock. */
public final class SearchCommands {
    static final String GROUP = "Searching";

    private SearchCommands() {}

    public static void register(CommandTable table) {
        table.add(GROUP, "go")
                .parameters("[LIMIT...]")
                .summary("Search for the best move")
                .help("""
                        Limits combine, and the first one reached wins:

                            depth N              plies
                            nodes N              such as 250000, 250k or 2M
                            movetime TIME        such as 2s or 500ms, on the chosen clock
                            mate N               until a mate in N moves is found or ruled out
                            infinite             until stop
                            multipv N            show the best N lines
                            searchmoves MOVE...  try only these moves

                        With no limit, `go` budgets from the time control and charges the side to move; with no \
                        control either, it takes a second, or searches to the level of the `levels` manager. \
                        Scores are for the side to move. The move is not played: \
                        `move best` does that.

                        At the prompt the search runs in the background, and Ctrl-C stops it. A script waits for it, \
                        unless it is infinite.

                        Fields: `bestmove` (UCI), `san`, `ponder`, `score`, `cp`, `mate`, `depth`, `seldepth`, \
                        `nodes`, `nps`, `clock`, `time` (on that clock), `wall`, `cpu`, `utilisation`, `stop`, `pv`, \
                        `line`, and with several lines `lines`. Times are in milliseconds. `handicap` is null at full \
                        strength. Under a `rating` or a `skill` level it names that, and comes with `rating`, `skill`, \
                        `seed` and, for a move drawn as a person would choose, `candidates`.""")
                .example("go movetime 500ms\ngo depth 10 nodes 1M multipv 3")
                .completer(Completer.limits())
                .runs((session, arguments) -> session.searches().go(LimitsReader.readAll(session, arguments)));
        table.add(GROUP, "stop")
                .summary("Stop the search and print its result")
                .help("The fields are those of `go`. With no search running it does nothing.")
                .example("go infinite; wait 200ms; stop")
                .runs(SearchCommands::stop);
        table.add(GROUP, "wait")
                .parameters("[TIME]")
                .summary("Wait for the search to end, or for a time")
                .help("With a time it lets that much pass, while any search goes on.")
                .example("go infinite; wait 200ms; stop")
                .runs(SearchCommands::await);
        table.add(GROUP, "clock")
                .parameters("[wall | cpu | nodes RATE]")
                .summary("Choose how a search's time is measured")
                .help("""
                        `wall` is real time. `cpu` is the processor time of the search threads, which suits a loaded \
                        machine. `nodes RATE` counts RATE nodes as a second, so that timed searches repeat exactly.

                        Fields: `clock`, `rate`.""")
                .example("clock nodes 100000; go movetime 2s")
                .completer(Completer.first("wall", "cpu", "nodes"))
                .runs(SearchCommands::clock);
    }

    private static Result stop(Session session, Arguments arguments) {
        arguments.end();
        Optional<Search> search = session.searches().running();
        if (search.isEmpty()) {
            return session.searches().paused().map(PausedSearch::stop).orElse(Result.of("no search is running"));
        }
        search.get().stop();
        return session.searches().await();
    }

    private static Result await(Session session, Arguments arguments) throws InterruptedException {
        if (!arguments.hasNext()) {
            return session.searches().await();
        }
        Duration time = arguments.duration("a time");
        arguments.end();
        TimeUnit.NANOSECONDS.sleep(time.toNanos());
        return Result.none();
    }

    private static Result clock(Session session, Arguments arguments) {
        if (arguments.hasNext()) {
            Clock chosen = switch (arguments.choice("a clock", List.of("wall", "cpu", "nodes"))) {
                case "wall" -> Clock.wall();
                case "cpu" -> Clock.cpu();
                default -> Clock.nodes(arguments.count("a rate in nodes a second", 1, Long.MAX_VALUE));
            };
            arguments.end();
            session.timing().setClock(chosen);
        }
        Clock clock = session.timing().clock();
        OptionalLong rate = clock.nodeRate();
        String speed = rate.isEmpty() ? "" : ", " + Text.count(rate.getAsLong()) + " a second";
        return Result.of("clock: " + clock.name() + speed, "clock", clock.name(), "rate", rate);
    }
}
