package io.github.plyglass.shell.tree;

import io.github.plyglass.chess.Game;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.FileKind;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.OutputFile;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The commands that record, save and load a tree. */
final class TreeFileCommands {
    /** What a visit and its share of the pruned moves take. */
    private static final int BYTES_A_NODE = 40;

    private TreeFileCommands() {}

    static Result record(TreeCursor cursor, Session session, Arguments arguments) {
        LimitsReader limits = new LimitsReader(session);
        TreeLimits kept = readLimits(arguments, limits);
        Game game = session.game();
        session.idleSearcher();
        boolean searchedBefore = session.searches()
                .last()
                .filter(last -> last.position().equals(game.position()))
                .isPresent();
        cursor.awaitTree(true);
        return session.searches().go(limits.limitsOfGo().withTree(kept).withZoom(true), result -> {
            cursor.awaitTree(false);
            SearchTree tree = requireTree(session, result);
            cursor.open(tree, game, game.position());
            return new OpenedTree(tree, session.isInteractive() ? hints(searchedBefore) : List.of());
        });
    }

    /** Reads the limits of a search into the reader, and returns those of its tree. */
    static TreeLimits readLimits(Arguments arguments, LimitsReader limits) {
        TreeLimits kept = TreeLimits.standard();
        while (arguments.hasNext()) {
            if (arguments.accept("maxnodes")) {
                kept = kept.withMaxNodes(arguments.count("a number of nodes", 1, Long.MAX_VALUE));
                requireMemory(kept.maxNodes());
            } else if (arguments.accept("maxply")) {
                kept = kept.withMaxPly(arguments.integer("a ply", 1, Integer.MAX_VALUE));
            } else if (!limits.read(arguments)) {
                List<String> words = new ArrayList<>(LimitsReader.KEYWORDS);
                words.addAll(List.of("maxnodes", "maxply"));
                throw arguments.unexpected(words);
            }
        }
        return kept;
    }

    private static void requireMemory(long nodes) {
        long megabytes = nodes * BYTES_A_NODE >> 20;
        if (megabytes > Runtime.getRuntime().maxMemory() >> 20) {
            throw new CommandException(Text.count(nodes, "node") + " need about " + Text.count(megabytes)
                    + " MB; allow more with PLYGLASS_JAVA_OPTS=-Xmx" + (megabytes / 1024 + 2) + "g");
        }
    }

    private static SearchTree requireTree(Session session, SearchResult result) {
        return result.tree()
                .filter(recorded ->
                        !recorded.iterations().isEmpty() || result.usage().nodes() == 0)
                .orElseThrow(() -> new CommandException(session.searcher().name() + " does not record trees"));
    }

    private static List<String> hints(boolean searchedBefore) {
        List<String> hints = new ArrayList<>(List.of("Try 'why MOVE', 'tree', 'stats' or 'tree export FILE.html'."));
        if (searchedBefore) {
            hints.add("The table may remember this position from the search before; 'set clear-hash' empties it.");
        }
        return hints;
    }

    static Result save(TreeCursor cursor, Session session, Arguments arguments) throws IOException {
        OutputFile file = arguments.output("a file");
        arguments.end();
        file.write(FileKind.TREE, cursor.place().tree()::save);
        return wrote(file.path());
    }

    static Result load(TreeCursor cursor, Session session, Arguments arguments) throws IOException {
        Path file = arguments.path("a file");
        arguments.end();
        SearchTree tree = SearchTree.load(file);
        cursor.open(tree, Game.from(tree.position()), session.position());
        String fen = tree.position().fen();
        return Result.of(
                        "Loaded a search of " + Text.count(tree.nodes(), "node") + " from " + fen,
                        "fen",
                        fen,
                        "nodes",
                        tree.nodes())
                .and(new OpenedTree(tree, List.of()));
    }

    static Result wrote(Path file) {
        return Result.of("Wrote " + file, "file", file);
    }

    /** A tree that has just become the current one, with hints at what to do next. */
    private record OpenedTree(SearchTree tree, List<String> hints) implements Result {
        @Override
        public void text(Page page) {
            tree.omissions().forEach(omission -> page.paragraph(Style.NOTICE, omission));
            hints.forEach(page::note);
        }

        @Override
        public void fields(Fields fields) {
            fields.put("tree", Values.object("size", tree.size(), "omissions", tree.omissions()));
        }
    }
}
