package io.github.plyglass.shell.repl;

import io.github.plyglass.shell.command.Screen;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import java.io.IOError;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jline.reader.LineReader;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/**
 * Output on a terminal that may have a prompt on it. At the prompt, a panel and the status line are the prompt's first
 * lines, so the line editor redraws them together. While a command runs, the status is the last line, and is
 * overwritten in place.
 */
final class TerminalScreen implements Screen {
    private static final String REDRAW = "plyglass-redraw";
    private static final String REPAINT = "plyglass-repaint";
    private static final String PAINT = "plyglass-paint";
    private static final int KEPT_LINES = 1_000;
    private static final int USUAL_WIDTH = 80;

    private final LineReaderImpl reader;
    private final Terminal terminal;
    private final boolean capable;
    private final boolean color;
    private final boolean unicode;

    /** What was printed and typed, for the full-screen view, which has no scrollback of the terminal's. */
    private final Deque<String> recent = new ArrayDeque<>();

    private int linesOfLastCommand;
    private volatile String codesToPaint = "";
    private volatile boolean paintMovesPrompt;
    private volatile String prompt = "";
    private volatile String shown = "";
    private volatile String panel = "";
    private volatile boolean panelStays;
    private volatile boolean leaving;
    private String commandStatus = "";
    private String backgroundStatus = "";
    private @Nullable Size panelSize;
    private boolean atPrompt;
    private boolean promptIsOwed;
    private boolean closed;

    TerminalScreen(LineReaderImpl reader, boolean colorAllowed, boolean utf8) {
        this.reader = reader;
        this.terminal = reader.getTerminal();
        this.capable = !terminal.getType().startsWith(Terminal.TYPE_DUMB);
        this.color = capable && colorAllowed;
        this.unicode = capable && utf8;
        // Widgets run under the line editor's lock, so they must not take this object's.
        Map<String, Widget> widgets = reader.getWidgets();
        widgets.put(REDRAW, () -> {
            reader.setPrompt(fullPrompt());
            return builtIn(LineReader.REDISPLAY).apply();
        });
        widgets.put(REPAINT, () -> {
            reader.setPrompt(fullPrompt());
            return builtIn(LineReader.CLEAR_SCREEN).apply();
        });
        widgets.put(PAINT, () -> {
            terminal.writer().print(codesToPaint);
            return !paintMovesPrompt
                    || (reader.redrawLine() && builtIn(LineReader.REDISPLAY).apply());
        });
        Widget accept = builtIn(LineReader.ACCEPT_LINE);
        widgets.put(LineReader.ACCEPT_LINE, () -> hideStatus() && accept.apply());
    }

    /** Offers each Ctrl-C at the prompt to a handler first. If that returns true, the typed line is left alone. */
    void onInterruptAtPrompt(BooleanSupplier handler) {
        Widget dropLine = builtIn(LineReader.INTERRUPT);
        // One key press arrives as a signal and then as a key, and by then the search that it stopped may be gone.
        AtomicBoolean takenAsSignal = new AtomicBoolean();
        Widget interrupt =
                () -> takenAsSignal.getAndSet(false) || handler.getAsBoolean() || hideStatus() && dropLine.apply();
        reader.getWidgets().put(LineReader.INTERRUPT, interrupt);
        // The line editor takes the signal each time it starts to read, and calls this widget afterwards.
        reader.getWidgets().put(LineReader.CALLBACK_INIT, () -> {
            Terminal.SignalHandler editors = terminal.handle(Terminal.Signal.INT, Terminal.SignalHandler.SIG_IGN);
            terminal.handle(Terminal.Signal.INT, signal -> {
                takenAsSignal.set(handler.getAsBoolean());
                if (!takenAsSignal.get()) {
                    hideStatus();
                    editors.handle(signal);
                }
            });
            return true;
        });
    }

    private Widget builtIn(String name) {
        return Objects.requireNonNull(reader.getBuiltinWidgets().get(name));
    }

    private boolean hideStatus() {
        leaving = true;
        reader.setPrompt(fullPrompt());
        return true;
    }

    private String fullPrompt() {
        String status = leaving || shown.isEmpty() ? "" : Style.NOTICE.on(this, shown.replace("%", "%%")) + "\n";
        return (leaving && !panelStays ? "" : panel.replace("%", "%%")) + status + Style.BOLD.on(this, prompt);
    }

    /** Reads a line, which starts with some text typed already. */
    String readLine(String text, String typed) {
        synchronized (this) {
            overwrite("");
            prompt = text;
            leaving = false;
            atPrompt = true;
            if (!capable) {
                writePrompt();
            }
        }
        try {
            String line = reader.readLine(capable ? fullPrompt() : "", null, typed);
            remember(Style.BOLD.on(this, text) + Text.printable(line), true);
            return line;
        } finally {
            synchronized (this) {
                atPrompt = false;
                promptIsOwed = false;
                shown = "";
                backgroundStatus = "";
            }
        }
    }

    @Override
    public void print(String line) {
        whileOpen(() -> write(line));
    }

    /** A kill or a hang-up closes the terminal under any thread, and there is then nobody left to tell. */
    private synchronized void whileOpen(Runnable output) {
        try {
            if (!closed) {
                output.run();
            }
        } catch (IllegalStateException | IOError e) {
            closed = true;
        }
    }

    private synchronized void remember(String text, boolean typed) {
        List<String> lines = List.of(text.split("\n", -1));
        recent.addAll(lines);
        linesOfLastCommand = typed ? 0 : linesOfLastCommand + lines.size();
        while (recent.size() > KEPT_LINES) {
            recent.removeFirst();
        }
    }

    /** Keeps only what the last typed line has printed. */
    synchronized void forgetEarlierOutput() {
        while (recent.size() > linesOfLastCommand) {
            recent.removeFirst();
        }
    }

    /** Returns the latest output, broken into rows as the terminal broke it. */
    synchronized List<String> recentOutput(int columns) {
        List<String> rows = new ArrayList<>();
        for (String line : recent) {
            if (line.length() < columns / 2) {
                rows.add(line);
            } else {
                AttributedString.fromAnsi(line)
                        .columnSplitLength(Math.max(2, columns))
                        .forEach(row -> rows.add(row.toAnsi()));
            }
        }
        return rows;
    }

    synchronized int linesOfLastCommand() {
        return linesOfLastCommand;
    }

    /**
     * Writes codes that draw elsewhere on the screen, never in the middle of the line editor's. If they move the cursor,
     * the prompt is drawn again there. Returns false if it must be tried again.
     */
    synchronized boolean paint(String codes, boolean movesPrompt) {
        codesToPaint = codes;
        paintMovesPrompt = movesPrompt;
        boolean[] painted = {true};
        whileOpen(() -> {
            if (atPrompt) {
                painted[0] = !leaving && redraw(PAINT);
            } else {
                terminal.writer().print(codes);
                shown = movesPrompt ? "" : shown;
            }
            terminal.flush();
        });
        return painted[0];
    }

    private void write(String line) {
        remember(line, false);
        if (atPrompt && capable) {
            reader.printAbove(line + "\n");
            return;
        } else if (atPrompt && !promptIsOwed) {
            terminal.writer().println();
            promptIsOwed = true;
        }
        String status = shown;
        overwrite("");
        terminal.writer().println(line);
        overwrite(status);
        terminal.flush();
    }

    @Override
    public void printError(String line) {
        print(line);
    }

    @Override
    public synchronized void status(String line) {
        commandStatus = line;
        whileOpen(this::refresh);
    }

    /** Sets the status that shows while no command has one of its own. */
    synchronized void background(String line) {
        backgroundStatus = line;
        whileOpen(this::refresh);
    }

    /** Sets the lines above the prompt, cut to fit the screen, and whether they stay there once a line is entered. */
    synchronized void panel(List<String> lines, boolean stays) {
        whileOpen(() -> {
            String before = panel;
            panelStays = stays;
            Size size = terminal.getSize();
            // A terminal rewraps its lines when it is resized, so nobody knows any more where the old panel is.
            boolean lost = !before.isEmpty() && !size.equals(panelSize);
            panel = fitted(lines, size.getRows());
            panelSize = size;
            if (atPrompt && !leaving && (lost || !panel.equals(before)) && !redraw(lost ? REPAINT : REDRAW)) {
                panel = before;
            }
        });
    }

    /** The line editor cannot redraw a prompt that is taller than the screen. */
    private String fitted(List<String> lines, int rows) {
        int columns = width() - 1;
        StringBuilder text = new StringBuilder();
        for (String line : lines.subList(0, rows > 0 ? Math.min(lines.size(), Math.max(0, rows - 2)) : lines.size())) {
            AttributedString styled = AttributedString.fromAnsi(line);
            text.append(styled.columnSubSequence(0, columns).toAnsi(terminal)).append('\n');
        }
        return text.toString();
    }

    /** Returns false if the line editor is not yet reading. */
    private boolean redraw(String widget) {
        try {
            reader.callWidget(widget);
            return true;
        } catch (IllegalStateException notYetReading) {
            return false;
        }
    }

    /** Prints the prompt again on a dumb terminal, where output has pushed it away. */
    synchronized void restorePrompt() {
        if (promptIsOwed) {
            promptIsOwed = false;
            whileOpen(this::writePrompt);
        }
    }

    private void writePrompt() {
        terminal.writer().print(prompt);
        terminal.flush();
    }

    private void refresh() {
        String line = commandStatus.isEmpty() ? backgroundStatus : commandStatus;
        line = line.substring(0, Math.min(line.length(), width() - 1));
        if (!capable || line.equals(shown)) {
            return;
        } else if (!atPrompt) {
            overwrite(line);
            return;
        }
        String before = shown;
        shown = line;
        if (!redraw(REDRAW)) {
            shown = before;
        }
    }

    private void overwrite(String line) {
        if (!line.equals(shown)) {
            shown = line;
            terminal.writer().print("\r" + Style.NOTICE.on(this, line) + "\033[K");
            terminal.flush();
        }
    }

    synchronized void close() {
        whileOpen(() -> overwrite(""));
        closed = true;
    }

    @Override
    public boolean hasStatus() {
        return capable;
    }

    @Override
    public boolean hasColor() {
        return color;
    }

    @Override
    public boolean hasUnicode() {
        return unicode;
    }

    @Override
    public int width() {
        try {
            int columns = terminal.getSize().getColumns();
            return columns > 0 ? columns : USUAL_WIDTH;
        } catch (IllegalStateException | IOError terminalClosed) {
            return USUAL_WIDTH;
        }
    }
}
