package io.github.plyglass.impl.protocol.client;

import io.github.plyglass.impl.protocol.wire.Line;
import io.github.plyglass.impl.protocol.wire.LineReader;
import io.github.plyglass.impl.protocol.wire.Words;
import io.github.plyglass.impl.time.Micros;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An engine's process and its pipes. Each pipe has a thread, so that nothing the engine does can block the caller. */
final class EngineProcess {
    /** An exchange may bring this much output at once, and {@link #FLOOD_BYTES_PER_SECOND} beyond it. */
    private static final long FLOOD_BYTES = 16 << 20;

    private static final long FLOOD_BYTES_PER_SECOND = 1 << 20;
    private static final int LEAST_BYTES_PER_LINE = 64;
    private static final int QUEUED_LINES = 64;
    private static final long LONGEST_WAIT_MICROS = 100_000;
    private static final Line BLANK = new Line("", 0, false);

    /** What the process did wrong. The client adds the engine's name. */
    static final class Fault extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Fault(String what) {
            super(what, null, false, false);
        }
    }

    private final EngineDescription description;
    private final Process process;
    private final ProcessTree processes;
    private final BlockingQueue<Line> incoming = new ArrayBlockingQueue<>(QUEUED_LINES);
    private final BlockingQueue<String> outgoing = new LinkedBlockingQueue<>();
    private final List<Thread> threads = new ArrayList<>();
    private final Thread errorReader;
    private volatile boolean outputEnded;
    private volatile String lastError = "";
    private String lastLine = "";
    private long exchangeStart = System.nanoTime();
    private long exchangeBytes;

    EngineProcess(EngineDescription description) {
        this.description = description;
        ProcessBuilder builder = new ProcessBuilder(description.command);
        if (description.directory != null) {
            if (!Files.isDirectory(description.directory)) {
                throw new Fault("cannot be started: " + description.directory + " is no directory");
            }
            builder.directory(description.directory.toFile());
        }
        try {
            process = builder.start();
        } catch (IOException e) {
            String why = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
            String program = description.name == null ? "" : description.command.get(0) + ": ";
            throw new Fault("cannot be started: " + program + why.replaceFirst("^error=\\d+, ", ""));
        }
        processes = ProcessTree.of(process);
        spawn("output", this::readOutput);
        spawn("input", this::writeInput);
        errorReader = spawn("errors", this::readErrors);
    }

    private Thread spawn(String pipe, Runnable work) {
        Thread thread = new Thread(work, "plyglass-engine-" + pipe);
        thread.setDaemon(true);
        thread.start();
        threads.add(thread);
        return thread;
    }

    private void readOutput() {
        try (InputStream stream = process.getInputStream()) {
            LineReader reader = new LineReader(stream);
            for (Line line = reader.read(); line != null; line = reader.read()) {
                incoming.put(line);
            }
        } catch (IOException | InterruptedException e) {
            // The pipe has ended, or is no longer wanted.
        }
        outputEnded = true;
        wake();
    }

    private void readErrors() {
        try (InputStream stream = process.getErrorStream()) {
            LineReader reader = new LineReader(stream);
            for (Line line = reader.read(); line != null && !Thread.interrupted(); line = reader.read()) {
                // An indented line, as of a stack trace, says less than the one above it.
                if (!line.text().isEmpty() && line.text().charAt(0) > ' ') {
                    lastError = line.text();
                }
            }
        } catch (IOException e) {
            // The pipe has ended.
        }
    }

    private void writeInput() {
        try (OutputStream stream = process.getOutputStream()) {
            String line;
            do {
                line = outgoing.take();
                stream.write((line + "\n").getBytes(StandardCharsets.UTF_8));
                if (outgoing.isEmpty()) {
                    stream.flush();
                }
            } while (!line.equals("quit"));
        } catch (IOException | InterruptedException e) {
            // An engine that has stopped reading shows it by not answering.
        }
    }

    void send(String text) {
        String line = Words.oneLine(text);
        if (description.transcript != null) {
            description.transcript.accept("> " + line);
        }
        outgoing.add(line);
    }

    /** Makes {@link #poll} return. Any thread may call it. */
    void wake() {
        incoming.offer(BLANK);
    }

    /** Begins to count output afresh, for telling a flood. */
    void beginExchange() {
        exchangeStart = System.nanoTime();
        exchangeBytes = 0;
    }

    /** Returns the next line, which has no words if none has come in time. An interrupt stays pending. */
    Words poll(long micros) {
        boolean ended = outputEnded || !process.isAlive();
        Line line = take(outputEnded ? 0 : Math.min(micros, LONGEST_WAIT_MICROS));
        if (line == null) {
            if (ended && (outputEnded || micros >= LONGEST_WAIT_MICROS)) {
                throw new Fault(howItEnded());
            }
            return new Words("");
        }
        String text = Words.oneLine(line.text());
        exchangeBytes += Math.max(LEAST_BYTES_PER_LINE, text.length());
        long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - exchangeStart);
        if (line.tooLong()) {
            throw new Fault("flooded its output: " + LineReader.TOO_LONG);
        } else if (exchangeBytes > FLOOD_BYTES + seconds * FLOOD_BYTES_PER_SECOND) {
            throw new Fault("flooded its output with lines such as '" + Words.brief(text) + "'");
        } else if (!text.isBlank()) {
            lastLine = text;
            if (description.transcript != null) {
                description.transcript.accept("< " + text);
            }
        }
        return new Words(text);
    }

    private @Nullable Line take(long micros) {
        boolean interrupted = Thread.interrupted();
        try {
            return incoming.poll(micros, TimeUnit.MICROSECONDS);
        } catch (InterruptedException e) {
            interrupted = true;
            return incoming.poll();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Returns the next line of the answer to a command, which must be complete within the timeout. */
    Words awaitAnswer(String command) {
        long timeout = Micros.of(description.timeout);
        long left = timeout - (System.nanoTime() - exchangeStart) / 1000;
        if (left <= 0) {
            throw new Fault("did not answer '" + command + "' within " + Micros.format(timeout));
        }
        return poll(left);
    }

    /** Tells whether the JVM is shutting down, and so ends the engine if nobody else does. */
    boolean isShuttingDown() {
        return processes.isShuttingDown();
    }

    private String howItEnded() {
        String how = processes.awaitExit() ? "exited with status " + process.exitValue() : "closed its output";
        ProcessTree.join(errorReader);
        String last = lastError.isEmpty() ? lastLine : lastError;
        return last.isEmpty() ? how : how + " after writing '" + Words.oneLine(Words.brief(last)) + "'";
    }

    /** Notes the processes that the engine has started by now, which could not be found once it has crashed. */
    void noteChildren() {
        processes.noteDescendants();
    }

    /** Asks the engine to quit, and gives it a moment to. */
    void quit() {
        try {
            processes.noteDescendants();
            send("quit");
            processes.awaitExit();
        } finally {
            kill();
        }
    }

    void kill() {
        processes.kill();
        threads.forEach(Thread::interrupt);
        threads.forEach(ProcessTree::join);
    }
}
