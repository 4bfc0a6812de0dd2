package io.github.plyglass.shell.puzzles;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleAnswer;
import io.github.plyglass.puzzles.PuzzleCoach;
import io.github.plyglass.puzzles.PuzzleProgress;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.GameView;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.game.OpenGame;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets puzzles on the session's board, and answers the moves that are tried there. */
public final class Trainer {
    private final Session session;
    private final Runnable hideAnalysis;
    private @Nullable Sitting sitting;
    private @Nullable OpenGame board;
    private boolean keepsProgress;

    /** Takes what ends a live analysis, which would show the answer. */
    public Trainer(Session session, Runnable hideAnalysis) {
        this.session = session;
        this.hideAnalysis = hideAnalysis;
    }

    static LocalDate today() {
        return LocalDate.now(ZoneId.systemDefault());
    }

    /** Tells whether the board shows a puzzle that waits for a move. */
    public boolean isAsking() {
        return sitting != null
                && session.openGame().equals(board)
                && session.game().equals(sitting.game());
    }

    private Sitting sitting() {
        if (sitting == null) {
            throw new CommandException("no puzzle is set; 'train FILE' begins a sitting");
        }
        return sitting;
    }

    Result begin(List<Puzzle> puzzles, Path progress, PuzzleCoach coach) {
        if (puzzles.isEmpty()) {
            sitting = null;
            return Result.of(
                    "No puzzle is due today; 'train FILE all' sets them anyway.", "puzzles", 0, "finished", true);
        }
        sitting = new Sitting(puzzles, progress, coach);
        keepsProgress = true;
        return resume().and(Result.ofText(page -> page.note("Type your move, or hint, solution or train off.")));
    }

    /** Puts the current puzzle on the board. */
    Result resume() {
        Sitting now = sitting();
        Game game = now.game();
        Color solver = game.position().sideToMove();
        hideAnalysis.run();
        session.setGame(game);
        board = session.openGame();
        session.view().setFlipped(solver == Color.BLACK);
        String title = "Puzzle " + now.number() + " of " + now.chosen.size() + (now.isRepeat ? ", again" : "");
        String task = solver.displayName() + " to move"
                + game.lastMove()
                        .map(last -> ", after " + game.undo().position().sanLine(List.of(last)))
                        .orElse("");
        return Result.ofText(page -> page.line(Style.BOLD, title))
                .and(
                        session.isInteractive()
                                ? GameView.boardIfInteractive(session)
                                : session.view().board(game))
                .and(Result.of(task))
                .and(fields());
    }

    private Result fields() {
        return GameView.fields(session.game()).and(sitting().fields());
    }

    Result end() {
        Result summary = sitting == null ? Result.none() : sitting.summary();
        sitting = null;
        return summary;
    }

    /** Checks a move. Call it only while {@link #isAsking}. */
    public Result answer(Move move) throws InterruptedException {
        Sitting now = sitting();
        PuzzleAnswer answer;
        try (Searcher searcher = searcher()) {
            answer = now.coach.check(now.puzzle, now.ply, move, searcher);
        }
        Result said = Result.ofText(page -> page.paragraph(answer.isRight() ? Style.GOOD : Style.BAD, answer.text()))
                .and(Result.ofFields("right", answer.isRight(), "text", answer.text(), "line", answer.line()));
        if (!answer.isRight()) {
            miss();
            return said.and(Result.ofText(page -> page.note("Try again."))).and(fields());
        } else if (answer.isSolved()) {
            return said.and(finish(now.game().play(move)));
        }
        now.ply += 2;
        now.hints = 0;
        session.openGame().playUpTo(now.game());
        return said.and(GameView.boardIfInteractive(session)).and(fields());
    }

    /** Gives the next hint. Call it only while {@link #isAsking}. */
    public Result hint() {
        Sitting now = sitting();
        List<String> hints = now.puzzle.hints(now.ply);
        now.hints = Math.min(hints.size(), now.hints + 1);
        miss();
        String hint = hints.get(now.hints - 1);
        return Result.of(hint, "hint", hint, "step", now.hints).and(fields());
    }

    Result giveUp() throws InterruptedException {
        Puzzle puzzle = sitting().puzzle;
        miss();
        return finish(puzzle.game().playAll(puzzle.solution()));
    }

    /** Explains the puzzle, and sets the next. Its last position stays behind as the game that {@code reopen} finds. */
    private Result finish(Game end) throws InterruptedException {
        Sitting now = sitting();
        Puzzle puzzle = now.puzzle;
        String explanation;
        try (Searcher searcher = searcher()) {
            explanation = now.coach.explain(puzzle, searcher);
        }
        if (now.isClean) {
            record(true);
        }
        session.setGame(end);
        int rating = puzzle.rating();
        String about = "Rating " + rating + ": " + String.join(", ", puzzle.themes())
                + (puzzle.source().isEmpty() ? "" : ". From " + puzzle.source());
        return Result.ofText(page ->
                        page.paragraph(explanation).note(Text.printable(about)).line(""))
                .and(Result.ofFields("solution", puzzle.solution(), "explanation", explanation, "rating", rating))
                .and(Result.ofFields("themes", puzzle.themes(), "source", puzzle.source()))
                .and(now.advance() ? resume() : GameView.fields(end).and(end()));
    }

    private Searcher searcher() {
        return session.searchers().builtInAnalyst().build();
    }

    /** A miss is recorded at once, so that it counts even if the sitting is left. */
    private void miss() {
        if (sitting().isClean) {
            record(false);
        }
        sitting().miss();
    }

    /** The file is read again each time, since another sitting may share it. */
    private void record(boolean solved) {
        Sitting now = sitting();
        try {
            if (keepsProgress) {
                PuzzleProgress.read(now.progress)
                        .withResult(now.puzzle, solved, today())
                        .write(now.progress);
            }
        } catch (IOException e) {
            keepsProgress = false;
            session.output()
                    .warning("Your progress is not kept: "
                            + CommandException.of(e).line() + "; 'train FILE progress OTHER' keeps it elsewhere.");
        }
    }
}
