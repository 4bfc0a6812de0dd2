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
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.GameView;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.game.OpenGame;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** {@code next}, {@code prev}, {@code goto} and {@code pgn}: moving about in a game. */
final class GameNavigation {
    private GameNavigation() {}

    static void register(CommandTable table) {
        table.add(FileCommands.GROUP, "next")
                .parameters("[N | MOVE]")
                .summary("Step forward in the game")
                .help("Goes one ply forward, or N, and shows what the game says there. A move enters that variation."
                        + " At the prompt, Alt and the right arrow key does the same.")
                .example("next\nnext 10")
                .completer((session, before, typed) ->
                        MoveReport.nextMoves(session.openGame().node()))
                .runs(GameNavigation::next);
        table.add(FileCommands.GROUP, "prev")
                .parameters("[N]")
                .summary("Step back in the game")
                .help("Goes one ply back, or N. The moves stay in the game, for `next` and `save`."
                        + " At the prompt, Alt and the left arrow key does the same.")
                .example("prev 2")
                .runs((session, arguments) -> step(session, arguments, PgnNode::parent, "start"));
        table.add(FileCommands.GROUP, "goto")
                .parameters("start | end | MOVE-NUMBER [white | black]")
                .summary("Go to a move of the main line")
                .help("`goto 12` is the position after White's 12th move, and `goto 12 black` that after Black's."
                        + " At the prompt, Alt-Up goes to the start and Alt-Down to the end.")
                .example("goto start\ngoto 12 black")
                .completer(Completer.words("start", "end", "white", "black"))
                .runs(GameNavigation::jump);
        table.add(FileCommands.GROUP, "pgn")
                .summary("Show the game as PGN")
                .help("Prints what `save` would write.")
                .example("pgn")
                .runs((session, arguments) -> {
                    arguments.end();
                    return new PgnText(
                            session.openGame().toPgn(session.openings()).toString());
                });
        NoteCommands.register(table);
    }

    private static Result next(Session session, Arguments arguments) {
        if (!arguments.hasNext() || arguments.peek().matches("-?\\d+")) {
            return step(session, arguments, PgnNode::next, "end");
        }
        String text = arguments.next("a move");
        arguments.end();
        PgnNode node = session.openGame().node();
        Optional<Move> move =
                Optional.of(text.equals("--") ? Move.NULL : node.position().parseTypedMove(text));
        PgnNode child = node.children().stream()
                .filter(candidate -> candidate.move().equals(move))
                .findFirst()
                .orElseThrow(() -> new CommandException("the game has no " + Text.quote(text) + " here; it has "
                        + (node.next().isEmpty() ? "no further move" : String.join(", ", MoveReport.nextMoves(node)))));
        return arrive(session, child);
    }

    private static Result step(
            Session session, Arguments arguments, Function<PgnNode, Optional<PgnNode>> way, String edge) {
        int plies = arguments.hasNext() ? arguments.integer("a number of plies", 1, Game.MAX_PLIES) : 1;
        arguments.end();
        PgnNode node = way.apply(session.openGame().node())
                .orElseThrow(() -> new CommandException("this is the " + edge + " of the line"));
        for (int i = 1; i < plies; i++) {
            node = way.apply(node).orElse(node);
        }
        return arrive(session, node);
    }

    private static Result jump(Session session, Arguments arguments) {
        OpenGame open = session.openGame();
        PgnNode target;
        if (arguments.accept("start")) {
            target = open.tree().root();
        } else if (arguments.accept("end")) {
            target = open.onMainLine(Game.MAX_PLIES);
        } else {
            int number = arguments.integer("start, end or a move's number", 1, Integer.MAX_VALUE);
            boolean black = arguments.hasNext()
                    && arguments.choice("a side", List.of("white", "black")).equals("black");
            Color side = black ? Color.BLACK : Color.WHITE;
            Position start = open.tree().root().position();
            long ply = 2L * (number - start.fullmoveNumber())
                    + (black ? 2 : 1)
                    - (start.sideToMove() == Color.BLACK ? 1 : 0);
            target = open.onMainLine(Math.max(0, ply));
            if (ply < 1 || target.ply() != ply) {
                throw new CommandException("the main line has no move " + number + " by " + side.displayName());
            }
        }
        arguments.end();
        return arrive(session, target);
    }

    private static Result arrive(Session session, PgnNode node) {
        OpenGame open = session.openGame();
        open.moveTo(node);
        return GameView.boardIfInteractive(session).and(new MoveReport(node, open.isOnMainLine()));
    }

    private record PgnText(String pgn) implements Result {
        @Override
        public void text(Page page) {
            page.line(pgn.strip());
        }

        @Override
        public void fields(Fields fields) {
            fields.put("pgn", pgn);
        }
    }
}
