package io.github.plyglass.shell.files;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnConverter;
import io.github.plyglass.format.PgnWriter;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.play.AnalysisListener;
import io.github.plyglass.play.AnalysisProgress;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Output;
import io.github.plyglass.shell.command.OutputFile;
import io.github.plyglass.shell.command.Progress;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.games.GameReading;
import io.github.plyglass.shell.games.GameSelection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code analyse}, and the progress bar of one run of it. */
final class AnalyseCommand implements AnalysisListener, AutoCloseable {
    private static final long USUAL_NODES = 100_000;

    private final Output output;
    private @Nullable Progress bar;
    private long badGames;

    AnalyseCommand(Output output) {
        this.output = output;
    }

    static void register(CommandTable table) {
        table.add(FileCommands.GROUP, "analyse")
                .parameters("IN OUT [FILTER...] [LIMITS] [workers N]")
                .summary("Annotate every game of a PGN file")
                .help("""
                        Gives each move an evaluation, marks inaccuracies, mistakes and blunders, and adds the better
                        lines. Each position gets 100,000 nodes unless limits are given, as for `go`. There is a worker
                        for each core, with a built-in searcher of its own and the session's options.

                        Finished games are kept in `OUT.partial`. After Ctrl-C, a kill or a crash, the same command goes
                        on from there. Under a limit of nodes or depth, the output is the same for any number of
                        workers. Files, filters and bad games are treated as by `convert`.""")
                .example("analyse club.pgn club-annotated.pgn depth 10")
                .completer(GameSelection.completer(2, Completer.limits().or(Completer.words("workers"))))
                .writes()
                .runs(AnalyseCommand::run);
    }

    private static Result run(Session session, Arguments arguments) throws IOException, InterruptedException {
        GameSelection selection = GameSelection.ofFile(session, arguments);
        OutputFile file = selection.output(arguments);
        Path target = file.path();
        if (FileNames.isEpd(target)) {
            throw arguments.error("the annotated games are PGN, which " + target + " cannot hold");
        }
        LimitsReader reader = new LimitsReader(session);
        int workers = 0;
        while (arguments.hasNext()) {
            if (arguments.accept("workers")) {
                workers = arguments.integer("a number of workers", 1, 1_024);
            } else if (!reader.read(arguments) && !selection.read(arguments)) {
                throw arguments.unexpected(
                        Stream.concat(LimitsReader.KEYWORDS.stream(), GameSelection.KEYWORDS.stream())
                                .toList());
            }
        }
        Analyser analyser = analyser(session, reader, USUAL_NODES, workers);
        if (selection.isPlainWholeFile()) {
            return analyse(session, analyser, selection.file().orElseThrow(), file, 0);
        }
        // The same selection gives the same copy, so an analysis of it can be resumed.
        Path copy = Files.createTempFile("plyglass", ".pgn");
        try {
            long bad;
            try (GameReading reading = selection.open()) {
                long good = reading.games().convert(PgnConverter.toPgn(PgnWriter.standard()), copy);
                bad = reading.badGames();
                if (good == 0 && bad > 0) {
                    return ConvertCommand.written(Result.none(), good, bad, target);
                }
            }
            return analyse(session, analyser, copy, file, bad);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    /** Returns an analyser with the session's options, and so many workers; 0 is one for each core. */
    static Analyser analyser(Session session, LimitsReader reader, long usualNodes, int workers) {
        SearchLimits limits =
                reader.wasGiven() ? reader.limits() : reader.limits().withNodes(usualNodes);
        session.idleSearcher();
        Analyser analyser = Analyser.of(limits.withMultiPv(1))
                .withSearchers(session.searchers().builtInAnalyst()::build);
        return workers == 0 ? analyser : analyser.withWorkers(workers);
    }

    private static Result analyse(Session session, Analyser analyser, Path input, OutputFile file, long leftOut)
            throws IOException, InterruptedException {
        Path target = file.path();
        file.ignoring(Analyser::removeAnalysis).requireOnlyGamesOf(input);
        AnalysisProgress done;
        try (AnalyseCommand listener = new AnalyseCommand(session.output())) {
            done = analyser.analyse(input, target, listener);
        } catch (InterruptedException e) {
            session.output().warning("The finished games are kept; the same command goes on from there.");
            throw e;
        }
        Result counts = Result.of(
                "Inaccuracies " + Text.count(done.inaccuracies()) + ", mistakes " + Text.count(done.mistakes())
                        + ", blunders " + Text.count(done.blunders()),
                "resumed",
                done.resumedGames(),
                "inaccuracies",
                done.inaccuracies(),
                "mistakes",
                done.mistakes(),
                "blunders",
                done.blunders());
        return ConvertCommand.written(counts, done.annotatedGames(), done.badGames() + leftOut, target);
    }

    @Override
    public void onProgress(AnalysisProgress progress) {
        if (bar == null) {
            if (progress.resumedGames() > 0) {
                output.line("Resuming after " + Text.count(progress.resumedGames(), "game"));
            }
            bar = output.progress("Analysing", progress.totalGames());
        }
        long done = progress.annotatedGames() + progress.badGames();
        bar.update(done, Text.count(done) + " of " + Text.count(progress.totalGames(), "game"));
    }

    @Override
    public void onNotice(String notice) {
        output.warning(notice);
    }

    @Override
    public void onBadGame(FormatException error) {
        badGames++;
        output.warning(String.valueOf(error.getMessage()));
    }

    long badGames() {
        return badGames;
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
