package io.github.plyglass.shell;

import java.io.Console;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/**
 * Which of the standard streams are terminals, and what those can show. The launcher for Unix lists their numbers.
 * Otherwise JLine loads a native library to tell, so it is asked only when the answer is needed.
 */
final class Terminals {
    static final Terminals NONE = new Terminals(false);

    private static final boolean WINDOWS = File.separatorChar == '\\';

    private final boolean ofProcess;
    private final Map<SystemStream, Boolean> known = new HashMap<>();

    private Terminals(boolean ofProcess) {
        this.ofProcess = ofProcess;
    }

    static Terminals ofProcess() {
        return new Terminals(true);
    }

    /** Tells whether a person types the input and reads the output. */
    @SuppressWarnings("SystemConsoleNull") // no console means no terminal; JDK 22 to 24 have one even without
    boolean isInteractive() {
        return ofProcess
                && System.console() != null
                && isTerminal(SystemStream.Input)
                && isTerminal(SystemStream.Output);
    }

    /** Returns the charset for output. A Windows console has a code page of its own; all else gets UTF-8. */
    Charset charset() {
        Console console = WINDOWS && isInteractive() ? System.console() : null;
        return console == null ? StandardCharsets.UTF_8 : console.charset();
    }

    /** Tells whether standard output takes escape codes. A Windows console does so only in the REPL, which tells it to. */
    boolean isOutputCapable() {
        return !WINDOWS && !isDumb() && isTerminal(SystemStream.Output);
    }

    /** Tells whether a line of standard error can be written over. */
    boolean isErrorCapable() {
        return !isDumb() && isTerminal(SystemStream.Error);
    }

    boolean colorAllowed() {
        return System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }

    boolean utf8() {
        return !Boolean.getBoolean("plyglass.ascii") && "UTF-8".equalsIgnoreCase(System.getProperty("native.encoding"));
    }

    private boolean isDumb() {
        String term = System.getenv().getOrDefault("TERM", "");
        return !ofProcess || (term.isEmpty() ? !WINDOWS : term.startsWith("dumb"));
    }

    private synchronized boolean isTerminal(SystemStream stream) {
        return known.computeIfAbsent(stream, Terminals::ask);
    }

    private static boolean ask(SystemStream stream) {
        String listed = System.getProperty("plyglass.terminals");
        if (listed != null) {
            return listed.contains(stream == SystemStream.Input ? "0" : stream == SystemStream.Output ? "1" : "2");
        }
        List<TerminalProvider> providers = TerminalBuilder.builder().getProviders(null, new IllegalStateException());
        return !providers.isEmpty() && providers.get(0).isSystemStream(stream);
    }
}
