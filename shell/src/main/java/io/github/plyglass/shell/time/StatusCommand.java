package io.github.plyglass.shell.time;

import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.Usage;
import java.util.Map;
import java.util.Optional;

/** The command {@code status}. */
final class StatusCommand {
    private StatusCommand() {}

    static Result show(Session session, Arguments arguments) {
        arguments.end();
        Clock clock = session.timing().clock();
        Optional<Search> running = session.searches().running();
        Optional<Result> search = running.map(current -> describe(current.latest(), current.usage()))
                .or(() -> session.searches().last().map(last -> describe(last, last.usage())));
        return StatusRow.of("Clock", clock, "clock", clock)
                .and(TimeControlCommands.describe(session.timing()))
                .and(TimeManagerCommands.describe(session))
                .and(TimeManagerCommands.describeNarration(session))
                .and(Result.ofFields("running", running.isPresent()))
                .and(search.orElse(Result.none()));
    }

    private static Result describe(SearchResult result, Usage usage) {
        String cpu = usage.cpuTime().map(time -> ", CPU " + Text.time(time)).orElse("");
        String share = usage.utilisation().isPresent()
                ? " (" + Text.percent(usage.utilisation().getAsDouble()) + ")"
                : "";
        Map<String, Object> search = Values.object(
                "depth", result.depth(),
                "stopReason", result.stopReason(),
                "nodes", usage.nodes(),
                "wall", usage.wallTime(),
                "cpu", usage.cpuTime(),
                "utilisation", usage.utilisation());
        return StatusRow.of("Search", "depth " + result.depth() + ", " + result.stopReason(), "search", search)
                .and(StatusRow.of("Limits", result.limits()))
                .and(StatusRow.of(
                        "Used",
                        Text.count(usage.nodes(), "node") + ", wall " + Text.time(usage.wallTime()) + cpu + share));
    }
}
