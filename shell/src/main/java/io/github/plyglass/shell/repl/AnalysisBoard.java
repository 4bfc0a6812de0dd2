package io.github.plyglass.shell.repl;

import io.github.plyglass.chess.Position;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.GameView;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.live.LiveAnalysis;
import io.github.plyglass.shell.live.LivePanel;
import io.github.plyglass.shell.view.BoardView;
import io.github.plyglass.shell.view.Cell;
import io.github.plyglass.shell.wiring.Shell;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.LineReader;
import org.jline.reader.Reference;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jspecify.annotations.Nullable;

/** What is redrawn in place above the prompt: the live analysis, the board as keys step, or the full-screen view. */
final class AnalysisBoard {
    private static final int EXPLORER_ROWS = 6;

    private final Shell shell;
    private final Session session;
    private final TerminalScreen screen;
    private final LineReaderImpl reader;
    private final LiveAnalysis live;
    private final Mouse mouse = new Mouse();

    /** A key is handled under the line editor's lock, where it must not wait for the session's. */
    private final ExecutorService steps = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "plyglass-keys");
        thread.setDaemon(true);
        return thread;
    });

    private volatile List<String> lastStep = List.of();
    private volatile @Nullable FullScreen fullScreen;

    /** What was being typed when a click ran a command. */
    private volatile String setAside = "";

    AnalysisBoard(Shell shell, TerminalScreen screen, LineReaderImpl reader) {
        this.reader = reader;
        this.shell = shell;
        this.session = shell.session();
        this.screen = screen;
        this.live = shell.live();
        if (screen.hasStatus()) {
            bind(reader, 'C', "next", LineReader.FORWARD_WORD);
            bind(reader, 'D', "prev", LineReader.BACKWARD_WORD);
            bind(reader, 'A', "goto start", LineReader.BEEP);
            bind(reader, 'B', "goto end", LineReader.BEEP);
            // This is what the terminals of macOS send for Option and the right and left arrows.
            bind(reader, "next", LineReader.FORWARD_WORD, KeyMap.alt('f'));
            bind(reader, "prev", LineReader.BACKWARD_WORD, KeyMap.alt('b'));
            bindForView(this::useMouse, Mouse.REPORT);
            bindForView(view -> stepOrEdit("next", LineReader.FORWARD_CHAR), "\033[C", "\033OC");
            bindForView(view -> stepOrEdit("prev", LineReader.BACKWARD_CHAR), "\033[D", "\033OD");
            bindForView(view -> view.scrollBack(1), "\033[5~");
            bindForView(view -> view.scrollBack(-1), "\033[6~");
            bindForView(FullScreen::repaint, KeyMap.ctrl('L'));
            session.view().onChange(this::followSession);
        }
    }

    /** Gives keys a meaning in the full-screen view. Outside it, they keep the one that they had. */
    private void bindForView(Consumer<FullScreen> action, String... codes) {
        KeyMap<Binding> keys = Objects.requireNonNull(reader.getKeyMaps().get(LineReader.MAIN));
        for (String code : codes) {
            Binding usual = keys.getBound(code);
            Widget widget = () -> {
                FullScreen view = fullScreen;
                if (view != null) {
                    action.accept(view);
                    steps.execute(this::redraw);
                } else if (code.equals(Mouse.REPORT)) {
                    Mouse.Event.read(reader);
                } else if (usual instanceof Reference named) {
                    reader.callWidget(named.name());
                }
                return true;
            };
            keys.bind(widget, code);
        }
    }

    private void useMouse(FullScreen view) {
        Mouse.Event event = Mouse.Event.read(reader);
        if (event.wheel() != 0 && view.showsBoardAt(event.row())) {
            steps.execute(() -> step(event.wheel() > 0 ? "prev" : "next"));
            return;
        }
        view.scrollBack(event.wheel());
        Cell.Target target = mouse.meaning(event, view).orElse(null);
        if (target instanceof Cell.GoTo move) {
            steps.execute(() -> interject("goto", () -> {
                if (session.openGame().contains(move.node())) {
                    session.openGame().moveTo(move.node());
                }
                return Optional.empty();
            }));
        } else if (target instanceof Cell.Run run) {
            setAside = reader.getBuffer().toString();
            reader.getBuffer().clear();
            reader.getBuffer().write(run.command());
            reader.callWidget(LineReader.ACCEPT_LINE);
        }
    }

    /** Returns what the next prompt starts with. */
    String takeTypedText() {
        String text = setAside;
        setAside = "";
        return text;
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
            stepOrEdit(command, whileTyping);
            return true;
        };
        Objects.requireNonNull(reader.getKeyMaps().get(LineReader.MAIN)).bind(widget, codes);
    }

    private void stepOrEdit(String command, String whileTyping) {
        if (reader.getBuffer().length() > 0) {
            reader.callWidget(whileTyping);
        } else {
            steps.execute(() -> step(command));
        }
    }

    /** Ends a game against the engine if a flag has fallen, and says so. */
    void watchFlag() {
        if (shell.opponent().hasFlagFallen()) {
            steps.execute(() -> interject("play", shell.opponent()::announceFlagFall));
        }
    }

    private void interject(String name, Supplier<Optional<Result>> action) {
        session.runner().interject(name, action);
        followSession();
    }

    private void followSession() {
        FullScreen view = fullScreen;
        if (view != null) {
            synchronized (session) {
                view.view().follow();
            }
        }
        redraw();
    }

    private void step(String command) {
        try {
            lastStep = Page.render(screen, session.runner().evaluate(List.of(command.split(" ", -1)))::text);
        } catch (CommandException endOfLine) {
            Result board = GameView.boardIfInteractive(session);
            lastStep = Page.render(screen, board.and(Result.ofText(page -> page.note(endOfLine.line())))::text);
        }
        followSession();
    }

    /** Brings the panel up to date. Any thread may call it, but not the line editor. */
    synchronized void redraw() {
        Optional<LivePanel> analysis = Optional.empty();
        try {
            analysis = live.follow();
        } catch (CommandException e) {
            session.output().report(e);
        }
        if (fullScreen != null) {
            fullScreen.draw(analysis, live.linesShown());
            return;
        }
        List<String> lines = new ArrayList<>();
        analysis.ifPresent(panel -> lines.addAll(Page.render(screen, panel::text)));
        if (analysis.isPresent()) {
            lines.addAll(explorerLines(analysis.get().game().position()));
        } else {
            shell.explorer().stop();
        }
        lines.addAll(lastStep);
        // A board that the keys drew stays on the screen, as one that a typed command drew would.
        screen.panel(lines, analysis.isEmpty());
    }

    /** The panel keeps its height from one position to the next. */
    private List<String> explorerLines(Position position) {
        List<String> lines = new ArrayList<>(
                shell.explorer().rows(position, EXPLORER_ROWS, screen).lines());
        while (!lines.isEmpty() && lines.size() < EXPLORER_ROWS) {
            lines.add("");
        }
        return lines;
    }

    /** Lets the keys that were pressed take effect, then runs a typed line with the analysis at rest. */
    void runTyped(Runnable line) {
        CompletableFuture.runAsync(() -> lastStep = List.of(), steps).join();
        Optional.ofNullable(fullScreen).ifPresent(FullScreen::scrollToBoard);
        live.pause();
        try {
            line.run();
        } finally {
            live.resume();
            if (!session.view().isFullScreen()) {
                closeView();
            } else if (fullScreen == null) {
                openView(new BoardView(session, shell.opponent(), shell.cursor(), shell.debugging(), shell.explorer()));
            }
            followSession();
        }
    }

    private synchronized void openView(BoardView view) {
        // A long list of completions would scroll the prompt out of its few rows, so the line editor asks first.
        reader.setVariable(LineReader.LIST_MAX, 40);
        fullScreen = new FullScreen(screen, reader.getTerminal(), view);
    }

    /** Gives the screen back, if the full-screen view has it. */
    synchronized void closeView() {
        if (fullScreen != null) {
            fullScreen.close();
            fullScreen = null;
            reader.setVariable(LineReader.LIST_MAX, LineReaderImpl.DEFAULT_LIST_MAX);
        }
    }

    /** Ends the live analysis, and tells whether there was one. */
    boolean endAnalysis() {
        return live.turnOff();
    }
}
