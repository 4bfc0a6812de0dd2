package io.github.plyglass.shell;

import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/**
 * Which of the standard streams are terminals, and what those can show. JLine loads a native library to tell, so it is
 * asked only when the answer is needed. An engine that a GUI starts never needs it.
 */
final class Terminals {
    static final Terminals NONE = new Terminals(false);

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

    /** Tells whether standard output is a terminal that understands escape codes. */
    boolean isOutputCapable() {
        return !isDumb() && isTerminal(SystemStream.Output);
    }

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
        return !ofProcess || (term.isEmpty() ? File.separatorChar == '/' : term.startsWith("dumb"));
    }

    private synchronized boolean isTerminal(SystemStream stream) {
        return known.computeIfAbsent(stream, Terminals::ask);
    }

    private static boolean ask(SystemStream stream) {
        List<TerminalProvider> providers = TerminalBuilder.builder().getProviders(null, new IllegalStateException());
        return !providers.isEmpty() && providers.get(0).isSystemStream(stream);
    }
}
