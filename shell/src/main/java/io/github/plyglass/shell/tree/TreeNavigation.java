package io.github.plyglass.shell.tree;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.BoardPicture;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Reply;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.shell.tree.TreeCursor.Place;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeIteration;
import io.github.plyglass.tree.TreeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The commands that show a node and move about the tree. */
final class TreeNavigation {

    private TreeNavigation() {}

    private static List<List<String>> tableWith(String scoreHeading) {
        return new ArrayList<>(List.of(List.of("", "move", scoreHeading, "depth", "nodes", "ended by")));
    }

    static void show(Session session, Arguments arguments, Reply reply) {
        if (arguments.hasNext()) {
            throw arguments.unexpected(List.of("record", "iteration", "find", "save", "load", "export"));
        }
        Place place = TreeCursor.place(session);
        TreeNode node = place.requireNode();
        describe(place, reply);
        List<TreeNode> children = node.children();
        Optional<TreeNode> best = node.bestChild();
        List<List<String>> rows =
                tableWith("for " + node.position().sideToMove().displayName());
        for (TreeNode child : children) {
            rows.add(TreeText.row((best.equals(Optional.of(child)) ? "* " : "") + rows.size(), child.label(), child));
        }
        reply.field("children", children.stream().map(TreeText::fields).toList());
        if (!children.isEmpty()) {
            reply.line("").table("rlrrrl", rows);
        }
        if (node.isTrimmed()) {
            TreeText.paragraph(reply, Style.NOTICE, "The tree's limits left out some of this node's children.");
        }
    }

    static void board(Session session, Arguments arguments, Reply reply) {
        arguments.end();
        Place place = TreeCursor.place(session);
        TreeNode node = place.requireNode();
        boolean flipped = place.tree().position().sideToMove() == Color.BLACK;
        reply.line(
                BoardPicture.of(node.position(), node.move().filter(move -> !move.isNull()), flipped, reply.screen()));
        reply.field("fen", node.position().fen()).line(node.position().fen());
    }

    private static void describe(Place place, Reply reply) {
        TreeNode node = place.requireNode();
        TreeText.fields(node).forEach(reply::field);
        reply.field("fen", node.position().fen());
        reply.line(reply.styled(Style.BOLD, TreeText.path(place.tree().position(), node)) + " in " + iterationOf(node));
        if (!node.isSkipped()) {
            String side = node.position().sideToMove().displayName();
            TreeText.paragraph(
                    reply,
                    "For " + side + ", to move: "
                            + node.score()
                                    .map(score -> (score.isExact() ? "score " : "bound ") + score)
                                    .orElse("no score")
                            + node.staticEvaluation()
                                    .map(value -> ", evaluation " + value)
                                    .orElse("")
                            + ", window " + TreeText.window(node));
            TreeText.paragraph(
                    reply,
                    node.type().map(type -> type + " node, depth ").orElse("Depth ") + node.depth() + ", "
                            + Text.count(node.nodes(), "node"));
        }
        String meaning = node.reason().description();
        TreeText.paragraph(
                reply,
                (node.isSkipped() ? "Pruned by " : "Ended by ")
                        + TreeText.reasons(node)
                        + (meaning.equals(node.reason().name()) ? "" : ": " + meaning));
    }

    private static String iterationOf(TreeNode node) {
        List<TreeNode> visits = node.iteration().rootVisits();
        return "iteration " + node.iteration().depth() + (node.iteration().isFinished() ? "" : " (unfinished)")
                + (visits.size() > 1 ? ", visit " + (visits.indexOf(rootOf(node)) + 1) + " of " + visits.size() : "");
    }

    private static TreeNode rootOf(TreeNode node) {
        TreeNode root = node;
        while (root.parent().isPresent()) {
            root = root.parent().get();
        }
        return root;
    }

    static void cd(Session session, Arguments arguments, Reply reply) {
        TreeCursor cursor = TreeCursor.of(session);
        Place place;
        if (arguments.peek().startsWith("@")) {
            place = pick(cursor.listed(), arguments.next("a step").substring(1), "node listed");
        } else {
            place = TreeCursor.place(session);
            place = arguments.hasNext() ? place : place.at(rootOf(place.requireNode()));
        }
        for (String word : arguments.rest()) {
            try {
                place = place.at(follow(place.requireNode(), word));
            } catch (NotationException e) {
                throw TreeCursor.refusal(session, word, e);
            }
        }
        cursor.moveTo(place);
        describe(place, reply);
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
        Move move = node.position().parseMove(word);
        return node.child(move)
                .orElseThrow(
                        () -> new CommandException(node.why(move).sentences().get(0)));
    }

    static List<String> completeMoves(Session session, List<String> before, String typed) {
        Optional<TreeNode> start = TreeCursor.of(session).current().flatMap(Place::node);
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

    static void pv(Session session, Arguments arguments, Reply reply) {
        arguments.end();
        TreeNode node = TreeCursor.place(session).requireNode();
        boolean decided =
                node.iteration().isFinished() && node.iteration().root().equals(Optional.of(node));
        List<Move> line = decided ? node.iteration().principalVariation() : node.bestLine();
        reply.field("pv", TreeText.uci(line))
                .field("score", node.score().map(score -> score.value().value()))
                .field("bound", TreeText.bound(node.score()));
        if (line.isEmpty()) {
            reply.line(
                    node.isTrimmed()
                            ? "The tree's limits left out the line."
                            : "No line: " + node.reason().description() + ".");
            return;
        }
        Position position = node.position();
        TreeText.paragraph(reply, Style.BOLD, position.sanLine(line));
        List<List<String>> rows = tableWith("for mover");
        for (TreeNode step = node; step.bestChild().isPresent(); ) {
            step = step.bestChild().get();
            if (step.move().isPresent()
                    && (rows.size() > line.size() || !step.move().get().equals(line.get(rows.size() - 1)))) {
                break;
            } else if (step.move().isPresent()) {
                rows.add(TreeText.row(
                        "",
                        step.parent()
                                .orElseThrow()
                                .position()
                                .sanLine(List.of(step.move().get())),
                        step));
            }
        }
        reply.table("rlrrrl", rows);
        if (!node.score().map(BoundedScore::isExact).orElse(false)) {
            TreeText.note(reply, "This node has no exact score, so the line need not be best play.");
        }
    }

    static void iteration(Session session, Arguments arguments, Reply reply) {
        Place place = TreeCursor.place(session);
        if (!arguments.hasNext()) {
            listIterations(place.tree(), place.node().map(TreeNode::iteration), reply);
            return;
        }
        int depth = arguments.integer("a depth", 0, Integer.MAX_VALUE);
        String visit = arguments.hasNext() ? arguments.next("a visit") : "";
        arguments.end();
        TreeIteration iteration = place.tree().iterations().stream()
                .filter(each -> each.depth() == depth)
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new CommandException("the tree has no iteration of depth " + depth));
        TreeNode root = iteration
                .root()
                .orElseThrow(() -> new CommandException("the tree's limits left out the nodes of depth " + depth));
        Place chosen = place.at(visit.isEmpty() ? root : pick(iteration.rootVisits(), visit, "visit"));
        TreeCursor.of(session).moveTo(chosen);
        describe(chosen, reply);
    }

    private static void listIterations(SearchTree tree, Optional<TreeIteration> current, Reply reply) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("depth", "score", "nodes", "visits", "line")));
        List<Object> fields = new ArrayList<>();
        for (TreeIteration iteration : tree.iterations()) {
            List<Move> line = iteration.principalVariation();
            int visits = iteration.rootVisits().size();
            rows.add(List.of(
                    (current.equals(Optional.of(iteration)) ? "* " : "") + iteration.depth(),
                    iteration.score().map(Score::toString).orElse(""),
                    Text.count(iteration.nodes()),
                    visits == 0 ? "left out" : Integer.toString(visits),
                    iteration.isFinished()
                            ? tree.position().sanLine(line.subList(0, Math.min(line.size(), 8)))
                            : "(unfinished)"));
            fields.add(Values.object(
                    "depth", iteration.depth(),
                    "score", iteration.score().map(Score::value),
                    "nodes", iteration.nodes(),
                    "visits", visits,
                    "pv", TreeText.uci(line)));
        }
        reply.field("iterations", fields).table("rrrrl", rows);
    }
}
