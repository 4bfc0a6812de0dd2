package io.github.plyglass.lab.calls;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * One row of the table: some work on one input, as each kind of user would ask for it.
 *
 * @param shell commands that do it, after a line of others that prepare for it; or empty
 */
record Call(
        String name,
        String input,
        Api api,
        String shell,
        @Nullable Peer peer) {
    /** Prepares the work, which is not timed. */
    interface Api {
        Callable<?> prepare() throws Exception;
    }

    interface Trial {
        Timing run() throws Exception;
    }

    record Peer(String name, Trial trial) {}

    static Call of(String name, String input, Callable<?> work) {
        return prepared(name, input, () -> work);
    }

    static Call prepared(String name, String input, Api api) {
        return new Call(name, input, api, "", null);
    }

    Call inShell(String commands) {
        return inShell("", commands);
    }

    Call inShell(String setUp, String commands) {
        return new Call(name, input, api, setUp + "\n" + commands, peer);
    }

    Call beside(Peer other) {
        return new Call(name, input, api, shell, other);
    }
}
