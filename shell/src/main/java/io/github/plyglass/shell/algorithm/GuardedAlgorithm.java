package io.github.plyglass.shell.algorithm;

import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchContext;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.shell.command.CommandException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A loaded algorithm whose endless loops can be stopped, and whose exceptions name its own file and line. */
final class GuardedAlgorithm implements SearchAlgorithm {
    private static final SearchAlgorithm UNNAMED = context -> {};

    private final SearchAlgorithm algorithm;

    GuardedAlgorithm(Constructor<? extends SearchAlgorithm> constructor) {
        algorithm = call(() -> {
            try {
                return constructor.newInstance();
            } catch (InvocationTargetException e) {
                throw failure(e.getTargetException());
            } catch (ReflectiveOperationException e) {
                throw failure(e);
            }
        });
    }

    private static <T> T guarded(LongSupplier nodes, BooleanSupplier shouldStop, Supplier<T> code) {
        try {
            return LoopGuard.run(nodes, shouldStop, code);
        } catch (CommandException | OutOfMemoryError e) {
            throw e;
        } catch (RuntimeException | Error e) {
            throw failure(e);
        }
    }

    private static <T> T call(Supplier<T> code) {
        return guarded(() -> 0, Thread.currentThread()::isInterrupted, code);
    }

    private static void run(Runnable code) {
        call(() -> {
            code.run();
            return code;
        });
    }

    private static CommandException failure(Throwable thrown) {
        if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) {
            return failure(thrown.getCause());
        }
        String what;
        if (thrown instanceof LoopGuard.EndlessLoop) {
            what = "this loop went on after it was told to stop; is it endless, or does it ignore context.countNode()?";
        } else if (thrown instanceof ExitGuard.Exit) {
            what = thrown.getMessage();
        } else if (thrown instanceof StackOverflowError) {
            what = "StackOverflowError: the recursion does not end";
        } else {
            what = thrown.getClass().getSimpleName() + (thrown.getMessage() == null ? "" : ": " + thrown.getMessage());
        }
        CommandException failure = new CommandException(place(thrown).orElse("") + what);
        failure.initCause(thrown);
        return failure;
    }

    /** Prefers the student's own line to one in the lesson that the student builds on. */
    private static Optional<String> place(Throwable thrown) {
        List<StackTraceElement> loaded = Stream.of(thrown.getStackTrace())
                .filter(frame -> AlgorithmClassLoader.NAME.equals(frame.getClassLoaderName()))
                .toList();
        return loaded.stream()
                .filter(frame -> !frame.getClassName().startsWith(Exercise.LESSONS_PACKAGE))
                .findFirst()
                .or(() -> loaded.stream().findFirst())
                .map(frame -> frame.getFileName() == null
                        ? frame.getClassName() + "." + frame.getMethodName() + ": "
                        : frame.getFileName() + ":" + frame.getLineNumber() + ": ");
    }

    @Override
    public void search(SearchContext context) {
        guarded(() -> context.usage().nodes(), context::shouldStop, () -> {
            algorithm.search(context);
            return context;
        });
    }

    @Override
    public String name() {
        String name = call(algorithm::name);
        return name == null || name.isBlank() || name.equals(UNNAMED.name())
                ? algorithm.getClass().getSimpleName()
                : name;
    }

    @Override
    public List<SearchOption> options() {
        return call(algorithm::options);
    }

    @Override
    public void setOption(SearchOption option) {
        run(() -> algorithm.setOption(option));
    }

    @Override
    public void warmUp() {
        run(algorithm::warmUp);
    }

    @Override
    public void reset() {
        run(algorithm::reset);
    }

    @Override
    public Runnable saveState() {
        Runnable restore = call(algorithm::saveState);
        return () -> run(restore);
    }

    @Override
    public void close() {
        run(algorithm::close);
    }
}
