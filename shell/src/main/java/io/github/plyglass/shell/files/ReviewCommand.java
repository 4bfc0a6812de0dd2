package io.github.plyglass.shell.files;

import io.github.plyglass.chess.Game;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.format.PgnWriter;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.play.GameReview;
import io.github.plyglass.play.Reviewer;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.FileKind;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.OutputFile;
import io.github.plyglass.shell.command.Progress;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.core.Strength;
import io.github.plyglass.shell.game.OpenGame;
import io.github.plyglass.shell.review.ReviewReport;
import io.github.plyglass.shell.review.Reviewers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** {@code review}. It remembers its last answer, so that writing a file afterwards costs no second search. */
final class ReviewCommand {
    private static final long USUAL_NODES = 100_000;
    private static final int PROGRESS_STEPS = 1_000;

    private List<Object> lastQuestion = List.of();
    private @Nullable GameReview lastAnswer;

    private ReviewCommand() {}

    static void register(CommandTable table) {
        table.add(FileCommands.GROUP, "review")
                .parameters("[LIMITS] [rating N] [workers N] [FILE.html] [FILE.pgn]")
                .summary("Judge each move of the game, and show the moments that mattered")
                .help("""
                        Prints a graph of the winning chances, each side's accuracy and the turning points, with reasons.
                        `FILE.html` gets a web page on which you can step through the game, and `FILE.pgn` the game with
                        the verdicts as comments.

                        If the game has the tags `WhiteElo` and `BlackElo`, each error also says how hard the better move
                        was to find at that rating. `rating N` gives both sides that rating instead.

                        On the main line of a loaded game it reviews the whole game, and otherwise the moves that led to
                        the board. A quick pass finds the moves that may be errors, and their positions get 100,000 nodes.
                        If limits are given, every position gets them, and close calls get more.

                        It uses a copy of the searcher on each core, at full strength and with no book.""")
                .example("review\nreview nodes 1m game.html")
                .completer(Completer.limits()
                        .or(Completer.words("rating", "workers"))
                        .or(Completer.files()))
                .writes()
                .runs(new ReviewCommand()::run);
    }

    private Result run(Session session, Arguments arguments) throws IOException, InterruptedException {
        OpenGame open = session.openGame();
        LimitsReader limits = new LimitsReader(session);
        List<OutputFile> files = new ArrayList<>();
        int workers = Runtime.getRuntime().availableProcessors();
        OptionalInt rating = OptionalInt.empty();
        while (arguments.hasNext()) {
            if (arguments.accept("rating")) {
                rating = OptionalInt.of(Strength.readRating(arguments));
            } else if (arguments.accept("workers")) {
                workers = arguments.integer("a number of workers", 1, 1_024);
            } else if (arguments.peek().toLowerCase(Locale.ROOT).matches(".*\\.(html?|pgn)")) {
                files.add(writable(arguments.output("a file to write")));
            } else if (!limits.read(arguments)) {
                throw arguments.error(
                        "expected a limit, or a file whose name ends in .html or .pgn, not '" + arguments.peek() + "'");
            }
        }
        PgnGame game = gameToReview(open);
        for (OutputFile file : files) {
            if (isPgn(file)) {
                file.ignoring(Analyser::removeAnalysis).requireOnly(game);
                if (open.source().isPresent()) {
                    file.requireNotSource(open.source().get());
                }
            } else {
                file.requireKind(FileKind.PAGE);
            }
        }
        int threads = Math.min(workers, 1_024);
        OptionalInt given = rating;
        GameReview review = Reviewers.run(
                session,
                limits,
                USUAL_NODES,
                (reviewer, used) -> review(session, game, reviewer.withWorkers(threads), used, given));
        boolean hints = files.isEmpty() && session.isInteractive();
        Result result = new ReviewReport(game, review)
                .and(Result.ofFields(
                        "files", files.stream().map(OutputFile::path).toList()))
                .and(hints || !files.isEmpty() ? Result.ofText(page -> page.line("")) : Result.none());
        for (OutputFile file : files) {
            try {
                write(review, file);
            } catch (IOException | CommandException e) {
                throw CommandException.of(e).after(result);
            }
            result = result.and(Result.of("Wrote " + file));
        }
        String hint = "'review game.html' writes a page with every move and its reason.";
        return hints ? result.and(Result.ofText(page -> page.note(hint))) : result;
    }

    /** Refuses a file before the work is done. */
    static OutputFile writable(OutputFile file) {
        Path folder = file.path().toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw new CommandException("cannot write " + file + ": there is no folder " + folder);
        }
        return file;
    }

    private static PgnGame gameToReview(OpenGame open) {
        PgnNode node = open.node();
        if (open.isOnMainLine()
                && (open.isForStudy() || (node.ply() > 0 && node.equals(open.onMainLine(Game.MAX_PLIES))))) {
            return open.toPgn();
        } else if (open.game().plies() == 0) {
            throw new CommandException("the game has no moves to review; play some, or use 'load FILE.pgn'");
        }
        return open.lineToPgn();
    }

    private GameReview review(Session session, PgnGame game, Reviewer reviewer, SearchLimits limits, OptionalInt rating)
            throws InterruptedException {
        Searcher searcher = session.searcher();
        List<Object> question =
                List.of(game.toString(), limits, rating, searcher, searcher.options(), session.openings());
        if (lastAnswer == null || !question.equals(lastQuestion)) {
            try (Progress bar = session.output().progress("Reviewing", PROGRESS_STEPS)) {
                bar.update(0, "");
                lastAnswer = Reviewers.atRating(reviewer, rating)
                        .review(game, share -> bar.update(Math.round(share * PROGRESS_STEPS), ""));
            }
            lastQuestion = question;
        }
        return lastAnswer;
    }

    private static boolean isPgn(OutputFile file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".pgn");
    }

    private static void write(GameReview review, OutputFile file) throws IOException {
        if (isPgn(file)) {
            file.write(FileKind.PGN, to -> PgnWriter.standard().write(List.of(review.annotatedGame()), to));
        } else {
            file.write(FileKind.PAGE, review::writeHtml);
        }
    }
}
