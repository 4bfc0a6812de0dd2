package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.impl.protocol.wire.Line;
import io.github.plyglass.impl.protocol.wire.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Reads the GUI's lines on a thread of its own, so that each is stamped when it comes, whatever the server is doing. */
final class GuiLineQueue implements AutoCloseable {
    private static final int CAPACITY = 64;
    private static final Line BLANK = new Line("", 0, false);
    private static final Line END = new Line("", 0, false);

    private final BlockingQueue<Line> lines = new ArrayBlockingQueue<>(CAPACITY);
    private final Semaphore mayReadOn = new Semaphore(0);
    private final Thread reader;
    private Line current = BLANK;

    private GuiLineQueue(InputStream input) {
        reader = new Thread(() -> read(new LineReader(input)), "plyglass-protocol-input");
        reader.setDaemon(true);
    }

    static GuiLineQueue reading(InputStream input) {
        GuiLineQueue queue = new GuiLineQueue(input);
        queue.reader.start();
        return queue;
    }

    private void read(LineReader input) {
        try {
            try {
                for (Line line = input.read(); line != null; line = input.read()) {
                    lines.put(line);
                    if (mayBeLast(line)) {
                        mayReadOn.acquire();
                    }
                }
            } catch (IOException | RuntimeException e) {
                // A stream that fails has ended.
            }
            lines.put(END);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** A blocked read cannot be interrupted, so none is begun until such a line has turned out not to be the last. */
    private static boolean mayBeLast(Line line) {
        return line.text().contains("quit");
    }

    /** Waits for a line. It is blank if {@link #wakeUp} ran, a second has passed or the input has ended. */
    Line next() throws InterruptedException {
        if (mayBeLast(current)) {
            mayReadOn.release();
        }
        current = BLANK;
        Line line = lines.poll(1, TimeUnit.SECONDS);
        if (line != null) {
            current = line;
        }
        return current;
    }

    @SuppressWarnings("ReferenceEquality") // the marker is equal to a blank line
    boolean hasEnded() {
        return current == END;
    }

    /** Returns what makes {@link #next} return. With a full queue it has nothing to do. */
    Runnable wakeUp() {
        return () -> lines.offer(BLANK);
    }

    @Override
    public void close() {
        reader.interrupt();
        if (hasEnded() || mayBeLast(current)) {
            try {
                reader.join();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
