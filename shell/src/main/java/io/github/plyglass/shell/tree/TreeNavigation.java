package io.github.plyglass.shell.tree;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.BoardPicture;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.tree.TreeCursor.Place;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeIteration;
import io.github.plyglass.tree.TreeNode;
import java.util.List;
import java.util.Optional;

/** The commands that show a node and move about the tree. */
final class TreeNavigation {

    private TreeNavigation() {}

    static Result show(TreeCursor cursor, Session session, Arguments arguments) {
        if (arguments.hasNext()) {
            throw arguments.unexpected(List.of("record", "iteration", "find", "save", "load", "export"));
        }
        Place place = cursor.place();
        return NodeReport.of(place).and(new ChildrenReport(place.requireNode()));
    }

    static Result board(TreeCursor cursor, Session session, Arguments arguments) {
        arguments.end();
        Place place = cursor.place();
        TreeNode node = place.requireNode();
        boolean flipped = place.tree().position().sideToMove() == Color.BLACK;
        return new NodeBoard(node, flipped);
    }

    static TreeNode rootOf(TreeNode node) {
        TreeNode root = node;
        while (root.parent().isPresent()) {
            root = root.parent().get();
        }
        return root;
    }

    static Result cd(TreeCursor cursor, Session session, Arguments arguments) {
        Place place;
        if (arguments.peek().startsWith("@")) {
            place = pick(cursor.listed(), arguments.next("a step").substring(1), "node listed");
        } else {
            place = cursor.place();
            place = arguments.hasNext() ? place : place.at(rootOf(place.requireNode()));
        }
        for (String word : arguments.rest()) {
            try {
                place = place.at(follow(place.requireNode(), word));
            } catch (NotationException e) {
                throw cursor.refusal(word, e);
            }
        }
        cursor.moveTo(place);
        return NodeReport.of(place);
    }

    /** Follows a step, or several joined by slashes. */
    private static TreeNode follow(TreeNode from, String word) {
        TreeNode node = word.startsWith("/") ? rootOf(from) : from;
        for (String step : word.split("/", -1)) {
            if (step.equals("..")) {
                node = node.parent().orElseThrow(() -> new CommandException("this is the root already"));
            } else if (isNumber(step) && !step.equals("0000")) {
                node = pick(node.children(), step, "child");
            } else if (!step.isEmpty()) {
                node = child(node, step);
            }
        }
        return node;
    }

    private static boolean isNumber(String word) {
        return !word.isEmpty() && word.length() < 9 && word.chars().allMatch(c -> c >= '0' && c <= '9');
    }

    private static <T> T pick(List<T> items, String number, String what) {
        int index = isNumber(number) ? Integer.parseInt(number) - 1 : -1;
        if (index < 0 || index >= items.size()) {
            throw new CommandException("there is no " + what + " with the number " + Text.quote(number)
                    + (items.isEmpty() ? "" : "; the last is " + items.size()));
        }
        return items.get(index);
    }

    private static TreeNode child(TreeNode node, String word) {
        if (List.of("null", "--", "0000").contains(word)) {
            return node.child(Move.NULL).orElseThrow(() -> new CommandException("the tree has no null move here"));
        }
        Move move = node.position().parseTypedMove(word);
        return node.child(move)
                .orElseThrow(
                        () -> new CommandException(node.why(move).sentences().get(0)));
    }

    static List<String> completeMoves(TreeCursor cursor, Session session, List<String> before, String typed) {
        Optional<TreeNode> start = cursor.current().flatMap(Place::node);
        try {
            TreeNode node = start.orElse(null);
            for (int i = 0; node != null && i < before.size(); i++) {
                node = follow(node, before.get(i));
            }
            return node == null ? List.of() : Completer.legalMoves(node.position(), typed);
        } catch (CommandException | NotationException e) {
            return List.of();
        }
    }

    static Result pv(TreeCursor cursor, Session session, Arguments arguments) {
        arguments.end();
        return new BestLineReport(cursor.place().requireNode());
    }

    static TreeIteration iterationOf(SearchTree tree, int depth) {
        return tree.iterations().stream()
                .filter(each -> each.depth() == depth)
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new CommandException("the tree has no iteration of depth " + depth));
    }

    static Result iteration(TreeCursor cursor, Session session, Arguments arguments) {
        Place place = cursor.place();
        if (!arguments.hasNext()) {
            return new IterationsReport(place.tree(), place.node().map(TreeNode::iteration));
        }
        int depth = arguments.integer("a depth", 0, Integer.MAX_VALUE);
        String visit = arguments.hasNext() ? arguments.next("a visit") : "";
        arguments.end();
        TreeIteration iteration = iterationOf(place.tree(), depth);
        TreeNode root = iteration
                .root()
                .orElseThrow(() -> new CommandException("the tree's limits left out the nodes of depth " + depth
                        + "; 'zoom iteration " + depth + "' brings them back"));
        Place chosen = place.at(visit.isEmpty() ? root : pick(iteration.rootVisits(), visit, "visit"));
        cursor.moveTo(chosen);
        return NodeReport.of(chosen);
    }

    private record NodeBoard(TreeNode node, boolean flipped) implements Result {
        @Override
        public void text(Page page) {
            page.line(BoardPicture.of(
                    node.position(), node.move().filter(move -> !move.isNull()), flipped, page.screen()));
            page.line(node.position().fen());
        }

        @Override
        public void fields(Fields fields) {
            fields.put("fen", node.position().fen());
        }
    }
}
