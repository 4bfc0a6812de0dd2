package io.github.plyglass.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Runs the hook as the JVM would. What has not been printed when it returns would be lost. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SignalHookTest {
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final CompletableFuture<SignalHook> hook = new CompletableFuture<>();
    private final CompletableFuture<Void> ready = new CompletableFuture<>();

    private CompletableFuture<Integer> start(InputStream in, PrintStream out, String... arguments) {
        CommandLine program = new CommandLine(in, out, out, Terminals.NONE, hook::complete);
        return CompletableFuture.supplyAsync(() -> program.run(List.of(arguments)), task -> new Thread(task).start());
    }

    @Test
    void theHookWaitsForTheErrorThatEndsAScript() {
        CompletableFuture<Void> halted = new CompletableFuture<>();
        PrintStream slow = new PrintStream(printed, true, StandardCharsets.UTF_8) {
            @Override
            public void print(String text) {
                ready.complete(null);
                // A hook that does not wait has the time to return first.
                if (text.startsWith("error")) {
                    halted.copy()
                            .completeOnTimeout(null, 50, TimeUnit.MILLISECONDS)
                            .join();
                }
                super.print(text);
            }
        };
        CompletableFuture<Integer> status = start(InputStream.nullInputStream(), slow, "-c", "go depth 99; echo on");
        ready.join();
        hook.join().run();
        String atTheHalt = printed.toString(StandardCharsets.UTF_8);
        halted.complete(null);

        assertThat(atTheHalt).contains("best move").endsWith("error: interrupted\n");
        assertThat(status.join()).isEqualTo(130);
    }

    @Test
    void theHookDoesNotWaitForInput() {
        CompletableFuture<Integer> endOfInput = new CompletableFuture<>();
        InputStream in = new SequenceInputStream(
                new ByteArrayInputStream("go infinite\n".getBytes(StandardCharsets.UTF_8)), new InputStream() {
                    @Override
                    public int read() {
                        ready.complete(null);
                        return endOfInput.join();
                    }

                    @Override
                    public int read(byte[] buffer, int offset, int length) {
                        return read();
                    }
                });
        CompletableFuture<Integer> status = start(in, new PrintStream(printed, true, StandardCharsets.UTF_8));
        ready.join();
        hook.join().run();

        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("plyglass-close"));
        assertThat(printed.toString(StandardCharsets.UTF_8)).containsOnlyOnce("best move");
        endOfInput.complete(-1);
        assertThat(status.join()).isZero();
    }
}
