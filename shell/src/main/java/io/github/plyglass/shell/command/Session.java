package io.github.plyglass.shell.command;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.game.OpenGame;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that lasts from one command to the next. Commands run one at a time, holding the session's lock, and so does the
 * end of a background search. Completion must never wait for that lock, since it holds the terminal's.
 */
public final class Session implements AutoCloseable {
    /** The most lines that a search can be asked for. */
    public static final int MOST_LINES = 256;

    private final CommandTable commands;
    private final Screen screen;
    private final boolean json;
    private final boolean interactive;
    private final Timing timing = new Timing();
    private final Interrupts interrupts = new Interrupts();
    private final Searches searches = new Searches(this);
    private final Map<Class<?>, Object> states = new LinkedHashMap<>();
    private @Nullable OpeningNames openings;
    private volatile OpenGame openGame = OpenGame.of(Game.start());
    private volatile Map<String, Object> lastResult = Map.of();
    private volatile @Nullable Searcher searcher;
    private volatile boolean usesBuiltIn = true;
    private int multiPv = 1;
    private boolean quiet;
    private boolean inScriptFile;
    private volatile Runnable afterEachCommand = () -> {};

    public Session(CommandTable commands, Screen screen, boolean json, boolean interactive) {
        this.commands = commands;
        this.screen = screen;
        this.json = json;
        this.interactive = interactive;
    }

    /**
     * Runs the command that some words spell, and prints its result.
     *
     * @throws CommandException for every kind of failure
     */
    public synchronized void run(List<String> words) {
        Command command = commands.get(words);
        Command.Action action = command.action()
                .orElseThrow(() -> CommandException.usage(
                        "'" + command.name() + "' cannot be used here; see 'help " + command.name() + "'"));
        Arguments arguments = command.arguments(words);
        Result result;
        interrupts.commandBegins();
        try {
            result = action.run(this, arguments);
        } catch (IOException | InterruptedException | RuntimeException | OutOfMemoryError e) {
            CommandException failure = CommandException.of(e);
            failure.takeResult().ifPresent(achieved -> publish(command.name(), achieved));
            throw failure;
        } finally {
            interrupts.commandEnds();
            afterEachCommand.run();
        }
        publish(command.name(), result);
        arguments.end();
    }

    /** Runs a quick command for a key of the REPL, and returns its result unprinted. */
    public synchronized Result evaluate(List<String> words) {
        Command command = commands.get(words);
        try {
            return command.action().orElseThrow().run(this, command.arguments(words));
        } catch (IOException | InterruptedException | RuntimeException e) {
            throw CommandException.of(e);
        } finally {
            afterEachCommand.run();
        }
    }

    /** Does something between commands, as a click or a fallen flag does, and prints its result if it has one. */
    public synchronized void interject(String name, Supplier<Optional<Result>> action) {
        try {
            action.get().ifPresent(result -> publish(name, result));
        } finally {
            afterEachCommand.run();
        }
    }

    /** Sets what runs after each command, even one that failed. A game against the engine starts its clock there. */
    public void afterEachCommand(Runnable action) {
        afterEachCommand = action;
    }

    /** Returns the way to show something while a command is still working. */
    public Output output() {
        return new Output(screen, !json && !quiet);
    }

    void publish(String command, Result result) {
        Map<String, Object> fields = Fields.of(result);
        if (!fields.isEmpty() && !result.keepsLastResult()) {
            lastResult = fields;
        }
        output().show(result::text);
        if (!quiet) {
            printJson(command, fields);
        }
    }

    /** Prints a command's object, if the session prints JSON. */
    public void printJson(String command, Map<String, Object> fields) {
        if (json) {
            Map<String, Object> object = Values.object("command", command);
            object.putAll(fields);
            screen.print(Json.write(object));
        }
    }

    /** Tells the user of a failure: one line on standard error, and an object as well if the session prints JSON. */
    public void report(CommandException failure) {
        if (json) {
            screen.print(Json.write(Map.of("error", failure.line())));
        }
        String line = "error: " + failure.line();
        screen.printError(interactive ? Style.BAD.on(screen, line) : line);
    }

    public OpenGame openGame() {
        return openGame;
    }

    /** Puts another game on the board. */
    public void open(OpenGame game) {
        openGame = game;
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
        synchronized (states) {
            if (searcher == null) {
                searcher = Searcher.builder().build();
            }
            return searcher;
        }
    }

    /** Returns the searcher, or fails if a search is running. */
    public Searcher idleSearcher() {
        searches.requireIdle();
        return searcher();
    }

    /**
     * Returns a builder of the built-in search for analysis. It has what the user has set, except that it runs on one
     * thread, at full skill and with no book. While another engine is in use, it has the defaults.
     */
    public Searcher.Builder builtInAnalyst() {
        return (usesBuiltIn ? searcher().toBuilder() : Searcher.builder())
                .threads(1)
                .skill(Searcher.FULL_SKILL, 0)
                .option("Book File", "")
                .option("Book Seed", "0");
    }

    /** Returns a builder of copies of the searcher, whichever it is, with nothing held back. */
    public Searcher.Builder fullStrengthCopies() {
        Searcher.Builder builder = searcher().toBuilder();
        for (SearchOption option : searcher().options()) {
            SearchOption full = option.atFullStrength();
            if (!full.equals(option)) {
                builder.option(option.name(), full.value());
            }
        }
        return builder;
    }

    /** Closes the searcher and goes back to the built-in search, with its default settings. */
    public synchronized void useBuiltInSearcher() {
        useBuiltInSearcher(Searcher.builder().build());
    }

    /** Closes the searcher and takes another, which is the built-in search. */
    public synchronized void useBuiltInSearcher(Searcher builtIn) {
        setSearcher(builtIn);
        usesBuiltIn = true;
    }

    public boolean usesBuiltIn() {
        return usesBuiltIn;
    }

    /** Closes the searcher and takes another, such as an external engine. */
    public synchronized void setSearcher(Searcher replacement) {
        searches.requireIdle();
        if (searcher != null) {
            searcher.close();
        }
        searcher = replacement;
        usesBuiltIn = false;
    }

    /** Returns the state that a group of commands keeps here, made on first use. It is closed if it can be. */
    public <T> T state(Class<T> type, Supplier<T> initial) {
        synchronized (states) {
            Object state = states.get(type);
            if (state == null) {
                state = initial.get();
                states.put(type, state);
            }
            return type.cast(state);
        }
    }

    /** Returns the opening names that were loaded, or else the built-in ones. */
    public OpeningNames openings() {
        return openings == null ? OpeningNames.builtIn() : openings;
    }

    public void setOpenings(OpeningNames names) {
        openings = names;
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

    /** Returns the fields of the last command that had any. */
    public Map<String, Object> lastResult() {
        return lastResult;
    }

    public int multiPv() {
        return multiPv;
    }

    public void setMultiPv(int lines) {
        multiPv = lines;
    }

    /** Hides or shows what commands print. Errors and {@code echo} are always shown. */
    public void setQuiet(boolean value) {
        quiet = value;
    }

    public boolean isJson() {
        return json;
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

    /** Stops any search, printing its result, and lets go of everything. */
    @Override
    public synchronized void close() {
        try {
            searches.finish();
        } finally {
            if (searcher != null) {
                searcher.close();
            }
            List<Object> open;
            synchronized (states) {
                open = List.copyOf(states.values());
                states.clear();
            }
            for (Object state : open) {
                if (state instanceof AutoCloseable closeable) {
                    close(closeable);
                }
            }
        }
    }

    private void close(AutoCloseable state) {
        try {
            state.close();
        } catch (Exception e) {
            report(CommandException.of(e));
        }
    }
}
