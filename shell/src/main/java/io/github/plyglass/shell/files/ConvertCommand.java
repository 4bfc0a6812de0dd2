package io.github.plyglass.shell.files;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnConverter;
import io.github.plyglass.format.PgnWriter;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.FileKind;
import io.github.plyglass.shell.command.OutputFile;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** {@code convert}. */
final class ConvertCommand {
    private ConvertCommand() {}

    static void register(CommandTable table) {
        table.add(FileCommands.GROUP, "convert")
                .parameters("IN OUT [--no-annotations] [--no-variations] [--final]")
                .summary("Turn a PGN file into clean PGN or into EPD")
                .help("""
                        Checks every move and writes UTF-8 in export format. An output named `.epd` gets every position
                        of each main line, or with `--final` only the last. One named `.gz` is gzipped.

                        Bad games are named on standard error and left out. The good ones are written, and the command
                        then fails.""")
                .example("convert download.pgn.gz clean.pgn\nconvert openings.pgn openings.epd --final")
                .completer(Completer.files().or(Completer.words("--no-annotations", "--no-variations", "--final")))
                .writes()
                .runs(ConvertCommand::convert);
    }

    private static Result convert(Session session, Arguments arguments) throws IOException {
        PgnWriter writer = PgnWriter.standard()
                .withAnnotations(!arguments.flag("--no-annotations"))
                .withVariations(!arguments.flag("--no-variations"));
        boolean onlyFinal = arguments.flag("--final");
        Path input = arguments.path("a PGN file");
        OutputFile target = arguments.output("a file to write").otherThan(input);
        Path output = target.path();
        arguments.end();
        if (onlyFinal && !FileNames.isEpd(output)) {
            throw arguments.error("--final needs an output named .epd");
        }
        PgnConverter converter = onlyFinal
                ? PgnConverter.toFinalEpd()
                : FileNames.isEpd(output) ? PgnConverter.toEpd() : PgnConverter.toPgn(writer);
        AtomicLong bad = new AtomicLong();
        AtomicLong good = new AtomicLong();
        Consumer<FormatException> badGames = error -> {
            bad.incrementAndGet();
            session.output().warning(String.valueOf(error.getMessage()));
        };
        target.write(
                FileNames.isEpd(output) ? FileKind.EPD : FileKind.PGN,
                to -> good.set(converter.convert(input, to, badGames, session.output()::warning)));
        return written(Result.none(), good.get(), bad.get(), output);
    }

    /** Adds to a result how many games were written, and fails if games were left out. */
    static Result written(Result before, long good, long bad, Path output) {
        Result counts = before.and(Result.ofFields("games", good, "bad", bad));
        if (good == 0 && bad > 0) {
            throw new CommandException("there is no good game, so " + output + " was not written").after(counts);
        }
        Result result = counts.and(Result.of("Wrote " + Text.count(good, "game") + " to " + output));
        if (bad > 0) {
            throw new CommandException("left out " + Text.count(bad, "bad game")).after(result);
        }
        return result;
    }
}
