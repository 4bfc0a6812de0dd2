package io.github.plyglass.shell.tree;

import io.github.plyglass.chess.FenReading;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Output;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.tree.TreeCursor.Place;
import io.github.plyglass.tree.NodeMatches;
import io.github.plyglass.tree.NodeQuery;
import io.github.plyglass.tree.NodeReason;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeNode;
import io.github.plyglass.tree.TreePart;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** The command {@code tree find}. */
final class FindCommand {
    private static final List<String> KEYWORDS = List.of("position", "move", "ply", "limit", "all");
    private static final int USUAL_LIMIT = 10;

    private FindCommand() {}

    static List<String> words(Collection<NodeReason> reasons) {
        List<String> words = new ArrayList<>(KEYWORDS);
        reasons.forEach(reason -> words.add(reason.name()));
        return words;
    }

    static Result find(TreeCursor cursor, Session session, Arguments arguments) {
        Place place = cursor.place();
        TreeNode current = place.requireNode();
        NodeQuery query = NodeQuery.any().withLimit(USUAL_LIMIT);
        boolean all = false;
        do {
            if (arguments.accept("all")) {
                all = true;
            } else if (arguments.accept("position")) {
                query = query.withPosition(position(arguments, current.position(), session.output()));
            } else if (arguments.accept("move")) {
                query = query.withMove(move(arguments.next("a move such as g1f3")));
            } else if (arguments.accept("ply")) {
                query = query.withPly(arguments.integer("a ply", 0, Integer.MAX_VALUE));
            } else if (arguments.accept("limit")) {
                query = query.withLimit(arguments.integer("a number of nodes", 0, 100_000));
            } else if (query.reason().isEmpty()) {
                query = query.withReason(reason(arguments, place));
            } else {
                throw arguments.unexpected(KEYWORDS);
            }
        } while (arguments.hasNext());
        TreePart part = all ? place.tree() : current.iteration();
        NodeMatches matches = part.find(query);
        cursor.list(matches.nodes().stream().map(place::at).toList());
        return new Found(
                matches,
                place.tree(),
                all ? "all iterations" : "iteration " + current.iteration().depth());
    }

    private static Position position(Arguments arguments, Position current, Output output) {
        List<String> fields = new ArrayList<>();
        while (arguments.hasNext() && !words(NodeReason.all()).contains(arguments.peek())) {
            fields.add(arguments.next("a FEN"));
        }
        fields.remove("fen");
        if (fields.isEmpty()) {
            return current;
        }
        FenReading reading = Position.readFen(String.join(" ", fields), current.isChess960());
        reading.notices().forEach(output::notice);
        return reading.position();
    }

    /** SAN needs a position, and the move may be in any. */
    private static Move move(String word) {
        String text = word.toLowerCase(Locale.ROOT);
        if (List.of("null", "--", "0000").contains(text)) {
            return Move.NULL;
        } else if (!text.matches("([a-h][1-8]){2}[nbrq]?")) {
            throw CommandException.usage("expected a move as two squares, such as g1f3, not " + Text.quote(word));
        }
        Square from = Square.parse(text.substring(0, 2));
        Square to = Square.parse(text.substring(2, 4));
        return text.length() == 4
                ? Move.of(from, to)
                : Move.of(from, to, PieceType.values()["pnbrq".indexOf(text.charAt(4))]);
    }

    private static NodeReason reason(Arguments arguments, Place place) {
        arguments.accept("reason");
        String word = arguments.peek();
        if (!word.isBlank() && NodeReason.named(word).isEmpty()) {
            NodeQuery own = NodeQuery.any().withReason(NodeReason.of(word)).withLimit(0);
            if (place.tree().find(own).count() == 0) {
                throw arguments.unexpected(words(NodeReason.all()));
            }
        }
        arguments.next("a reason, a position, a move or a ply");
        return NodeReason.named(word).orElseGet(() -> NodeReason.of(word));
    }

    private record Found(NodeMatches matches, SearchTree tree, String scope) implements Result {
        @Override
        public void text(Page page) {
            List<TreeNode> nodes = matches.nodes();
            page.line("Found " + Text.count(matches.count(), "node") + " in " + scope
                    + (nodes.size() < matches.count() && !nodes.isEmpty() ? "; the first " + nodes.size() + ":" : "."));
            List<List<String>> rows = new ArrayList<>(
                    List.of(List.of("", "iteration", "for mover", "depth", "nodes", "ended by", "line")));
            for (TreeNode node : nodes) {
                List<String> row = new ArrayList<>(TreeText.row(
                        "@" + rows.size(), Integer.toString(node.iteration().depth()), node));
                row.add(TreeText.path(tree.position(), node));
                rows.add(row);
            }
            if (!nodes.isEmpty()) {
                page.table("rrrrrll", rows);
            }
            if (!tree.omissions().isEmpty()) {
                page.note("Only the nodes that the tree kept were looked at.");
            }
        }

        @Override
        public void fields(Fields fields) {
            fields.put("count", matches.count())
                    .put(
                            "matches",
                            matches.nodes().stream().map(TreeText::fields).toList());
        }
    }
}
