package io.github.plyglass.impl.protocol.client;

import io.github.plyglass.chess.Termination;
import io.github.plyglass.impl.config.Configuration;
import io.github.plyglass.impl.config.Options;
import io.github.plyglass.impl.driver.Backend;
import io.github.plyglass.impl.driver.SearchRun;
import io.github.plyglass.play.EngineException;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.time.TimeManager;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The GUI's side of a conversation, as a backend. After any failure the engine's state is unknown, so its process is
 * ended, and the next call starts another with the same options.
 */
abstract class EngineClient implements Backend {
    final EngineDescription description;
    final NodeLimitCheck nodeLimits = new NodeLimitCheck(this::refusal);
    private final Map<String, SearchOption> changed = new LinkedHashMap<>();
    private volatile List<SearchOption> options = List.of();
    private volatile String name;
    private @Nullable EngineProcess process;

    EngineClient(EngineDescription description) {
        this.description = description;
        this.name = description.name == null ? description.command.get(0) : description.name;
    }

    /** Begins the conversation with a new process, and returns the engine's options. */
    abstract List<SearchOption> greet(EngineProcess engine);

    abstract void sendOption(EngineProcess engine, SearchOption option);

    /** Waits until the engine has dealt with all that was sent, and discards what it has said. */
    abstract void synchronise(EngineProcess engine);

    abstract void newGame(EngineProcess engine);

    /** Runs before each search. Throws {@link UnsupportedOperationException} if the engine cannot search this game. */
    abstract void prepareFor(SearchRun run);

    abstract RemoteSearch newSearch(EngineProcess engine, SearchRun run);

    final void learnName(String given) {
        if (description.name == null && !given.isBlank()) {
            name = given;
        }
    }

    final UnusableEngineException refusal(String what) {
        return new UnusableEngineException(name + " " + what);
    }

    final EngineException failure(String what, Termination termination) {
        return new EngineException(name + " " + what, termination);
    }

    private void converse(Consumer<EngineProcess> exchange) {
        try {
            exchange.accept(process == null ? launch() : process);
        } catch (EngineProcess.Fault e) {
            EngineProcess engine = process;
            dismiss();
            if (engine != null && engine.isShuttingDown()) {
                throw refusal("was ended, since the program is shutting down");
            }
            throw failure(String.valueOf(e.getMessage()), Termination.ABANDONED);
        } catch (RuntimeException | Error e) {
            dismiss();
            throw e;
        }
    }

    private EngineProcess launch() {
        EngineProcess engine = new EngineProcess(description);
        process = engine;
        List<SearchOption> declared = greet(engine);
        if (changed.isEmpty()) {
            options = List.copyOf(declared);
        }
        for (SearchOption option : changed.values()) {
            sendOption(engine, option);
        }
        newGame(engine);
        engine.noteChildren();
        return engine;
    }

    /** Ends the process at once. */
    final void dismiss() {
        EngineProcess engine = process;
        process = null;
        if (engine != null) {
            engine.kill();
        }
    }

    @Override
    public final void search(SearchRun run) {
        prepareFor(run);
        converse(engine -> newSearch(engine, run).execute());
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final List<SearchOption> options(Configuration configuration) {
        return options;
    }

    @Override
    public final Configuration setOption(Configuration configuration, SearchOption option) {
        converse(engine -> {
            sendOption(engine, option);
            synchronise(engine);
        });
        if (option.kind() != SearchOption.Kind.BUTTON) {
            changed.put(option.name(), option);
            List<SearchOption> updated = new ArrayList<>(options);
            updated.replaceAll(old -> old.name().equals(option.name()) ? option : old);
            options = List.copyOf(updated);
        }
        Configuration noted = configuration.withForeignOption(option);
        // If the engine is Plyglass, this side's manager must match its own: on a node clock it is this side that
        // budgets.
        return Options.TIME_MANAGER.hasName(option.name())
                        && TimeManager.names().contains(option.value())
                ? noted.withText(Options.TIME_MANAGER, option.value())
                : noted;
    }

    @Override
    public final boolean runsInThisProcess() {
        return false;
    }

    @Override
    public final void warmUp() {
        converse(this::synchronise);
    }

    @Override
    public void reset() {
        converse(this::newGame);
    }

    @Override
    public final void close() {
        EngineProcess engine = process;
        process = null;
        if (engine != null) {
            engine.quit();
        }
    }
}
