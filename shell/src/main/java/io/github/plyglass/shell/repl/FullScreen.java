package io.github.plyglass.shell.repl;

import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.live.LivePanel;
import io.github.plyglass.shell.view.BoardView;
import io.github.plyglass.shell.view.Cell;
import io.github.plyglass.shell.view.Frame;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a {@link BoardView} at the top of the terminal's alternate screen. The rows below it are a scrolling region, in
 * which the prompt and the commands' output behave as they do without the view.
 */
final class FullScreen {
    private static final String ENTER = "\033[?1049h\033[?1000h\033[?1006h";
    private static final String LEAVE = "\033[?1006l\033[?1000l\033[r\033[?1049l";
    private static final int LEAST_ROWS = 16;
    private static final int LEAST_COLUMNS = 50;

    /** The rule, and the least rows for output and the prompt. */
    private static final int ROWS_BELOW = 5;

    private final TerminalScreen screen;
    private final Terminal terminal;
    private final BoardView view;
    private final Thread restorer = new Thread(FullScreen::restoreOnKill, "plyglass-restore");
    private final Terminal.SignalHandler onSuspend;

    /** By how many pages the output is scrolled back. Any at all hides the board. */
    private final AtomicInteger pagesBack = new AtomicInteger();

    private volatile @Nullable Frame frame;
    private volatile int panelRows;
    private List<String> drawn = List.of();
    private @Nullable Size drawnSize;
    private volatile boolean mustRepaint;

    FullScreen(TerminalScreen screen, Terminal terminal, BoardView view) {
        this.screen = screen;
        this.terminal = terminal;
        this.view = view;
        Runtime.getRuntime().addShutdownHook(restorer);
        // A stopped process could not give the screen back.
        onSuspend = terminal.handle(Terminal.Signal.TSTP, Terminal.SignalHandler.SIG_IGN);
        screen.panel(List.of(), false);
        screen.forgetEarlierOutput();
        screen.paint(ENTER, false);
    }

    BoardView view() {
        return view;
    }

    /** Brings the screen up to date, writing only the rows that have changed. One thread at a time may call this. */
    void draw(Optional<LivePanel> live, int liveLines) {
        Size size = terminal.getSize();
        int columns = size.getColumns();
        boolean fits = size.getRows() >= LEAST_ROWS && columns >= LEAST_COLUMNS;
        int height = fits ? view.height(size.getRows() - ROWS_BELOW, liveLines) : 0;
        int below = Math.max(1, size.getRows() - height - 1);
        List<String> output = screen.recentOutput(columns);
        int hidden = Math.max(0, output.size() - (below - 1));
        int pages = pagesBack.updateAndGet(back -> fits ? Math.min(back, (hidden + height - 1) / height) : 0);
        List<String> lines = new ArrayList<>();
        if (pages > 0) {
            int end = Math.max(Math.min(height, hidden), hidden - (pages - 1) * height);
            lines.addAll(output.subList(Math.max(0, end - height), end));
            while (lines.size() < height) {
                lines.add(0, "");
            }
        }
        Frame next = fits && pages == 0 ? view.draw(height, columns, live) : null;
        lines.addAll(next == null ? List.of() : next.lines());
        lines.add(rule(note(fits, pages, below, live), columns));

        boolean whole = mustRepaint || !size.equals(drawnSize) || lines.size() != drawn.size();
        StringBuilder codes = new StringBuilder(whole ? "\033[r\033[2J" : "\0337");
        for (int row = 0; row < lines.size(); row++) {
            if (whole || !lines.get(row).equals(drawn.get(row))) {
                AttributedString line =
                        AttributedString.fromAnsi(lines.get(row)).columnSubSequence(0, columns);
                // With the cursor in the last column, erasing the rest of the row would take that column too.
                codes.append("\033[" + (row + 1) + "H\033[0m" + line.toAnsi()
                        + (line.columnLength() < columns ? "\033[K" : ""));
            }
        }
        if (whole) {
            codes.append("\033[" + (height + 2) + ";" + size.getRows() + "r\033[" + (height + 2) + "H");
            output.subList(hidden, output.size())
                    .forEach(line -> codes.append(line).append("\r\n"));
        }
        if ((!whole && lines.equals(drawn)) || screen.paint(whole ? codes.toString() : codes + "\0338", whole)) {
            drawn = lines;
            drawnSize = size;
            mustRepaint = false;
            frame = next;
            panelRows = height;
        }
    }

    private String note(boolean fits, int pages, int below, Optional<LivePanel> live) {
        int unseen = screen.linesOfLastCommand() - (below - 1);
        if (!fits) {
            return "The view needs " + LEAST_COLUMNS + " x " + LEAST_ROWS;
        } else if (pages > 0) {
            return "Earlier output. Page Down goes back to the board";
        } else if (unseen > 1) {
            return "Page Up shows " + unseen + " more lines";
        }
        return live.flatMap(LivePanel::progress).orElse("");
    }

    private String rule(String note, int columns) {
        String dash = screen.hasUnicode() ? "━" : "-";
        return Style.FAINT.on(screen, dash + dash + (note.isEmpty() ? "" : " " + note + " ") + dash.repeat(columns));
    }

    Optional<Cell.Target> targetAt(int row, int column) {
        return Optional.ofNullable(frame).flatMap(shown -> shown.targetAt(row, column));
    }

    boolean showsBoardAt(int row) {
        return frame != null && row < panelRows;
    }

    void scrollBack(int pages) {
        pagesBack.updateAndGet(back -> Math.max(0, back + pages));
    }

    void scrollToBoard() {
        pagesBack.set(0);
    }

    void repaint() {
        mustRepaint = true;
    }

    void close() {
        view.close();
        screen.paint(LEAVE, true);
        try {
            terminal.handle(Terminal.Signal.TSTP, onSuspend);
            Runtime.getRuntime().removeShutdownHook(restorer);
        } catch (IllegalStateException alreadyEnding) {
            // The hook restores the screen.
        }
    }

    /** JLine closes its terminal at the same time, so this goes round it. */
    private static void restoreOnKill() {
        try {
            new FileOutputStream(FileDescriptor.out).write(LEAVE.getBytes(StandardCharsets.US_ASCII));
        } catch (IOException hungUp) {
            // There is no terminal left to restore.
        }
    }
}
