package io.github.plyglass.shell.files;

import io.github.plyglass.play.PlayerReport;
import io.github.plyglass.play.Reporter;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.FileKind;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.OutputFile;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.core.Strength;
import io.github.plyglass.shell.games.GameReading;
import io.github.plyglass.shell.games.GameSelection;
import io.github.plyglass.shell.review.PlayerReportResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code report}, and the arguments of one run of it. */
final class ReportCommand {
    private static final List<String> NAME_KEYWORDS = List.of("player", "white", "black");

    private final Session session;
    private final GameSelection selection;
    private final LimitsReader limits;
    private @Nullable OutputFile page;
    private OptionalInt rating = OptionalInt.empty();
    private int workers;

    static void register(CommandTable table) {
        table.add(FileCommands.GROUP, "report")
                .parameters("GAMES player NAME [OUT.html] [FILTER...] [LIMITS] [peers RATING] [workers N]")
                .summary("Say what one player's games have in common, and what to work on")
                .help("""
                        Counts results, accuracy and errors by colour, opening, phase, reason and clock, and compares them
                        with players of the same rating. It calls something a weakness only if chance would not explain it,
                        and ends with three things to work on. `OUT.html` gets a web page with charts and boards.

                        The name and the filters are those of `games`. `peers RATING` gives the rating to compare with, on
                        Lichess's scale, in place of the one in the games.

                        Games that `analyse` has annotated are only read. In the others each position gets 20,000 nodes
                        unless limits are given, on all cores. After Ctrl-C or a crash, the same command goes on from
                        `OUT.html.partial`, or with no page from `GAMES.report.partial`.""")
                .example("report club.pgn player \"Paul Morphy\" morphy.html\nreport club.pgn player morphy date 1858")
                .completer(GameSelection.completer(
                        1,
                        Completer.limits()
                                .or(Completer.words("peers", "workers"))
                                .or(Completer.files())))
                .writes()
                .runs((session, arguments) -> new ReportCommand(session, arguments).run());
    }

    private ReportCommand(Session session, Arguments arguments) throws IOException {
        this.session = session;
        selection = GameSelection.ofFile(session, arguments);
        limits = new LimitsReader(session);
        boolean namesPlayer = false;
        while (arguments.hasNext()) {
            String word = arguments.peek().toLowerCase(Locale.ROOT);
            namesPlayer |= NAME_KEYWORDS.contains(word);
            if (arguments.accept("peers")) {
                rating = OptionalInt.of(Strength.readRating(arguments));
            } else if (arguments.accept("workers")) {
                workers = arguments.integer("a number of workers", 1, 1_024);
            } else if (page == null && word.matches(".*\\.html?")) {
                page = ReviewCommand.writable(selection.output(arguments)).requireKind(FileKind.PAGE);
            } else if (!limits.read(arguments) && !selection.read(arguments)) {
                throw arguments.unexpected(Stream.of(
                                GameSelection.KEYWORDS, LimitsReader.KEYWORDS, List.of("peers", "workers", "OUT.html"))
                        .flatMap(List::stream)
                        .toList());
            }
        }
        if (!namesPlayer) {
            throw arguments.error("say whom to report on, as in: player \"Paul Morphy\"");
        }
    }

    private Result run() throws IOException, InterruptedException {
        Reporter reporter = Reporter.of(selection.filter())
                .withAnalyser(AnalyseCommand.analyser(session, limits, Reporter.USUAL_NODES, workers))
                .withOpeningNames(session.openings());
        reporter = rating.isPresent() ? reporter.withRating(rating.getAsInt()) : reporter;
        Optional<Path> partial = partialFile();
        reporter = partial.isPresent() ? reporter.withPartialFile(partial.get()) : reporter;
        PlayerReport report;
        long bad;
        try (GameReading reading = selection.open().withoutProgress();
                AnalyseCommand listener = new AnalyseCommand(session.output())) {
            report = reporter.report(reading.games(), listener);
            bad = reading.badGames() + listener.badGames();
        } catch (InterruptedException e) {
            partial.filter(Files::exists)
                    .ifPresent(file -> session.output()
                            .warning("The finished games are kept in " + file
                                    + "; the same command goes on from there."));
            throw e;
        }
        Result result = new PlayerReportResult(report)
                .and(Result.ofFields("file", Optional.ofNullable(page).map(OutputFile::path)));
        if (page != null) {
            page.write(FileKind.PAGE, report::writeHtml);
            result = result.and(Result.ofText(text -> text.line(""))).and(Result.of("Wrote " + page));
        }
        return ConvertCommand.withoutBadGames(result, bad);
    }

    /** Returns a file beside the page, or else beside the games or in the current folder, whichever can be written. */
    private Optional<Path> partialFile() {
        if (page != null) {
            return Optional.of(Path.of(page + ".partial"));
        }
        return selection.file().filter(Files::isRegularFile).stream()
                .flatMap(games -> Stream.of(games, games.getFileName()))
                .map(games -> Path.of(games + ".report.partial"))
                .filter(file -> Files.isWritable(file.toAbsolutePath().resolveSibling("")))
                .findFirst();
    }
}
