package io.github.plyglass.impl.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.play.EngineServer;
import io.github.plyglass.search.Searcher;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Talks to a server through a pipe. The timeouts only turn a hang into a failure. */
final class Gui implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 60;

    final Searcher searcher;
    private final Pipe pipe;
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private final CompletableFuture<Void> served;

    Gui(Function<Searcher, EngineServer> protocol, Searcher searcher) {
        this.searcher = searcher;
        try {
            pipe = Pipe.open();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        served = CompletableFuture.runAsync(
                () -> protocol.apply(searcher).serve(Channels.newInputStream(pipe.source()), new Screen()),
                task -> new Thread(task).start());
    }

    static Searcher smallSearcher() {
        return withoutWarmUp(Searcher.builder().hashMegabytes(1).build());
    }

    /** Skips the searcher's warm-up, which would take most of each test's time. */
    static Searcher withoutWarmUp(Searcher searcher) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            try {
                return method.getName().equals("warmUp") ? null : method.invoke(searcher, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        };
        return (Searcher) Proxy.newProxyInstance(Gui.class.getClassLoader(), new Class<?>[] {Searcher.class}, handler);
    }

    /** Sends lines in one write. */
    Gui send(String... commands) {
        ByteBuffer bytes = StandardCharsets.UTF_8.encode(String.join("\n", commands) + "\n");
        try {
            while (bytes.hasRemaining()) {
                pipe.sink().write(bytes);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** Returns the lines up to and including the next that begins with a prefix. */
    List<String> until(String prefix) {
        List<String> read = new ArrayList<>();
        do {
            try {
                read.add(lines.poll(PATIENCE_SECONDS, TimeUnit.SECONDS));
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
            assertThat(last(read)).as("'%s' after %s", prefix, read).isNotNull();
        } while (!last(read).startsWith(prefix));
        return read;
    }

    String line(String prefix) {
        return last(until(prefix));
    }

    static String last(List<String> read) {
        return read.get(read.size() - 1);
    }

    /** Ends the input, and returns the lines not yet read. */
    List<String> hangUp() {
        try {
            pipe.sink().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return awaitEnd();
    }

    List<String> awaitEnd() {
        served.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
        assertThat(searcher.isBusy()).isFalse();
        return List.copyOf(lines);
    }

    @Override
    public void close() throws IOException {
        hangUp();
        pipe.source().close();
        searcher.close();
    }

    private final class Screen extends OutputStream {
        private final ByteArrayOutputStream line = new ByteArrayOutputStream();

        @Override
        public void write(int b) {
            if (b == '\n') {
                lines.add(line.toString(StandardCharsets.UTF_8));
                line.reset();
            } else {
                line.write(b);
            }
        }
    }
}
