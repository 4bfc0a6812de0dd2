package io.github.plyglass.shell;

import io.github.plyglass.search.Search;
import io.github.plyglass.shell.command.Session;

/**
 * Ends a session on Ctrl-C or a kill. The JVM halts when this returns, so it waits until the script has printed what it
 * has, errors included, and has left its files whole.
 */
final class SignalHook implements Runnable {
    private static final long PATIENCE_MILLIS = 5_000;

    private final Session session;

    SignalHook(Session session) {
        this.session = session;
    }

    void install() {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(this, "plyglass-shutdown"));
        } catch (IllegalStateException signalCameFirst) {
            session.interrupts().request();
        }
    }

    @Override
    public void run() {
        session.interrupts().request();
        session.searches().running().ifPresent(Search::stop);
        Thread closer = new Thread(() -> session.interrupts().afterScript(session::close), "plyglass-close");
        closer.start();
        try {
            closer.join(PATIENCE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
