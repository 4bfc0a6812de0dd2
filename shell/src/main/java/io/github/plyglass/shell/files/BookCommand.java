package io.github.plyglass.shell.files;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PolyglotBook;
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
import io.github.plyglass.shell.command.Values;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code book}, and the book that the session has open. */
final class BookCommand {
    private record Open(Path file, PolyglotBook book) {}

    private @Nullable Open open;

    private BookCommand() {}

    static void register(CommandTable table) {
        table.add(FileCommands.GROUP, "book")
                .parameters("[FILE] [play | on | off] [seed N]")
                .summary("Look the position up in a Polyglot opening book")
                .help("""
                        Lists the book's moves with their weights. The file is remembered, so name it once.

                        `play` plays one of them, chosen by weight. `on` has the searcher play from the book, and `off`
                        stops that. The same seed gives the same choices; it is 0 unless given.""")
                .example("book openings.bin\nbook play seed 7\nbook on")
                .completer(Completer.words("play", "on", "off", "seed").or(Completer.files()))
                .runs(new BookCommand()::run);
    }

    private Result run(Session session, Arguments arguments) throws IOException {
        Path file = arguments.hasNext() && !arguments.peek().matches("(?i)(--)?(play|on|off|seed)")
                ? arguments.path("a book")
                : null;
        String action = arguments.accept("play") ? "play" : arguments.accept("on") ? "on" : "";
        boolean off = action.isEmpty() && arguments.accept("off");
        long seed = arguments.accept("seed") ? arguments.count("a seed", 0, Integer.MAX_VALUE) : 0;
        arguments.end();
        if (file != null) {
            open = new Open(file, PolyglotBook.open(file));
        }
        if (off) {
            session.idleSearcher().setOption("Book File", "");
            return Result.of("The searcher uses no book", "on", false);
        } else if (open == null) {
            throw arguments.error("no book is open yet");
        } else if (action.equals("on")) {
            session.idleSearcher().setOption("Book File", open.file().toString());
            session.idleSearcher().setOption("Book Seed", Long.toString(seed));
            return Result.of("The searcher plays from " + open.file(), "on", true);
        } else if (action.equals("play")) {
            return play(session, open.book(), seed);
        }
        return new BookMoves(session.position(), open.book().entries(session.position()));
    }

    private static Result play(Session session, PolyglotBook book, long seed) {
        Position position = session.position();
        Move move = book.choose(position, seed)
                .orElseThrow(() -> new CommandException("the book has no move to play in this position"));
        session.openGame().playUpTo(session.game().play(move));
        return Result.of(position.sanLine(List.of(move)), "move", move, "san", position.san(move))
                .and(GameView.boardIfInteractive(session));
    }

    private record BookMoves(Position position, List<PolyglotBook.Entry> entries) implements Result {
        @Override
        public void text(Page page) {
            if (entries.isEmpty()) {
                page.line("The position is not in the book");
                return;
            }
            double total = Math.max(
                    1, entries.stream().mapToLong(PolyglotBook.Entry::weight).sum());
            List<List<String>> rows = new ArrayList<>(List.of(List.of("move", "weight", "share")));
            for (PolyglotBook.Entry entry : entries) {
                String share = Text.decimal(100 * (entry.weight() / total), 1) + "%";
                rows.add(List.of(position.san(entry.move()), Text.count(entry.weight()), share));
            }
            page.table("lrr", rows);
        }

        @Override
        public void fields(Fields fields) {
            List<Map<String, Object>> moves = new ArrayList<>();
            for (PolyglotBook.Entry entry : entries) {
                moves.add(Values.object(
                        "move", entry.move(), "san", position.san(entry.move()), "weight", entry.weight()));
            }
            fields.put("count", entries.size()).put("moves", moves);
        }
    }
}
