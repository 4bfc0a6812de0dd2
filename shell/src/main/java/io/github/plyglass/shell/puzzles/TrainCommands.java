package io.github.plyglass.shell.puzzles;

import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleCoach;
import io.github.plyglass.puzzles.PuzzleProgress;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** {@code train} and {@code solution}. Moves and {@code hint} reach the {@link Trainer} from their own commands. */
public final class TrainCommands {
    private static final List<String> KEYWORDS = List.of("all", "count", "theme", "rating", "progress", "to");
    private static final int USUAL_COUNT = 20;
    private static final long USUAL_NODES = 100_000;

    private TrainCommands() {}

    public static void register(Trainer trainer, CommandTable table) {
        table.add(PuzzlesCommand.GROUP, "train")
                .parameters(
                        "[FILE [all] [count N] [theme NAME] [rating RANGE] [progress FILE | to OUT] [LIMITS] | off]")
                .summary("Solve the puzzles of a file")
                .help("""
                        Sets up to 20 puzzles, or `count`, from a `.csv`, `.pgn` or `.epd` file: first those that are due, \
                        and then new ones. With `all`, it takes them in order, due or not. Lichess's own file works too.

                        Type your move. Any mate counts, and so does any \
                        move that is as good as the solution's. `hint` gives the idea, then the piece, then the move, and \
                        `solution` gives up.

                        After a wrong move or a hint the puzzle counts as missed. It comes back a few puzzles later, and \
                        in your next sitting. Progress is kept in `FILE.progress`, or in the file that you name.
                        You may use any other command in between. `reopen` brings back the last puzzle's board, a bare \
                        `train` returns to the sitting, and `train off` ends it.

                        `to OUT` sets nothing, and writes the puzzles as `puzzles` does, for example as a web page.

                        Fields: those of `position`; the `puzzle`'s id, its `number`, the sitting's `puzzles`, how many \
                        were `solved` and `missed`, and `finished`. After a move also `right`, `text` and `line`, and at \
                        a puzzle's end its `solution`, `explanation`, `rating`, `themes` and `source`.""")
                .example("train puzzles.csv theme fork rating 1000-1500")
                .completer(TrainCommands::complete)
                .writes()
                .runs(trainer, TrainCommands::train);
        table.add(PuzzlesCommand.GROUP, "solution")
                .summary("Give up on a puzzle, and see its solution")
                .help("The puzzle counts as missed, and `train` goes on with the next.")
                .example("train puzzles.csv; solution")
                .runs((session, arguments) -> {
                    arguments.end();
                    return trainer.giveUp();
                });
    }

    private static List<String> complete(Session session, List<String> before, String typed) {
        String last = before.isEmpty() ? "" : before.get(before.size() - 1);
        Completer completer = switch (last) {
            case "" -> Completer.files().or(Completer.words("off"));
            case "progress", "to" -> Completer.files();
            case "theme" ->
                Completer.words("mate", "fork", "pin", "skewer", "discoveredAttack", "sacrifice", "endgame");
            case "count", "rating", "off" -> Completer.NONE;
            default -> Completer.words(KEYWORDS.toArray(String[]::new)).or(Completer.limits());
        };
        return completer.complete(session, before, typed);
    }

    private static Result train(Trainer trainer, Session session, Arguments arguments)
            throws IOException, InterruptedException {
        if (!arguments.hasNext()) {
            return trainer.resume();
        } else if (arguments.accept("off")) {
            arguments.end();
            return trainer.end();
        }
        Path file = arguments.path("a file of puzzles");
        PuzzleSelection selection = new PuzzleSelection(session, file);
        LimitsReader limits = new LimitsReader(session);
        Path progress = Path.of(file + ".progress");
        PuzzleOutput output = null;
        int count = 0;
        boolean evenIfNotDue = false;
        while (arguments.hasNext()) {
            if (arguments.accept("count")) {
                count = arguments.integer("a number of puzzles", 1, Integer.MAX_VALUE);
            } else if (arguments.accept("all")) {
                evenIfNotDue = true;
            } else if (arguments.accept("progress")) {
                progress = arguments.path("a file for the progress");
            } else if (arguments.accept("to")) {
                output = PuzzleOutput.of(arguments.output("a file to write").otherThan(file));
            } else if (!selection.read(arguments) && !limits.read(arguments)) {
                throw arguments.unexpected(Stream.concat(KEYWORDS.stream(), LimitsReader.KEYWORDS.stream())
                        .toList());
            }
        }
        PuzzleCoach coach = PuzzlesCommand.coach(session, limits, USUAL_NODES);
        int most = count > 0 ? count : output == null ? USUAL_COUNT : Integer.MAX_VALUE;
        if (output != null) {
            List<Puzzle> puzzles = selection.take(
                    all -> all.filter(selection::accepts).limit(most).toList());
            output.write(session, puzzles, coach);
            String text = "Wrote " + Text.count(puzzles.size(), "puzzle") + " to " + output.file();
            return Result.of(text, "puzzles", puzzles.size(), "file", output.file());
        }
        PuzzleProgress stored = PuzzleProgress.read(progress);
        PuzzleProgress known = evenIfNotDue ? PuzzleProgress.empty() : stored;
        return trainer.begin(
                selection.take(all -> known.choose(all.iterator(), selection::accepts, most, Trainer.today())),
                progress,
                coach);
    }
}
