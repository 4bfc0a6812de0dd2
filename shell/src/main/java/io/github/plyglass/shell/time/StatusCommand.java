package io.github.plyglass.shell.time;

import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.Reply;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.time.Usage;
import java.util.Optional;

/** The {@code status} command, whose rows the other time commands also print. */
final class StatusCommand {
    private static final int LABEL_WIDTH = 11;

    private StatusCommand() {}

    static void show(Session session, Arguments arguments, Reply reply) {
        arguments.end();
        reply.field("clock", session.timing().clock())
                .line(row("Clock", session.timing().clock()));
        TimeControlCommands.describe(session.timing(), reply);
        TimeManagerCommands.describe(session, reply);
        TimeManagerCommands.describeNarration(session, reply);
        Optional<Search> running = session.searches().running();
        reply.field("running", running.isPresent());
        if (running.isPresent()) {
            describe(running.get().latest(), running.get().usage(), reply);
        } else {
            session.searches().last().ifPresent(last -> describe(last, last.usage(), reply));
        }
    }

    private static void describe(SearchResult result, Usage usage, Reply reply) {
        String cpu = usage.cpuTime().map(time -> ", CPU " + Text.time(time)).orElse("");
        String share = usage.utilisation().isPresent()
                ? " (" + Text.percent(usage.utilisation().getAsDouble()) + ")"
                : "";
        reply.line(row("Search", "depth " + result.depth() + ", " + result.stopReason()))
                .line(row("Limits", result.limits()))
                .line(row(
                        "Used",
                        Text.count(usage.nodes(), "node") + ", wall " + Text.time(usage.wallTime()) + cpu + share));
        reply.field(
                "search",
                Values.object(
                        "depth", result.depth(),
                        "stopReason", result.stopReason(),
                        "nodes", usage.nodes(),
                        "wall", usage.wallTime(),
                        "cpu", usage.cpuTime(),
                        "utilisation", usage.utilisation()));
    }

    static String row(String label, Object value) {
        return Text.left(label, LABEL_WIDTH) + value;
    }
}
