package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.MoveGenerator;
import io.github.plyglass.chess.Position;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Progress;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.time.Usage;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The command {@code perft}. */
final class PerftCommand {
    private PerftCommand() {}

    static void register(CommandTable table, String group) {
        table.add(group, "perft")
                .parameters("DEPTH [divide]")
                .summary("Count the lines of play to a depth")
                .help("`divide` gives the count after each first move. Fields: `depth`, `nodes`, `time`, `nps`, and"
                        + " with `divide` also `moves`.")
                .example("perft 5")
                .completer((session, before, typed) -> before.size() == 1 ? List.of("divide") : List.of())
                .runs(PerftCommand::perft);
    }

    private static Result perft(Session session, Arguments arguments) {
        boolean divide = arguments.flag("divide");
        int depth = arguments.integer("a depth", divide ? 1 : 0, 64);
        arguments.end();
        MoveGenerator generator = MoveGenerator.standard();
        Position position = session.position();
        Map<String, Long> counts = new TreeMap<>();
        long nodes = depth == 0 ? generator.perft(position, 0) : 0;
        List<Move> firstMoves = depth == 0 ? List.of() : position.legalMoves();
        Progress progress = session.output().progress("perft", firstMoves.size());
        long began = System.nanoTime();
        try (progress) {
            for (Move move : firstMoves) {
                progress.update(counts.size(), move.toString());
                long count = generator.perft(position.play(move), depth - 1);
                counts.put(move.toString(), count);
                nodes += count;
            }
        }
        Usage usage = Usage.of(Duration.ofNanos(System.nanoTime() - began), nodes);
        return new Perft(depth, usage, divide ? Optional.of(counts) : Optional.empty());
    }

    private record Perft(int depth, Usage usage, Optional<Map<String, Long>> byFirstMove) implements Result {
        @Override
        public void text(Page page) {
            byFirstMove.ifPresent(counts -> counts.forEach((move, count) -> page.line(move + ": " + count)));
            page.line("perft " + depth + ": " + usage.nodes() + (usage.nodes() == 1 ? " node in " : " nodes in ")
                    + Text.time(usage.wallTime()) + ", " + Text.rough(usage.nodesPerSecond()) + " nodes/s");
        }

        @Override
        public void fields(Fields fields) {
            fields.put("depth", depth)
                    .put("nodes", usage.nodes())
                    .put("time", usage.wallTime())
                    .put("nps", usage.nodesPerSecond());
            byFirstMove.ifPresent(counts -> fields.put("moves", counts));
        }
    }
}
