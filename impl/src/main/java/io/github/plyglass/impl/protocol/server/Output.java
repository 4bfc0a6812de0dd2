package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.impl.protocol.wire.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes whole lines under one lock. */
final class Output {
    private final OutputStream stream;
    private volatile boolean broken;

    Output(OutputStream stream) {
        this.stream = stream;
    }

    void send(String line) {
        send(List.of(line));
    }

    synchronized void send(List<String> lines) {
        StringBuilder text = new StringBuilder();
        for (String line : lines) {
            text.append(Words.oneLine(line)).append('\n');
        }
        try {
            stream.write(text.toString().getBytes(StandardCharsets.UTF_8));
            stream.flush();
            // A PrintStream, such as System.out, throws nothing when its reader has gone.
            broken = broken || (stream instanceof PrintStream printer && printer.checkError());
        } catch (IOException e) {
            broken = true;
        }
    }

    boolean isBroken() {
        return broken;
    }
}
