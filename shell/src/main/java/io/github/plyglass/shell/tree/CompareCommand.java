package io.github.plyglass.shell.tree;

import io.github.plyglass.chess.Game;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Suggestions;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.tree.TreeCursor.Place;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.Technique;
import io.github.plyglass.tree.TreeComparison;
import io.github.plyglass.tree.TreeLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The command {@code compare}. */
final class CompareCommand {
    private static final int USUAL_DEPTH = 8;

    private CompareCommand() {}

    static List<String> techniqueNames() {
        return Technique.all().stream().map(Technique::name).toList();
    }

    static Result compare(TreeCursor cursor, Session session, Arguments arguments) throws IOException {
        if (!arguments.hasNext()) {
            return new TechniqueList();
        } else if (Technique.named(arguments.peek()).isPresent()) {
            Technique technique = Technique.named(arguments.next("a technique")).orElseThrow();
            return withAndWithout(cursor, session, technique, arguments);
        }
        return files(cursor, arguments);
    }

    private static Result withAndWithout(TreeCursor cursor, Session session, Technique technique, Arguments arguments) {
        LimitsReader reader = new LimitsReader(session);
        TreeLimits kept = TreeFileCommands.readLimits(arguments, reader);
        SearchLimits limits =
                (reader.wasGiven() ? reader.limits() : reader.limits().withDepth(USUAL_DEPTH)).withTree(kept);
        session.idleSearcher();
        if (limits.moveTime().isPresent()) {
            session.searches().warmUp();
        }
        session.output()
                .show(page -> page.paragraph(
                        "ON searches with " + technique + ", which " + technique.description() + ". OFF does not."));
        Searcher.Builder on = session.searchers().builtInAnalyst().enable(technique);
        Searcher.Builder off = session.searchers().builtInAnalyst().disable(technique);
        TreeComparison comparison = record(session, on, limits).compare(record(session, off, limits));
        TreeComparison early = comparison;
        if (!comparison.isSame() && comparison.partingInFirst().isEmpty()) {
            // The oldest iterations are the first to go, and the searches repeat, so a shorter pair shows the place.
            SearchLimits shorter = limits.withDepth(comparison.partingDepth().orElseThrow());
            early = record(session, on, shorter).compare(record(session, off, shorter));
        }
        ComparisonReport report = new ComparisonReport(comparison, early.isSame() ? comparison : early, "ON", "OFF");
        listDivergence(cursor, report.early(), session.game());
        return Result.ofFields("technique", technique).and(report);
    }

    private static SearchTree record(Session session, Searcher.Builder builder, SearchLimits limits) {
        try (Searcher searcher = builder.build()) {
            SearchResult result = TreeAccount.search(session, searcher, session.game(), limits);
            if (result.stopReason().equals(StopReason.STOPPED)) {
                throw CommandException.interrupted();
            }
            return result.tree().orElseThrow();
        }
    }

    private static Result files(TreeCursor cursor, Arguments arguments) throws IOException {
        String word = arguments.peek();
        Path one = arguments.path("a technique or a file");
        if (!Files.exists(one)) {
            throw new CommandException(
                    Text.quote(word) + " is neither a technique nor a file" + Suggestions.hint(word, techniqueNames()));
        }
        Optional<Path> other = arguments.hasNext() ? Optional.of(arguments.path("a file")) : Optional.empty();
        arguments.end();
        SearchTree first =
                other.isPresent() ? SearchTree.load(one) : cursor.place().tree();
        TreeComparison comparison = first.compare(SearchTree.load(other.orElse(one)));
        listDivergence(cursor, comparison, Game.from(first.position()));
        return Result.of("A is " + (other.isPresent() ? one : "the current tree") + ", and B is " + other.orElse(one)
                        + ".")
                .and(new ComparisonReport(comparison, comparison, "A", "B"));
    }

    /** Lets {@code cd @1} and {@code cd @2} go to where the two searches first differ. */
    private static void listDivergence(TreeCursor cursor, TreeComparison comparison, Game game) {
        if (comparison.partingInFirst().isPresent()) {
            cursor.list(List.of(
                    new Place(comparison.first(), game, comparison.partingInFirst()),
                    new Place(comparison.second(), game, comparison.partingInSecond())));
        }
    }

    private record TechniqueList() implements Result {
        @Override
        public void text(Page page) {
            page.table(
                    "ll",
                    Technique.all().stream()
                            .map(each -> List.of(each.name(), each.description()))
                            .toList());
        }

        @Override
        public void fields(Fields fields) {
            fields.put("techniques", techniqueNames());
        }
    }
}
