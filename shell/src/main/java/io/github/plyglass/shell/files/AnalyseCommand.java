package io.github.plyglass.shell.files;

import io.github.plyglass.format.FormatException;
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
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** {@code analyse}, and the progress bar of one run of it. */
final class AnalyseCommand implements AnalysisListener, AutoCloseable {
    private static final long USUAL_NODES = 100_000;

    private final Output output;
    private @Nullable Progress bar;

    private AnalyseCommand(Output output) {
        this.output = output;
    }

    static void register(CommandTable table) {
        table.add(FileCommands.GROUP, "analyse")
                .parameters("IN OUT [LIMITS] [workers N]")
                .summary("Annotate every game of a PGN file")
                .help("""
                        Gives each move an evaluation, marks inaccuracies, mistakes and blunders, and adds the better
                        lines. Each position gets 100,000 nodes unless limits are given, as for `go`. There is a worker
                        for each core, with a built-in searcher of its own and the session's options.

                        Finished games are kept in `OUT.partial`. After Ctrl-C, a kill or a crash, the same command goes
                        on from there. Under a limit of nodes or depth, the output is the same for any number of
                        workers. Bad games are treated as by `convert`.""")
                .example("analyse club.pgn club-annotated.pgn depth 10")
                .completer((session, before, typed) -> (before.size() < 2
                                ? Completer.files()
                                : Completer.limits().or(Completer.words("workers")))
                        .complete(session, before, typed))
                .writes()
                .runs(AnalyseCommand::run);
    }

    private static Result run(Session session, Arguments arguments) throws IOException, InterruptedException {
        Path input = arguments.path("a PGN file");
        OutputFile file = arguments.output("a file to write").otherThan(input);
        Path target = file.path();
        if (FileNames.isEpd(target)) {
            throw arguments.error("the annotated games are PGN, which " + target + " cannot hold");
        }
        LimitsReader reader = new LimitsReader(session);
        int workers = 0;
        while (arguments.hasNext()) {
            if (arguments.accept("workers")) {
                workers = arguments.integer("a number of workers", 1, 1_024);
            } else if (!reader.read(arguments)) {
                throw arguments.unexpected(LimitsReader.KEYWORDS);
            }
        }
        SearchLimits limits =
                reader.wasGiven() ? reader.limits() : reader.limits().withNodes(USUAL_NODES);
        session.idleSearcher();
        file.ignoring(Analyser::removeAnalysis).requireOnlyGamesOf(input);
        Analyser analyser = Analyser.of(limits.withMultiPv(1)).withSearchers(session.builtInAnalyst()::build);
        AnalysisProgress done;
        try (AnalyseCommand listener = new AnalyseCommand(session.output())) {
            done = (workers == 0 ? analyser : analyser.withWorkers(workers)).analyse(input, target, listener);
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
        return ConvertCommand.written(counts, done.annotatedGames(), done.badGames(), target);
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
        output.warning(String.valueOf(error.getMessage()));
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
