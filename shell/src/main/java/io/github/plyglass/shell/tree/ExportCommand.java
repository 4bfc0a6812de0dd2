package io.github.plyglass.shell.tree;

import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.FileKind;
import io.github.plyglass.shell.command.OutputFile;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.tree.TreeCursor.Place;
import io.github.plyglass.tree.TreeExport;
import io.github.plyglass.tree.TreeExport.View;
import io.github.plyglass.tree.TreeNode;
import io.github.plyglass.tree.TreePart;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The command {@code tree export}. */
final class ExportCommand {
    private static final List<String> WORDS = List.of("here", "maxnodes", "worksheet", "maxply", "view", "found");

    private ExportCommand() {}

    static void register(TreeCursor cursor, CommandTable table, String group) {
        table.add(group, "tree export")
                .parameters("FILE [here] [maxnodes N] [worksheet] [maxply N] [view SIDE] [found]")
                .summary("Write the tree as a web page, a picture, JSON or a Graphviz graph")
                .help("""
                        The name ends in `.html`, `.svg`, `.json` or `.dot`. With `here`, only the current node and what \
                        lies below it is written. A page holds 250,000 nodes, a graph 200 and a picture what fits a \
                        slide, unless `maxnodes` says otherwise. These words are for a picture:

                          worksheet    leave the windows and the inner scores blank
                          maxply 2     draw only two plies
                          view mover   numbers for the side to move; or `white`, `none`
                          found        draw only the way to what `tree find` listed""")
                .example("tree export start.html\ntree export slide.svg maxply 2\ntree export handout.svg worksheet")
                .completer(Completer.files().or(Completer.words(WORDS.toArray(String[]::new))))
                .writes()
                .runs(cursor, ExportCommand::export);
    }

    private static Result export(TreeCursor cursor, Session session, Arguments arguments) throws IOException {
        OutputFile file = arguments.output("a file");
        TreeExport export = TreeExport.forFile(file.path());
        FileKind kind = kindOf(export);
        boolean picture = kind == FileKind.PICTURE;
        boolean here = false;
        List<UnaryOperator<TreeExport>> settings = new ArrayList<>();
        while (arguments.hasNext()) {
            if (arguments.accept("here")) {
                here = true;
            } else if (arguments.accept("maxnodes")) {
                long nodes = arguments.count("a number of nodes", 1, Long.MAX_VALUE);
                settings.add(before -> before.withMaxNodes(nodes));
            } else if (!picture && WORDS.contains(arguments.peek())) {
                throw new CommandException("'" + arguments.peek() + "' is for a picture: end the file's name in .svg");
            } else if (arguments.accept("worksheet")) {
                export = TreeExport.worksheet();
            } else {
                settings.add(readPictureSetting(cursor, arguments));
            }
        }
        for (UnaryOperator<TreeExport> setting : settings) {
            export = setting.apply(export);
        }
        Place place = cursor.place();
        TreePart part = here ? place.requireNode() : place.tree();
        TreeExport chosen = export;
        file.write(kind, to -> part.export(chosen, to));
        return TreeFileCommands.wrote(file.path());
    }

    private static FileKind kindOf(TreeExport export) {
        return Map.of(
                        TreeExport.svg(),
                        FileKind.PICTURE,
                        TreeExport.json(),
                        FileKind.TREE_JSON,
                        TreeExport.dot(),
                        FileKind.GRAPH)
                .getOrDefault(export, FileKind.PAGE);
    }

    private static UnaryOperator<TreeExport> readPictureSetting(TreeCursor cursor, Arguments arguments) {
        if (arguments.accept("maxply")) {
            int plies = arguments.integer("a number of plies", 1, Integer.MAX_VALUE);
            return before -> before.withMaxPlies(plies);
        } else if (arguments.accept("view")) {
            View view = switch (arguments.choice("a side", List.of("white", "mover", "none"))) {
                case "white" -> View.WHITE;
                case "mover" -> View.MOVER;
                default -> View.MOVES_ONLY;
            };
            return before -> before.withView(view);
        } else if (arguments.accept("found")) {
            return before -> before.withOnly(found(cursor));
        }
        throw arguments.unexpected(WORDS);
    }

    private static List<TreeNode> found(TreeCursor cursor) {
        List<TreeNode> nodes = cursor.listed().stream()
                .filter(place -> place.tree().equals(cursor.place().tree()))
                .flatMap(place -> place.node().stream())
                .toList();
        if (nodes.isEmpty()) {
            throw new CommandException("no nodes of this tree are listed; try 'tree find beta-cutoff limit 3' first");
        }
        return nodes;
    }
}
