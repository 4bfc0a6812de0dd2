package io.github.plyglass.shell.command;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Runs commands one at a time, holding the session's lock, as the end of a background search does too. Completion must
 * never wait for that lock, since it holds the terminal's.
 */
public final class CommandRunner {
    private final Session session;
    private volatile Runnable afterEachCommand = () -> {};

    CommandRunner(Session session) {
        this.session = session;
    }

    /**
     * Runs the command that some words spell, and prints its result.
     *
     * @throws CommandException for every kind of failure
     */
    public void run(List<String> words) {
        synchronized (session) {
            Command command = session.commands().get(words);
            Command.Action action = command.action()
                    .orElseThrow(() -> CommandException.usage(
                            "'" + command.name() + "' cannot be used here; see 'help " + command.name() + "'"));
            Arguments arguments = command.arguments(words);
            Result result;
            session.interrupts().commandBegins();
            try {
                result = action.run(session, arguments);
            } catch (IOException | InterruptedException | RuntimeException | OutOfMemoryError e) {
                CommandException failure = CommandException.of(e);
                failure.takeResult().ifPresent(achieved -> session.output().publish(command.name(), achieved));
                throw failure;
            } finally {
                session.interrupts().commandEnds();
                afterEachCommand.run();
            }
            session.output().publish(command.name(), result);
            arguments.end();
        }
    }

    /** Runs a quick command for a key of the REPL, and returns its result unprinted. */
    public Result evaluate(List<String> words) {
        synchronized (session) {
            Command command = session.commands().get(words);
            try {
                return command.action().orElseThrow().run(session, command.arguments(words));
            } catch (IOException | InterruptedException | RuntimeException e) {
                throw CommandException.of(e);
            } finally {
                afterEachCommand.run();
            }
        }
    }

    /** Does something between commands, as a click or a fallen flag does, and prints its result if it has one. */
    public void interject(String name, Supplier<Optional<Result>> action) {
        synchronized (session) {
            try {
                action.get().ifPresent(result -> session.output().publish(name, result));
            } finally {
                afterEachCommand.run();
            }
        }
    }

    /** Sets what runs after each command, even one that failed. A game against the engine starts its clock there. */
    public void afterEachCommand(Runnable action) {
        afterEachCommand = action;
    }
}
