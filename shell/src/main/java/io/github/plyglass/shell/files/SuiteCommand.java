package io.github.plyglass.shell.files;

import io.github.plyglass.format.Epd;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.play.SuiteListener;
import io.github.plyglass.play.SuiteResult;
import io.github.plyglass.play.SuiteRunner;
import io.github.plyglass.play.SuiteSummary;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Output;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.shell.command.Weakening;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** {@code suite}, and the report of one run of it. */
final class SuiteCommand implements SuiteListener {
    private final Output output;
    private final boolean keepsResults;
    private final List<Map<String, Object>> results = new ArrayList<>();

    private SuiteCommand(Output output, boolean keepsResults) {
        this.output = output;
        this.keepsResults = keepsResults;
    }

    static void register(CommandTable table) {
        table.add(FileCommands.GROUP, "suite")
                .parameters("FILE [LIMITS]")
                .summary("Run an EPD test suite")
                .help("""
                        Searches each position within the limits, which are those of `go`. It is solved if the move is
                        one of `bm` and none of `am`, and the score is a mate in at most the moves of `dm 3` or `bm #3`.
                        A negative number asks the search to see that it is mated. Points for moves, as in the
                        Strategic Test Suite's `c0 "f5=10, Bf2=3"`, are totalled.

                        Unsolved positions are no failure of the command, but bad records are.""")
                .example("suite tactics.epd nodes 100k")
                .completer((session, before, typed) ->
                        (before.isEmpty() ? Completer.files() : Completer.limits()).complete(session, before, typed))
                .runs(SuiteCommand::run);
    }

    private static Result run(Session session, Arguments arguments) throws IOException, InterruptedException {
        Path file = arguments.path("an EPD file");
        SearchLimits limits = LimitsReader.readAll(session, arguments);
        SuiteRunner runner = SuiteRunner.of(limits);
        Searcher searcher = session.idleSearcher();
        if (limits.moveTime().isPresent() || limits.timeLeft().isPresent()) {
            session.searches().warmUp();
        }
        SuiteCommand report =
                new SuiteCommand(session.output(), session.output().isJson());
        SuiteSummary total = runner.run(file, searcher, report);
        Result result = new Totals(total, report.results).and(new Weakening(searcher.handicap()));
        if (total.badRecords() > 0) {
            throw new CommandException("left out " + Text.count(total.badRecords(), "bad record")).after(result);
        } else if (total.positions() == 0) {
            throw new CommandException(file + " has no positions").after(result);
        }
        return result;
    }

    @Override
    public void onResult(long line, SuiteResult result) {
        Epd record = result.epd();
        SearchResult search = result.searchResult();
        String id = record.id().orElse("line " + line);
        String san = search.bestMove().map(record.position()::san).orElse("none");
        StringJoiner asked = new StringJoiner("; ");
        for (String opcode : List.of("bm", "am", "dm")) {
            record.text(opcode).ifPresent(text -> asked.add(opcode + " " + text));
        }
        String effort = result.solvedAt()
                .map(first -> "from depth " + first.depth() + ", "
                        + Text.count(first.usage().nodes(), "node"))
                .orElse("at depth " + search.depth());
        record.notices().forEach(output::warning);
        if (result.maxPoints() > 0) {
            effort += "; " + result.points() + " of " + Text.count(result.maxPoints(), "point");
        }
        String details = "  " + Text.left(Text.printable(id), 16) + " " + Text.left(san, 7)
                + Text.right(search.score().toString(), 7) + "  " + Text.left(asked.toString(), 16) + " " + effort;
        output.show(page -> page.line(
                (result.isSolved() ? page.styled(Style.GOOD, "solved") : page.styled(Style.BAD, "failed")) + details));
        if (keepsResults) {
            results.add(Values.object(
                    "id", id,
                    "solved", result.isSolved(),
                    "points", result.points(),
                    "bestmove", search.bestMove(),
                    "depth", search.depth(),
                    "nodes", search.usage().nodes()));
        }
    }

    @Override
    public void onBadRecord(FormatException error) {
        output.warning(String.valueOf(error.getMessage()));
    }

    private record Totals(SuiteSummary total, List<Map<String, Object>> results) implements Result {
        @Override
        public void text(Page page) {
            page.line("Solved " + Text.count(total.solved()) + " of " + Text.count(total.positions()) + " with "
                    + Text.count(total.nodes(), "node") + " in " + Text.time(total.elapsed()));
            if (total.maxPoints() > 0) {
                page.line("Scored " + Text.count(total.points()) + " of " + Text.count(total.maxPoints(), "point")
                        + String.format(Locale.ROOT, " (%.1f%%)", 100.0 * total.points() / total.maxPoints()));
            }
        }

        @Override
        public void fields(Fields fields) {
            fields.put("solved", total.solved())
                    .put("total", total.positions())
                    .put("points", total.points())
                    .put("maxpoints", total.maxPoints())
                    .put("bad", total.badRecords())
                    .put("nodes", total.nodes())
                    .put("time", total.elapsed())
                    .put("results", results);
        }
    }
}
