package io.github.plyglass.shell.files;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Square;
import io.github.plyglass.format.BoardSvg;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.FileKind;
import io.github.plyglass.shell.command.OutputFile;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import java.io.IOException;
import java.util.List;

/** {@code svg}. */
final class SvgCommand {
    private static final List<String> KEYWORDS = List.of("white", "black", "arrow", "size", "plain");

    private SvgCommand() {}

    static void register(CommandTable table) {
        table.add(FileCommands.GROUP, "svg")
                .parameters("FILE [white | black] [arrow MOVE]... [size PIXELS] [plain]")
                .summary("Draw the position as SVG")
                .help("""
                        Marks the last move and a check, and draws the arrows and marked squares that a loaded game has
                        at this move. `black` puts Black at the bottom, and `plain` leaves out the
                        coordinates. An arrow is a legal move, any two squares such as `a1h8`, or `e4e4` for a ring.""")
                .example("svg board.svg black arrow g1f3 size 600")
                .completer((session, before, typed) ->
                        before.isEmpty() ? Completer.files().complete(session, before, typed) : KEYWORDS)
                .writes()
                .runs(SvgCommand::draw);
    }

    private static Result draw(Session session, Arguments arguments) throws IOException {
        OutputFile file = arguments.output("a file to write");
        BoardSvg svg = BoardSvg.of(session.openGame().node());
        while (arguments.hasNext()) {
            if (arguments.accept("white")) {
                svg = svg.withBottom(Color.WHITE);
            } else if (arguments.accept("black")) {
                svg = svg.withBottom(Color.BLACK);
            } else if (arguments.accept("arrow")) {
                svg = withArrow(svg, session, arguments.next("a move or two squares"));
            } else if (arguments.accept("size")) {
                svg = svg.withSize(arguments.integer("a number of pixels", 1, 100_000));
            } else if (arguments.accept("plain")) {
                svg = svg.withCoordinates(false);
            } else {
                throw arguments.unexpected(KEYWORDS);
            }
        }
        file.write(FileKind.PICTURE, svg::write);
        return Result.of("Drew the position in " + file, "file", file.path());
    }

    private static BoardSvg withArrow(BoardSvg svg, Session session, String text) {
        if (text.matches("([a-h][1-8]){2}")) {
            return svg.withArrow(Square.parse(text.substring(0, 2)), Square.parse(text.substring(2)));
        }
        Move move = session.position().parseMove(text);
        return svg.withArrow(move.from(), move.to());
    }
}
