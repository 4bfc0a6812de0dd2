package io.github.plyglass.shell.files;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PolyglotBook;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Reply;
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
                .runs((session, arguments, reply) ->
                        session.state(BookCommand.class, BookCommand::new).run(session, arguments, reply));
    }

    private void run(Session session, Arguments arguments, Reply reply) throws IOException {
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
            reply.line("The searcher uses no book").field("on", false);
        } else if (open == null) {
            throw arguments.error("no book is open yet");
        } else if (action.equals("on")) {
            session.idleSearcher().setOption("Book File", open.file().toString());
            session.idleSearcher().setOption("Book Seed", Long.toString(seed));
            reply.line("The searcher plays from " + open.file()).field("on", true);
        } else if (action.equals("play")) {
            play(session, open.book(), seed, reply);
        } else {
            list(session.position(), open.book(), reply);
        }
    }

    private static void play(Session session, PolyglotBook book, long seed, Reply reply) {
        Position position = session.position();
        Move move = book.choose(position, seed)
                .orElseThrow(() -> new CommandException("the book has no move to play in this position"));
        session.setGame(session.game().play(move));
        reply.line(position.sanLine(List.of(move))).field("move", move).field("san", position.san(move));
    }

    private static void list(Position position, PolyglotBook book, Reply reply) {
        List<PolyglotBook.Entry> entries = book.entries(position);
        double total = Math.max(
                1, entries.stream().mapToLong(PolyglotBook.Entry::weight).sum());
        List<List<String>> rows = new ArrayList<>(List.of(List.of("move", "weight", "share")));
        List<Map<String, Object>> moves = new ArrayList<>();
        for (PolyglotBook.Entry entry : entries) {
            String san = position.san(entry.move());
            rows.add(List.of(san, Text.count(entry.weight()), Text.decimal(100 * (entry.weight() / total), 1) + "%"));
            moves.add(Values.object("move", entry.move(), "san", san, "weight", entry.weight()));
        }
        if (entries.isEmpty()) {
            reply.line("The position is not in the book");
        } else {
            reply.table("lrr", rows);
        }
        reply.field("count", entries.size()).field("moves", moves);
    }
}
