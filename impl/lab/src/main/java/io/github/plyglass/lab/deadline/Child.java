package io.github.plyglass.lab.deadline;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;

/** A process that is spoken to in lines. */
public final class Child implements AutoCloseable {
    private final long launched = System.nanoTime();
    private final Process process;
    private final BufferedReader input;
    private final Writer output;

    public Child(List<String> command) throws IOException {
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        input = process.inputReader(StandardCharsets.UTF_8);
        output = process.outputWriter(StandardCharsets.UTF_8);
    }

    public static double millisSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e6;
    }

    double millisSinceLaunch() {
        return millisSince(launched);
    }

    public void send(String line) throws IOException {
        output.write(line);
        output.write('\n');
        output.flush();
    }

    public String read() throws IOException {
        String line = input.readLine();
        if (line == null) {
            throw new EOFException("the process ended before it had answered");
        }
        return line;
    }

    public void await(String prefix) throws IOException {
        while (!read().startsWith(prefix)) {
            // Other output is of no interest.
        }
    }

    /** Returns the peak resident memory of the process and all that it started, where Linux tells it. */
    public OptionalDouble peakMegabytes() throws IOException {
        if (!Files.isDirectory(Path.of("/proc/self"))) {
            return OptionalDouble.empty();
        }
        double total = peakMegabytes(process.pid());
        for (ProcessHandle descendant : process.descendants().toList()) {
            total += peakMegabytes(descendant.pid());
        }
        return OptionalDouble.of(total);
    }

    private static double peakMegabytes(long pid) throws IOException {
        return Files.readAllLines(Path.of("/proc/" + pid + "/status")).stream()
                .filter(line -> line.startsWith("VmHWM:"))
                .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                .sum();
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
