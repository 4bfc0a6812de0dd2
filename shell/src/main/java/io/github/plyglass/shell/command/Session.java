package io.github.plyglass.shell.command;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.game.OpenGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What every command works on: the game, the searcher, the clocks and the output. What only some commands need, such as a
 * tree or the debugger, is handed to those when they are registered.
 */
public final class Session implements AutoCloseable {
    /** The most lines that a search can be asked for. */
    public static final int MOST_LINES = 256;

    private final CommandTable commands = new CommandTable();
    private final CommandRunner runner = new CommandRunner(this);
    private final Timing timing = new Timing();
    private final Interrupts interrupts = new Interrupts();
    private final Searches searches = new Searches(this);
    private final Searchers searchers = new Searchers(searches);
    private final GameView view = new GameView();
    private final GameSources sources = new GameSources();
    private final List<OpenGame> leftUnsaved = new ArrayList<>();
    private final Screen screen;
    private final Output output;
    private final boolean interactive;
    private @Nullable OpeningNames openings;
    private volatile OpenGame openGame = OpenGame.of(Game.start());
    private @Nullable OpenGame previous;
    private int multiPv = 1;
    private boolean inScriptFile;
    private Runnable onClose = () -> {};

    public Session(Screen screen, boolean json, boolean interactive) {
        this.screen = screen;
        this.output = new Output(screen, json, interactive);
        this.interactive = interactive;
    }

    public OpenGame openGame() {
        return openGame;
    }

    /** Puts another game on the board. */
    public void open(OpenGame game) {
        open(game, false);
    }

    private void open(OpenGame game, boolean reopening) {
        if (game.equals(openGame)) {
            return;
        }
        leftUnsaved.remove(game);
        if (openGame.hasUnsavedNotes()) {
            // Going back to a game puts this one last, so that repeating it reaches them all.
            leftUnsaved.add(reopening ? leftUnsaved.size() : 0, openGame);
            if (isAtPrompt()) {
                output.notice("the game that you left has notes that are not saved; 'reopen' brings it back");
            }
        }
        previous = openGame;
        openGame = game;
    }

    /** Tells whether a game that is no longer on the board has notes that are not saved. */
    public boolean hasLeftUnsavedNotes() {
        return !leftUnsaved.isEmpty();
    }

    /** Goes back to a game whose notes are not saved, or else to the one that was on the board before. */
    public void reopen() {
        OpenGame game = leftUnsaved.isEmpty() ? previous : leftUnsaved.get(0);
        if (game == null) {
            throw new CommandException("no other game has been open");
        }
        open(game, true);
    }

    /** Puts a new game with these moves on the board. */
    public void setGame(Game game) {
        open(OpenGame.of(game));
    }

    public Game game() {
        return openGame.game();
    }

    public Position position() {
        return game().position();
    }

    /** Returns the searcher, which may be busy. To search with it or change it, use {@link #idleSearcher()}. */
    public Searcher searcher() {
        return searchers.current();
    }

    /** Returns the searcher, or fails if a search is running. */
    public Searcher idleSearcher() {
        searches.requireIdle();
        return searcher();
    }

    /** Returns the opening names that were loaded, or else the built-in ones. */
    public OpeningNames openings() {
        return openings == null ? OpeningNames.builtIn() : openings;
    }

    public Optional<OpeningNames> loadedOpenings() {
        return Optional.ofNullable(openings);
    }

    public void setOpenings(OpeningNames names) {
        openings = names;
    }

    public Output output() {
        return output;
    }

    public CommandRunner runner() {
        return runner;
    }

    public GameView view() {
        return view;
    }

    public GameSources sources() {
        return sources;
    }

    public Searchers searchers() {
        return searchers;
    }

    public Searches searches() {
        return searches;
    }

    public Timing timing() {
        return timing;
    }

    public Interrupts interrupts() {
        return interrupts;
    }

    public CommandTable commands() {
        return commands;
    }

    public Screen screen() {
        return screen;
    }

    public int multiPv() {
        return multiPv;
    }

    public void setMultiPv(int lines) {
        multiPv = lines;
    }

    /** Tells whether this is the REPL. */
    public boolean isInteractive() {
        return interactive;
    }

    /** Tells whether the running command was typed in the REPL, and is not from a script that was started there. */
    public boolean isAtPrompt() {
        return interactive && !inScriptFile;
    }

    /** Says whether commands come from a script file, and returns what was said before. */
    public boolean swapInScriptFile(boolean value) {
        boolean before = inScriptFile;
        inScriptFile = value;
        return before;
    }

    /** Sets what else ends with the session. */
    public void onClose(Runnable action) {
        onClose = action;
    }

    /** Stops any search, printing its result, and lets go of everything. */
    @Override
    public synchronized void close() {
        try {
            searches.finish();
        } finally {
            onClose.run();
            searchers.close();
        }
    }
}
