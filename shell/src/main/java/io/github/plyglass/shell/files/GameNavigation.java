package io.github.plyglass.shell.files;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Reply;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** {@code next}, {@code prev}, {@code goto} and {@code pgn}: moving about in a game. */
final class GameNavigation {
    private static final List<String> GLYPHS = List.of("", "!", "?", "!!", "??", "!?", "?!");

    private GameNavigation() {}

    static void register(CommandTable table) {
        table.add(FileCommands.GROUP, "next")
                .parameters("[N | MOVE]")
                .summary("Step forward in the game")
                .help("Goes one ply forward, or N, and shows what the game says there. A move enters that variation.")
                .example("next\nnext 10")
                .completer((session, before, typed) ->
                        sans(OpenGame.of(session).node().children()))
                .runs(GameNavigation::next);
        table.add(FileCommands.GROUP, "prev")
                .parameters("[N]")
                .summary("Step back in the game")
                .help("Goes one ply back, or N. The moves stay in the game, for `next` and `save`.")
                .example("prev 2")
                .runs((session, arguments, reply) -> step(session, arguments, reply, PgnNode::parent, "start"));
        table.add(FileCommands.GROUP, "goto")
                .parameters("start | end | MOVE-NUMBER [white | black]")
                .summary("Go to a move of the main line")
                .help("`goto 12` is the position after White's 12th move, and `goto 12 black` that after Black's.")
                .example("goto start\ngoto 12 black")
                .completer(Completer.words("start", "end", "white", "black"))
                .runs(GameNavigation::jump);
        table.add(FileCommands.GROUP, "pgn")
                .summary("Show the game as PGN")
                .help("Prints what `save` would write.")
                .example("pgn")
                .runs((session, arguments, reply) -> {
                    arguments.end();
                    String pgn = OpenGame.of(session).game().toString();
                    reply.line(pgn.strip()).field("pgn", pgn);
                });
    }

    private static void next(Session session, Arguments arguments, Reply reply) {
        if (!arguments.hasNext() || arguments.peek().matches("-?\\d+")) {
            step(session, arguments, reply, PgnNode::next, "end");
            return;
        }
        String text = arguments.next("a move");
        arguments.end();
        PgnNode node = OpenGame.of(session).node();
        Optional<Move> move =
                Optional.of(text.equals("--") ? Move.NULL : node.position().parseMove(text));
        PgnNode child = node.children().stream()
                .filter(candidate -> candidate.move().equals(move))
                .findFirst()
                .orElseThrow(() -> new CommandException("the game has no " + Text.quote(text) + " here; it has "
                        + (node.next().isEmpty() ? "no further move" : String.join(", ", sans(node.children())))));
        arrive(session, child, reply);
    }

    private static void step(
            Session session, Arguments arguments, Reply reply, Function<PgnNode, Optional<PgnNode>> way, String edge) {
        int plies = arguments.hasNext() ? arguments.integer("a number of plies", 1, Game.MAX_PLIES) : 1;
        arguments.end();
        PgnNode node = way.apply(OpenGame.of(session).node())
                .orElseThrow(() -> new CommandException("this is the " + edge + " of the line"));
        for (int i = 1; i < plies; i++) {
            node = way.apply(node).orElse(node);
        }
        arrive(session, node, reply);
    }

    private static void jump(Session session, Arguments arguments, Reply reply) {
        OpenGame open = OpenGame.of(session);
        PgnNode target;
        if (arguments.accept("start")) {
            target = open.game().root();
        } else if (arguments.accept("end")) {
            target = open.game().end();
        } else {
            int number = arguments.integer("start, end or a move's number", 1, Integer.MAX_VALUE);
            boolean black = arguments.hasNext()
                    && arguments.choice("a side", List.of("white", "black")).equals("black");
            Color side = black ? Color.BLACK : Color.WHITE;
            target = open.game().mainLine().stream()
                    .filter(node -> {
                        Position before = node.parent().orElseThrow().position();
                        return before.fullmoveNumber() == number && before.sideToMove() == side;
                    })
                    .findFirst()
                    .orElseThrow(() ->
                            new CommandException("the main line has no move " + number + " by " + side.displayName()));
        }
        arguments.end();
        arrive(session, target, reply);
    }

    private static void arrive(Session session, PgnNode node, Reply reply) {
        OpenGame.of(session).moveTo(session, node);
        StringBuilder move = new StringBuilder(node.toString());
        node.nags().forEach(nag -> move.append(nag < GLYPHS.size() ? GLYPHS.get(nag) : " $" + nag));
        reply.line(reply.styled(Style.BOLD, move.toString())
                + node.evaluation().map(score -> "  eval " + score).orElse("")
                + node.clock().map(left -> "  clock " + Text.time(left)).orElse("")
                + (node.isMainLine() ? "" : "  (in a variation)"));
        Stream.concat(node.leadingComments().stream(), node.comments().stream())
                .forEach(comment -> reply.line("  " + Text.printable(comment)));
        List<String> next = sans(node.children());
        if (next.size() > 1) {
            reply.line("Next: " + String.join(" or ", next));
        }
        reply.field("ply", node.ply())
                .field("san", node.san())
                .field("fen", node.position().fen())
                .field("comments", node.comments())
                .field("nags", node.nags())
                .field("next", next);
    }

    private static List<String> sans(List<PgnNode> nodes) {
        return nodes.stream().map(node -> node.san().orElseThrow()).toList();
    }
}
