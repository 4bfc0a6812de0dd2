package io.github.plyglass.shell.algorithm;

import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Text;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs a student's code on a thread of its own, so that a check ends even if that code does not. */
record TimeLimit(Duration time) {
    /** Long enough for {@link LoopGuard} to end a loop, and name its line. */
    private static final long GRACE_SECONDS = 5;

    /** Returns the work's result, or throws a {@link CommandException} that says why there is none. */
    <T> T run(Callable<T> work) throws InterruptedException {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(task, "plyglass-lesson");
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw failure(e);
        } catch (TimeoutException e) {
            String loop =
                    stop(thread, task).map(ended -> ": " + ended.getMessage()).orElse("");
            CommandException late = new CommandException("the check took more than " + Text.time(time) + loop);
            late.initCause(e);
            throw late;
        } catch (InterruptedException e) {
            stop(thread, task).ifPresent(e::initCause);
            throw e;
        }
    }

    /** Returns the failure that names the loop which had to be ended, if there was one. */
    private static Optional<CommandException> stop(Thread thread, FutureTask<?> task) throws InterruptedException {
        thread.interrupt();
        try {
            task.get(GRACE_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            return e.getCause() instanceof CommandException loop ? Optional.of(loop) : Optional.empty();
        } catch (TimeoutException e) {
            // The thread is a daemon, and is left behind.
        }
        return Optional.empty();
    }

    private static CommandException failure(ExecutionException e) {
        return CommandException.of(e.getCause() == null ? e : e.getCause());
    }
}
