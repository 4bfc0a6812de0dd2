package io.github.plyglass.shell.view;

import io.github.plyglass.chess.Position;
import io.github.plyglass.games.Exploration;
import io.github.plyglass.games.ExploredMove;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Screen;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.games.Explorer;
import io.github.plyglass.shell.games.ExplorerReport;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** The explorer's moves for the position on the board. A file with no index is slow, so it is read on another thread. */
final class ExplorerPane {
    private final Explorer explorer;
    private List<Object> question = List.of();
    private @Nullable FutureTask<Optional<Exploration>> answer;

    ExplorerPane(Explorer explorer) {
        this.explorer = explorer;
    }

    boolean isOn() {
        return explorer.selection().isPresent();
    }

    void draw(Frame frame, int top, int left, int height, Position position, Screen screen) {
        FutureTask<Optional<Exploration>> task = ask(position);
        try {
            Optional<Exploration> found = task.isDone() ? task.get() : Optional.empty();
            if (found.isEmpty() || found.get().moves().isEmpty()) {
                String note = found.isEmpty() ? "Exploring..." : "No game of the explorer goes on from here.";
                frame.put(top, left, Style.FAINT.on(screen, note));
                return;
            }
            List<String> lines = Page.render(screen, page -> ExplorerReport.table(page, found.get(), height - 1));
            frame.put(top, left, Style.FAINT.on(screen, lines.get(0)));
            for (int i = 1; i < lines.size(); i++) {
                ExploredMove move = found.get().moves().get(i - 1);
                frame.put(top + i, left, lines.get(i), new Cell.Run(position.san(move.move())));
            }
        } catch (ExecutionException e) {
            frame.put(
                    top,
                    left,
                    Style.BAD.on(
                            screen,
                            Text.printable(CommandException.of(e.getCause() == null ? e : e.getCause())
                                    .line())));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private FutureTask<Optional<Exploration>> ask(Position position) {
        List<Object> now = List.of(position, explorer.selection());
        if (answer == null || !now.equals(question)) {
            stop();
            question = now;
            answer = new FutureTask<>(() -> explorer.explore(position));
            Thread thread = new Thread(answer, "plyglass-explorer");
            thread.setDaemon(true);
            thread.start();
        }
        return answer;
    }

    void stop() {
        if (answer != null) {
            answer.cancel(true);
            answer = null;
        }
    }
}
