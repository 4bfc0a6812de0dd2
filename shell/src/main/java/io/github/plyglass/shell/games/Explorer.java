package io.github.plyglass.shell.games;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.games.Exploration;
import io.github.plyglass.games.ExploredMove;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Screen;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** The games that were last given to {@code explore}, which {@code live} and {@code view} show too. */
public final class Explorer {
    private @Nullable GameSelection selection;
    private @Nullable GameCollection games;
    private @Nullable Position asked;
    private @Nullable FutureTask<Exploration> answer;

    /** The lines of a table, and the move that each stands for after the first. The first alone may be a note. */
    public record Rows(List<String> lines, List<Move> moves) {}

    synchronized void use(GameSelection chosen, GameCollection collection) {
        stop();
        selection = chosen;
        games = collection;
        asked = null;
    }

    /** Returns the file and its filter; empty before the first {@code explore}. */
    public synchronized Optional<GameSelection> selection() {
        return Optional.ofNullable(selection);
    }

    /**
     * Returns at most so many lines on a position; none before the first {@code explore}. A file with no index is slow, so it
     * is read on another thread, and a later call has the answer.
     */
    public synchronized Rows rows(Position position, int height, Screen screen) {
        if (games == null) {
            return new Rows(List.of(), List.of());
        }
        FutureTask<Exploration> task = ask(games, position);
        try {
            Exploration found = task.isDone() ? task.get() : null;
            if (found == null || found.moves().isEmpty()) {
                return note(
                        Style.FAINT,
                        found == null ? "Exploring..." : "No game of the explorer goes on from here.",
                        screen);
            }
            List<String> lines =
                    new ArrayList<>(Page.render(screen, page -> ExplorerReport.table(page, found, height - 1)));
            lines.replaceAll(line -> line.substring(0, Math.min(line.length(), screen.width() - 1)));
            lines.set(0, Style.FAINT.on(screen, lines.get(0)));
            return new Rows(
                    lines, found.moves().stream().map(ExploredMove::move).toList());
        } catch (ExecutionException e) {
            return note(
                    Style.BAD,
                    CommandException.of(e.getCause() == null ? e : e.getCause()).line(),
                    screen);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return new Rows(List.of(), List.of());
        }
    }

    private static Rows note(Style style, String text, Screen screen) {
        return new Rows(List.of(style.on(screen, Text.printable(text))), List.of());
    }

    private FutureTask<Exploration> ask(GameCollection collection, Position position) {
        if (answer == null || !position.equals(asked)) {
            stop();
            asked = position;
            answer = new FutureTask<>(() -> collection.explore(position));
            Thread thread = new Thread(answer, "plyglass-explorer");
            thread.setDaemon(true);
            thread.start();
        }
        return answer;
    }

    /** Ends the reading for {@link #rows}, if it is still going on. */
    public synchronized void stop() {
        if (answer != null && answer.cancel(true)) {
            answer = null;
        }
    }
}
