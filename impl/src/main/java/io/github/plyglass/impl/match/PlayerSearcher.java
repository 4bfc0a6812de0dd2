package io.github.plyglass.impl.match;

import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.search.Searcher;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A player's searcher on one game thread. It serves game after game, and is replaced only after a crash. */
final class PlayerSearcher {
    private final MatchPlayer player;
    private final AtomicReference<@Nullable Searcher> searcher = new AtomicReference<>();

    PlayerSearcher(MatchPlayer player) {
        this.player = player;
    }

    /** Returns the searcher, making one if there is none. */
    Searcher searcher() {
        Searcher present = searcher.get();
        if (present != null) {
            return present;
        }
        Searcher made = newSearcher();
        searcher.set(made);
        boolean timed =
                !player.control().isUnlimited() || player.limits().moveTime().isPresent();
        if (timed && player.clock().nodeRate().isEmpty()) {
            made.warmUp();
        }
        return made;
    }

    private Searcher newSearcher() {
        try {
            return player.newSearcher();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(naming(e), e);
        }
    }

    /** Returns the message of a searcher's refusal, made to say which player it came from. */
    String naming(RuntimeException refusal) {
        String message = String.valueOf(refusal.getMessage());
        return message.startsWith(player + " ") ? message : player + ": " + message;
    }

    /** Closes the searcher, if there is one. Any thread may call this. */
    void close() {
        Searcher leaving = searcher.getAndSet(null);
        try {
            if (leaving != null) {
                leaving.close();
            }
        } catch (RuntimeException ignored) {
            // Its games are recorded, and a searcher that has crashed may well fail to close.
        }
    }
}
