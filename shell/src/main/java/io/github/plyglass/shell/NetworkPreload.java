package io.github.plyglass.shell;

import io.github.plyglass.eval.Network;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;

/** Reads the built-in network on a second thread while the rest starts, if the command line looks as if it will be needed. */
final class NetworkPreload implements Runnable {
    /** A wrong guess costs only time or memory. */
    private static final Set<String> SEARCHING_WORDS =
            Set.of("uci xboard go why review eval tree bench analyse suite puzzles report".split(" "));

    private NetworkPreload() {}

    static void startFor(List<String> arguments) {
        // With no arguments, this is the REPL or a GUI's engine.
        boolean isLikely = arguments.isEmpty();
        for (StringTokenizer words = new StringTokenizer(String.join(" ", arguments), " ;\n");
                !isLikely && words.hasMoreTokens(); ) {
            isLikely = SEARCHING_WORDS.contains(words.nextToken());
        }
        if (isLikely) {
            Thread thread = new Thread(new NetworkPreload(), "plyglass-preload");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void run() {
        try {
            Network.builtIn();
        } catch (RuntimeException | OutOfMemoryError e) {
            // The command that needs the network tries again, and reports the failure.
        }
    }
}
