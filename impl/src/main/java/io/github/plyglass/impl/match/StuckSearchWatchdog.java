package io.github.plyglass.impl.match;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lets the scheduler decide a game whose thread is stuck in a call to a searcher. Exactly one of the two goes on. */
final class StuckSearchWatchdog {
    private final AtomicReference<@Nullable Call> current = new AtomicReference<>();

    /** A call in progress. Only the scheduler counts its patience down. */
    private static final class Call {
        final Supplier<PlayedGame> forfeit;
        long patienceMicros;

        Call(long patienceMicros, Supplier<PlayedGame> forfeit) {
            this.patienceMicros = patienceMicros;
            this.forfeit = forfeit;
        }
    }

    /** Tells a game thread that its game is no longer its own. */
    static final class Dismissed extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** Makes a call on the game thread, which must not touch what {@code forfeit} reads until the call returns. */
    <T> T during(long patienceMicros, Supplier<PlayedGame> forfeit, Supplier<T> action) {
        Call call = new Call(patienceMicros, forfeit);
        current.set(call);
        T result;
        try {
            result = action.get();
        } catch (RuntimeException | Error e) {
            throw endsInTime(call) ? rethrown(e) : new Dismissed();
        }
        if (!endsInTime(call)) {
            throw new Dismissed();
        }
        return result;
    }

    private boolean endsInTime(Call call) {
        return current.compareAndSet(call, null);
    }

    /** Returns an unchecked exception for the caller to throw, or throws an error itself. */
    static RuntimeException rethrown(Throwable unchecked) {
        if (unchecked instanceof Error error) {
            throw error;
        }
        return (RuntimeException) unchecked;
    }

    /** Lets time pass, and returns the forfeited game if the call in progress had already used up its time. */
    Optional<PlayedGame> tick(long micros) {
        Call call = current.get();
        if (call == null) {
            return Optional.empty();
        } else if (call.patienceMicros > -micros) {
            call.patienceMicros -= micros;
            return Optional.empty();
        }
        return current.compareAndSet(call, null) ? Optional.of(call.forfeit.get()) : Optional.empty();
    }
}
