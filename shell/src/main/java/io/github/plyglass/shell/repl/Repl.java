package io.github.plyglass.shell.repl;

import io.github.plyglass.search.Search;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.PausedSearch;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.script.Interpreter;
import io.github.plyglass.shell.wiring.Shell;
import io.github.plyglass.time.Usage;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.Signals;

/** The prompt. It reads lines on a terminal and hands them to the interpreter. */
public final class Repl implements Closeable {
    private static final String PROMPT = "plyglass> ";
    private static final String BLOCK_PROMPT = "     ...> ";
    private static final long TICK_MILLIS = 100;
    private static final int HISTORY_LINES = 2_000;

    private final Terminal terminal;
    private final Attributes originalAttributes;
    private final TerminalScreen screen;
    private final Shell shell;
    private final Session session;
    private final Interpreter interpreter;
    private final AnalysisBoard board;
    private final Thread ticker = new Thread(this::showStatus, "plyglass-status");

    /** Takes over the process's terminal. */
    public static Repl open(boolean json, boolean colorAllowed, boolean utf8) throws IOException {
        // Asking the terminal about grapheme clusters would delay the prompt and swallow what is typed ahead.
        Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .graphemeCluster(false)
                .build();
        return new Repl(terminal, json, colorAllowed, utf8);
    }

    Repl(Terminal terminal, boolean json, boolean colorAllowed, boolean utf8) throws IOException {
        this.terminal = terminal;
        this.originalAttributes = terminal.getAttributes();
        LineReaderImpl reader = new LineReaderImpl(terminal, "plyglass");
        this.screen = new TerminalScreen(reader, colorAllowed, utf8);
        this.shell = Shell.on(screen, json, true);
        this.session = shell.session();
        this.interpreter = new Interpreter(session, List.of());
        this.board = new AnalysisBoard(shell, screen, reader);
        reader.setParser(new LineParser());
        reader.setCompleter(new LineCompleter(session, interpreter));
        if (screen.hasColor()) {
            reader.setHighlighter(new LineHighlighter(session));
        } else {
            for (String style : List.of("STARTING", "DESCRIPTION", "GROUP", "BACKGROUND")) {
                reader.setVariable("COMPLETION_STYLE_" + style, "");
                reader.setVariable("COMPLETION_STYLE_LIST_" + style, "");
            }
        }
        reader.setOpt(LineReader.Option.DISABLE_EVENT_EXPANSION);
        reader.unsetOpt(LineReader.Option.INSERT_TAB);
        reader.setVariable(LineReader.SECONDARY_PROMPT_PATTERN, BLOCK_PROMPT);
        reader.setVariable(LineReader.HISTORY_SIZE, HISTORY_LINES);
        reader.setVariable(LineReader.HISTORY_FILE_SIZE, HISTORY_LINES);
        historyFile().ifPresent(file -> reader.setVariable(LineReader.HISTORY_FILE, file));
    }

    /** Returns nothing where the file cannot be written, and the history then lasts only for this run. */
    private static Optional<Path> historyFile() {
        String chosen = System.getenv("PLYGLASS_HISTORY");
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        Path file = (chosen == null ? Path.of(home, ".plyglass_history") : Path.of(chosen)).toAbsolutePath();
        boolean writable = Files.exists(file)
                ? Files.isRegularFile(file) && Files.isWritable(file)
                : Files.isWritable(file.resolveSibling(""));
        return writable ? Optional.of(file) : Optional.empty();
    }

    /** Serves a protocol on the rest of the input, and returns the exit status. */
    @FunctionalInterface
    public interface Engine {
        int serve(String protocol, InputStream input);
    }

    public Shell shell() {
        return shell;
    }

    /** Reads and runs lines until the user leaves, and returns the exit status. */
    public int run(String title, Engine engine) {
        begin(title);
        boolean first = true;
        boolean warned = false;
        while (!interpreter.hasQuit()) {
            try {
                board.redraw();
                String line = screen.readLine(interpreter.isInBlock() ? BLOCK_PROMPT : PROMPT, board.takeTypedText());
                if (List.of("uci", "xboard").contains(line.strip())
                        && (first || shell.algorithms().loaded().isPresent())) {
                    return becomeEngine(line.strip(), engine);
                }
                first &= line.isBlank();
                board.runTyped(() -> runLine(line));
                // A warning holds for the next line only.
                warned = interpreter.hasQuit() && !warned && warnOfUnsavedNotes("'quit'");
                if (warned) {
                    interpreter.cancelQuit();
                }
            } catch (UserInterruptException e) {
                interpreter.discardBlock();
                if (!screen.hasStatus()) {
                    screen.print("");
                }
                if (session.searches().paused().isPresent()
                        && e.getPartialLine().isBlank()) {
                    runLine("stop");
                }
            } catch (EndOfFileException e) {
                if (warned || !warnOfUnsavedNotes("Ctrl-D")) {
                    break;
                }
                warned = true;
            } catch (IllegalStateException | IOError terminalClosed) {
                break;
            }
        }
        return interpreter.exitStatus();
    }

    /** Tells whether there are notes that leaving would lose, and if so says it. */
    private boolean warnOfUnsavedNotes(String wayOut) {
        boolean onBoard = session.openGame().hasUnsavedNotes();
        if (!onBoard && !session.hasLeftUnsavedNotes()) {
            return false;
        }
        String warning = onBoard
                ? "the game's notes are not saved; 'save FILE' keeps them"
                : "an earlier game's notes are not saved; 'reopen' brings it back";
        session.output().notice(warning + ", and " + wayOut + " again leaves");
        return true;
    }

    private void begin(String title) {
        session.searches().beginWarmUp();
        terminal.handle(Terminal.Signal.INT, signal -> {
            session.interrupts().request();
            stopSearch();
        });
        screen.onInterruptAtPrompt(() -> stopSearch() || board.endAnalysis());
        if (screen.hasStatus()) {
            // What is typed while a command runs then waits unseen for the next prompt, clear of the status line.
            Attributes silent = new Attributes(originalAttributes);
            silent.setLocalFlag(Attributes.LocalFlag.ECHO, false);
            terminal.setAttributes(silent);
        } else {
            // JLine listens for no signal on a dumb terminal.
            Signals.register("INT", () -> terminal.raise(Terminal.Signal.INT));
        }
        ticker.setDaemon(true);
        ticker.start();
        if (!session.output().isJson()) {
            screen.print(Style.BOLD.on(screen, title)
                    + ". Try 'view', 'play', 'go' or 'help'. Tab completes; Ctrl-D leaves.");
        }
    }

    private void runLine(String line) {
        session.interrupts().clear();
        try {
            interpreter.runTyped(line);
        } catch (CommandException e) {
            if (e.status() == CommandException.INTERRUPTED) {
                screen.print(Style.NOTICE.on(screen, "interrupted"));
            } else {
                session.output().report(e);
            }
        }
    }

    private boolean stopSearch() {
        Optional<Search> search = session.searches().running();
        search.ifPresent(Search::stop);
        return search.isPresent();
    }

    private int becomeEngine(String protocol, Engine engine) {
        ticker.interrupt();
        board.closeView();
        terminal.setAttributes(originalAttributes);
        Signals.registerDefault("INT");
        InputStream greeting = new ByteArrayInputStream((protocol + "\n").getBytes(StandardCharsets.UTF_8));
        return engine.serve(protocol, new SequenceInputStream(greeting, terminal.input()));
    }

    private void showStatus() {
        Supplier<String> clocks =
                () -> session.view().isFullScreen() ? "" : shell.opponent().clocks();
        try {
            while (true) {
                Thread.sleep(TICK_MILLIS);
                Optional<Search> search = session.searches().running().filter(running -> !running.isDone());
                board.watchFlag();
                board.redraw();
                screen.background(
                        search.map(this::describe).or(this::describePause).orElseGet(clocks));
                if (session.searches().running().isEmpty()) {
                    screen.restorePrompt();
                }
            }
        } catch (InterruptedException e) {
            // The REPL has closed.
        }
    }

    private Optional<String> describePause() {
        return session.searches().paused().flatMap(PausedSearch::status).map(status -> status + " (Ctrl-C stops)");
    }

    private String describe(Search search) {
        SearchResult latest = search.latest();
        Usage usage = search.usage();
        String best = session.searches().isSilent() || latest.depth() == 0
                ? ""
                : latest.bestMove().map(latest.position()::san).orElse("") + " " + latest.score() + ", ";
        return "searching " + Text.time(usage.wallTime()) + ": " + best + "depth "
                + latest.depth() + ", " + Text.rough(usage.nodes()) + " nodes, " + Text.rough(usage.nodesPerSecond())
                + "/s (Ctrl-C stops)";
    }

    @Override
    public void close() throws IOException {
        try (terminal) {
            board.closeView();
            session.close();
            ticker.interrupt();
            screen.close();
        }
    }
}
