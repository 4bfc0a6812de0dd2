package io.github.plyglass.shell.puzzles;

import io.github.plyglass.games.GameCollection;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleCoach;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Progress;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.games.GameReading;
import io.github.plyglass.shell.games.GameSelection;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** {@code puzzles}, which finds them in games. */
public final class PuzzlesCommand {
    static final String GROUP = "Puzzles";

    private static final long USUAL_NODES = 100_000;

    private PuzzlesCommand() {}

    public static void register(CommandTable table) {
        table.add(GROUP, "puzzles")
                .parameters("GAMES OUT [FILTER...] [LIMITS] [workers N]")
                .summary("Make puzzles from the mistakes in a file of games")
                .help("""
                        Finds each mistake that has just one punishment, whether or not the opponent saw it. With the \
                        filter `player NAME`, those that this player punished over the board are left out.

                        OUT ends in `.csv` for Lichess's columns, `.pgn` or `.epd`, and `train` sets any of these. If it \
                        ends in `.html`, it is a page that sets the puzzles itself, with no network.

                        Each move of a solution is proved with 100,000 nodes unless limits are given, as for `go`. Games \
                        with evaluations, such as `analyse` writes, take less time. Under a limit of nodes or depth, the \
                        puzzles are the same for any number of workers. Filters are those of `games`.
                        Fields: `puzzles`, `games`, `bad`, `file`.""")
                .example("puzzles club.pgn puzzles.csv")
                .completer(GameSelection.completer(2, Completer.limits().or(Completer.words("workers"))))
                .writes()
                .runs(PuzzlesCommand::run);
    }

    /** Returns a coach with the session's built-in search, and with so many nodes unless limits were given. */
    static PuzzleCoach coach(Session session, LimitsReader given, long usualNodes) {
        session.idleSearcher();
        return PuzzleCoach.of(
                        (given.wasGiven() ? given.limits() : given.limits().withNodes(usualNodes)).withMultiPv(1))
                .withSearchers(session.searchers().builtInAnalyst()::build);
    }

    private static Result run(Session session, Arguments arguments) throws IOException, InterruptedException {
        GameSelection selection = GameSelection.ofFile(session, arguments);
        PuzzleOutput output = PuzzleOutput.of(selection.output(arguments));
        LimitsReader limits = new LimitsReader(session);
        int workers = 0;
        while (arguments.hasNext()) {
            if (arguments.accept("workers")) {
                workers = arguments.integer("a number of workers", 1, 1_024);
            } else if (!limits.read(arguments) && !selection.read(arguments)) {
                throw arguments.unexpected(
                        Stream.concat(LimitsReader.KEYWORDS.stream(), GameSelection.KEYWORDS.stream())
                                .toList());
            }
        }
        PuzzleCoach coach = coach(session, limits, USUAL_NODES).withPlayerOf(selection.filter());
        coach = workers == 0 ? coach : coach.withWorkers(workers);
        try (GameReading reading = selection.openRepeatable().withoutProgress()) {
            long games = reading.games().count();
            reading.requireAGoodGame();
            List<Puzzle> puzzles = find(session, coach, reading.games(), games, output);
            output.write(session, puzzles, coach);
            return Result.of(
                    "Wrote " + Text.count(puzzles.size(), "puzzle") + " from " + Text.count(games, "game") + " to "
                            + output.file(),
                    "puzzles",
                    puzzles.size(),
                    "games",
                    games,
                    "bad",
                    reading.badGames(),
                    "file",
                    output.file());
        }
    }

    private static List<Puzzle> find(
            Session session, PuzzleCoach coach, GameCollection games, long count, PuzzleOutput output)
            throws IOException, InterruptedException {
        List<Puzzle> found = new ArrayList<>();
        long[] done = {0};
        try (Progress bar = session.output().progress("Finding puzzles", count)) {
            bar.update(0, "");
            return coach.find(games, fresh -> {
                found.addAll(fresh);
                done[0]++;
                bar.update(done[0], Text.count(found.size()) + " in " + Text.count(done[0], "game"));
            });
        } catch (InterruptedException | InterruptedIOException | CommandException e) {
            output.rescue(session, found);
            throw e;
        }
    }
}
