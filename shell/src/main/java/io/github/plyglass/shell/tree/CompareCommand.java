package io.github.plyglass.shell.tree;

import io.github.plyglass.chess.Game;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.search.StopReason;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Reply;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Suggestions;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.shell.tree.TreeCursor.Place;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.Technique;
import io.github.plyglass.tree.TreeComparison;
import io.github.plyglass.tree.TreeIteration;
import io.github.plyglass.tree.TreeLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The command {@code compare}. */
final class CompareCommand {
    private static final int USUAL_DEPTH = 8;

    private final Session session;
    private final Reply reply;
    private final String firstName;
    private final String secondName;

    private CompareCommand(Session session, Reply reply, String firstName, String secondName) {
        this.session = session;
        this.reply = reply;
        this.firstName = firstName;
        this.secondName = secondName;
    }

    static List<String> techniqueNames() {
        return Technique.all().stream().map(Technique::name).toList();
    }

    static void compare(Session session, Arguments arguments, Reply reply) throws IOException {
        if (!arguments.hasNext()) {
            reply.field("techniques", techniqueNames())
                    .table(
                            "ll",
                            Technique.all().stream()
                                    .map(each -> List.of(each.name(), each.description()))
                                    .toList());
        } else if (Technique.named(arguments.peek()).isPresent()) {
            Technique technique = Technique.named(arguments.next("a technique")).orElseThrow();
            new CompareCommand(session, reply, "ON", "OFF").withAndWithout(technique, arguments);
        } else {
            new CompareCommand(session, reply, "A", "B").files(arguments);
        }
    }

    private void withAndWithout(Technique technique, Arguments arguments) {
        LimitsReader reader = new LimitsReader(session);
        TreeLimits kept = TreeFileCommands.readLimits(arguments, reader);
        SearchLimits limits =
                (reader.wasGiven() ? reader.limits() : reader.limits().withDepth(USUAL_DEPTH)).withTree(kept);
        session.idleSearcher();
        if (limits.moveTime().isPresent()) {
            session.searches().warmUp();
        }
        TreeText.paragraph(
                reply, "ON searches with " + technique + ", which " + technique.description() + ". OFF does not.");
        TreeComparison comparison = record(limits).compare(record(limits, technique));
        TreeComparison early = comparison;
        if (!comparison.isSame() && comparison.partingInFirst().isEmpty()) {
            // The oldest iterations are the first to go, and the searches repeat, so a shorter pair shows the place.
            SearchLimits shorter = limits.withDepth(comparison.partingDepth().orElseThrow());
            early = record(shorter).compare(record(shorter, technique));
        }
        reply.field("technique", technique);
        print(comparison, early.isSame() ? comparison : early, session.game());
    }

    private SearchTree record(SearchLimits limits, Technique... disabled) {
        try (Searcher searcher = Searcher.builder().disable(disabled).build()) {
            for (String name : List.of("Evaluator", "Network File")) {
                session.searcher()
                        .option(name)
                        .filter(option -> !option.value().equals(option.defaultValue()))
                        .ifPresent(option -> searcher.setOption(name, option.value()));
            }
            SearchResult result = WhyCommand.search(session, searcher, session.game(), limits);
            if (result.stopReason().equals(StopReason.STOPPED)) {
                throw CommandException.interrupted();
            }
            return result.tree().orElseThrow();
        }
    }

    private void files(Arguments arguments) throws IOException {
        String word = arguments.peek();
        Path one = arguments.path("a technique or a file");
        if (!Files.exists(one)) {
            throw new CommandException(
                    Text.quote(word) + " is neither a technique nor a file" + Suggestions.hint(word, techniqueNames()));
        }
        Optional<Path> other = arguments.hasNext() ? Optional.of(arguments.path("a file")) : Optional.empty();
        arguments.end();
        SearchTree first = other.isPresent()
                ? SearchTree.load(one)
                : TreeCursor.place(session).tree();
        TreeComparison comparison = first.compare(SearchTree.load(other.orElse(one)));
        reply.line(Text.printable(
                "A is " + (other.isPresent() ? one : "the current tree") + ", and B is " + other.orElse(one) + "."));
        print(comparison, comparison, Game.from(first.position()));
    }

    private void print(TreeComparison comparison, TreeComparison early, Game game) {
        printDepths(comparison);
        List<String> sentences = new ArrayList<>(comparison.describeResults(firstName, secondName));
        sentences.add(early.describeParting(firstName, secondName));
        sentences.forEach(sentence -> TreeText.paragraph(reply, sentence));
        reply.field("same", comparison.isSame())
                .field("first", fields(comparison.first()))
                .field("second", fields(comparison.second()))
                .field("partingDepth", early.partingDepth())
                .field("partingPath", early.partingInFirst().map(node -> TreeText.uci(node.path())))
                .field("text", String.join(" ", sentences));
        if (early.partingInFirst().isPresent()) {
            TreeCursor.of(session)
                    .list(List.of(
                            new Place(early.first(), game, early.partingInFirst()),
                            new Place(early.second(), game, early.partingInSecond())));
            TreeText.note(
                    reply, "'cd @1' goes there in " + firstName + "'s tree, and 'cd @2' in " + secondName + "'s.");
        }
    }

    private void printDepths(TreeComparison comparison) {
        Map<Integer, List<String>> rows = new TreeMap<>();
        List<SearchTree> trees = List.of(comparison.first(), comparison.second());
        for (int side = 0; side < trees.size(); side++) {
            long nodes = 0;
            for (TreeIteration iteration : trees.get(side).iterations()) {
                nodes += iteration.nodes();
                List<String> row = rows.computeIfAbsent(
                        iteration.depth(), depth -> new ArrayList<>(List.of(depth.toString(), "", "", "", "", "", "")));
                row.set(1 + 3 * side, Text.count(nodes));
                row.set(2 + 3 * side, iteration.score().map(Object::toString).orElse(""));
                row.set(
                        3 + 3 * side,
                        iteration.principalVariation().stream()
                                .findFirst()
                                .map(trees.get(side).position()::san)
                                .orElse(iteration.isFinished() ? "" : "(unfinished)"));
            }
        }
        List<List<String>> table = new ArrayList<>(List.of(List.of(
                "depth", firstName + ": nodes", "score", "move", "  " + secondName + ": nodes", "score", "move")));
        table.addAll(rows.values());
        reply.line("").table("rrrlrrl", table).line("");
    }

    private static Map<String, Object> fields(SearchTree tree) {
        Optional<TreeIteration> last =
                tree.iterations().stream().filter(TreeIteration::isFinished).reduce((earlier, later) -> later);
        return Values.object(
                "nodes", tree.nodes(),
                "depth", last.map(TreeIteration::depth),
                "score", last.flatMap(TreeIteration::score).map(score -> score.value()),
                "bestmove",
                        last.flatMap(iteration ->
                                iteration.principalVariation().stream().findFirst()));
    }
}
