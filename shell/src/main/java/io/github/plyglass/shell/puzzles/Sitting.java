package io.github.plyglass.shell.puzzles;

import io.github.plyglass.chess.Game;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleCoach;
import io.github.plyglass.shell.command.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The puzzles of one {@code train}, and how far the solver has come in them. */
final class Sitting {
    /** A missed puzzle comes back after so many others. */
    private static final int OTHERS_BEFORE_RETURN = 3;

    final Path progress;
    final PuzzleCoach coach;
    final List<Puzzle> chosen;
    private final List<Puzzle> waiting;
    private final Set<Puzzle> missed = new HashSet<>();
    private int solved;

    Puzzle puzzle;
    int ply;
    int hints;
    boolean isClean = true;
    boolean isRepeat;

    /** Takes at least one puzzle. */
    Sitting(List<Puzzle> chosen, Path progress, PuzzleCoach coach) {
        this.chosen = chosen;
        this.progress = progress;
        this.coach = coach;
        waiting = new ArrayList<>(chosen);
        puzzle = waiting.remove(0);
    }

    Game game() {
        return puzzle.game().playAll(puzzle.solution().subList(0, ply));
    }

    int number() {
        return chosen.indexOf(puzzle) + 1;
    }

    void miss() {
        isClean = false;
        missed.add(puzzle);
    }

    /** Ends the puzzle, and tells whether there is another. One whose answer was just seen is not set again at once. */
    boolean advance() {
        solved += isClean && !isRepeat ? 1 : 0;
        if (waiting.isEmpty()) {
            return false;
        } else if (!isClean && !isRepeat) {
            waiting.add(Math.min(OTHERS_BEFORE_RETURN, waiting.size()), puzzle);
        }
        puzzle = waiting.remove(0);
        ply = 0;
        hints = 0;
        isClean = true;
        isRepeat = missed.contains(puzzle);
        return true;
    }

    Result fields() {
        return tally(false).and(Result.ofFields("puzzle", puzzle.id(), "number", number()));
    }

    Result summary() {
        return Result.of("You solved " + solved + " of " + (solved + missed.size()) + " at the first try.")
                .and(tally(true));
    }

    private Result tally(boolean finished) {
        return Result.ofFields(
                "puzzles", chosen.size(), "solved", solved, "missed", missed.size(), "finished", finished);
    }
}
