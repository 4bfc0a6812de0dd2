package io.github.plyglass.shell.repl;

import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.core.GameView;
import io.github.plyglass.shell.live.LiveAnalysis;
import io.github.plyglass.shell.live.LivePanel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jline.keymap.KeyMap;
import org.jline.reader.LineReader;
import org.jline.reader.Widget;

/** What is redrawn in place above the prompt: the live analysis, and the board as Alt and the arrow keys step. */
final class AnalysisBoard {
    private final Session session;
    private final TerminalScreen screen;
    private final LiveAnalysis live;

    /** A key is handled under the line editor's lock, where it must not wait for the session's. */
    private final ExecutorService steps = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "plyglass-keys");
        thread.setDaemon(true);
        return thread;
    });

    private volatile List<String> lastStep = List.of();

    AnalysisBoard(Session session, TerminalScreen screen, LineReader reader) {
        this.session = session;
        this.screen = screen;
        this.live = LiveAnalysis.of(session);
        if (screen.hasStatus()) {
            bind(reader, 'C', "next", LineReader.FORWARD_WORD);
            bind(reader, 'D', "prev", LineReader.BACKWARD_WORD);
            bind(reader, 'A', "goto start", LineReader.BEEP);
            bind(reader, 'B', "goto end", LineReader.BEEP);
            // This is what the terminals of macOS send for Option and the right and left arrows.
            bind(reader, "next", LineReader.FORWARD_WORD, KeyMap.alt('f'));
            bind(reader, "prev", LineReader.BACKWARD_WORD, KeyMap.alt('b'));
        }
    }

    /** Terminals send Alt either as a parameter of the arrow's code, or as an Escape before it. */
    private void bind(LineReader reader, char arrow, String command, String whileTyping) {
        bind(
                reader,
                command,
                whileTyping,
                "\033[1;3" + arrow,
                "\033[1;9" + arrow,
                "\033\033[" + arrow,
                "\033\033O" + arrow);
    }

    private void bind(LineReader reader, String command, String whileTyping, String... codes) {
        Widget widget = () -> {
            if (reader.getBuffer().length() > 0) {
                reader.callWidget(whileTyping);
            } else {
                steps.execute(() -> step(command));
            }
            return true;
        };
        Objects.requireNonNull(reader.getKeyMaps().get(LineReader.MAIN)).bind(widget, codes);
    }

    private void step(String command) {
        try {
            lastStep = Page.render(screen, session.evaluate(List.of(command.split(" ", -1)))::text);
        } catch (CommandException endOfLine) {
            Result board = GameView.boardIfInteractive(session);
            lastStep = Page.render(screen, board.and(Result.ofText(page -> page.note(endOfLine.line())))::text);
        }
        redraw();
    }

    /** Brings the panel up to date. Any thread may call it, but not the line editor. */
    synchronized void redraw() {
        Optional<LivePanel> analysis = Optional.empty();
        try {
            analysis = live.follow();
        } catch (CommandException e) {
            session.report(e);
        }
        List<String> lines = new ArrayList<>();
        analysis.ifPresent(panel -> lines.addAll(Page.render(screen, panel::text)));
        lines.addAll(lastStep);
        // A board that the keys drew stays on the screen, as one that a typed command drew would.
        screen.panel(lines, analysis.isEmpty());
    }

    /** Lets the keys that were pressed take effect, then runs a typed line with the analysis at rest. */
    void runTyped(Runnable line) {
        CompletableFuture.runAsync(() -> lastStep = List.of(), steps).join();
        live.pause();
        try {
            line.run();
        } finally {
            live.resume();
        }
    }

    /** Ends the live analysis, and tells whether there was one. */
    boolean endAnalysis() {
        return live.turnOff();
    }
}
