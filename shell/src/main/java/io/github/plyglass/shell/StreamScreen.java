package io.github.plyglass.shell;

import io.github.plyglass.shell.command.Screen;
import java.io.PrintStream;

/** Output to standard output and standard error, each of which may be a terminal. */
final class StreamScreen implements Screen {
    private static final int STATUS_WIDTH = 79;

    private final PrintStream out;
    private final PrintStream err;
    private final Terminals terminals;
    private Runnable onBrokenOutput = () -> {};
    private String status = "";

    StreamScreen(PrintStream out, PrintStream err, Terminals terminals) {
        this.out = out;
        this.err = err;
        this.terminals = terminals;
    }

    /** Says what to do when nobody reads the output any more. */
    void onBrokenOutput(Runnable action) {
        onBrokenOutput = action;
    }

    @Override
    public void print(String line) {
        print(out, line);
        if (out.checkError()) {
            onBrokenOutput.run();
        }
    }

    @Override
    public void printError(String line) {
        print(err, line);
    }

    private synchronized void print(PrintStream stream, String line) {
        String shown = status;
        status("");
        stream.print(line.concat("\n"));
        stream.flush();
        status(shown);
    }

    @Override
    public synchronized void status(String line) {
        if (!line.equals(status) && hasStatus()) {
            // Spaces wipe the old line, since not every terminal takes the escape code for that.
            String wipe = " ".repeat(Math.min(status.length(), STATUS_WIDTH));
            status = line;
            err.print("\r" + wipe + "\r" + line.substring(0, Math.min(line.length(), STATUS_WIDTH)));
            err.flush();
        }
    }

    @Override
    public boolean hasStatus() {
        return terminals.isErrorCapable();
    }

    @Override
    public boolean hasColor() {
        return terminals.colorAllowed() && terminals.isOutputCapable();
    }

    @Override
    public boolean hasUnicode() {
        return terminals.utf8() && terminals.isOutputCapable();
    }

    @Override
    public int width() {
        return Integer.MAX_VALUE;
    }
}
