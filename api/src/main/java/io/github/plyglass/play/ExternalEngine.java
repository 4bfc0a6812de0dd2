package io.github.plyglass.play;

import io.github.plyglass.search.Searcher;
import io.github.plyglass.spi.Implementation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * How to run a UCI or CECP program as a {@link Searcher}. Immutable, and it can start any number of processes. Not for
 * users to implement.
 *
 * <pre>{@code
 * try (Searcher stockfish = ExternalEngine.uci("stockfish").withOption("Hash", "64").start()) {
 *     SearchResult result = stockfish.search(game, SearchLimits.depth(12));
 * }
 * }</pre>
 *
 * <p>The program is started without a shell, so each element of the command is one argument, as it stands. The
 * searcher's {@linkplain Searcher#options() options} include the engine's own, and its usage has the nodes that the
 * engine reports.
 *
 * <p>An engine that crashes, hangs, floods its output or plays an illegal move makes the call fail with an
 * {@link EngineException}. Its process is then ended, with all that it started, and the next search starts a new one
 * with the same options. A search that the engine cannot do, such as one on a clock that it cannot keep, is refused with
 * an {@link UnsupportedOperationException} that names it. So is a search in which the engine turns out to ignore a node
 * limit or the allowed root moves; a match then stops. No engine can prove that there is no mate, so a search for one
 * that fails ends with {@link io.github.plyglass.search.StopReason#MATE_NOT_FOUND}.
 *
 * <p>An engine that overruns its time by 100 ms is told to stop. CECP lets an engine ignore that, so after half a second
 * its last line becomes the result. A flood is a line of 1 MiB, or 16 MiB beyond 1 MiB a second.
 *
 * <p>While a process runs, a shutdown hook ends it with the JVM. Control characters in what an engine says become spaces.
 *
 * <p>{@code toString} returns the protocol, the command and the options.
 */
public interface ExternalEngine {
    /**
     * Returns a UCI engine. On the wall clock it budgets its own time. On a node clock the searcher's time manager gives
     * it a number of nodes for each move. The CPU clock is refused.
     *
     * @throws IllegalArgumentException if the command is empty
     */
    static ExternalEngine uci(List<String> command) {
        return Implementation.get().play().uciEngine(List.copyOf(command));
    }

    /** Returns a UCI engine, as {@link #uci(List)} does. */
    static ExternalEngine uci(String... command) {
        return uci(List.of(command));
    }

    /**
     * Returns a CECP (XBoard, WinBoard) engine. It budgets its own time on every clock, and is charged the nodes or the
     * CPU time that it reports. The node and CPU clocks are refused unless it takes the {@code nps} command.
     *
     * @throws IllegalArgumentException if the command is empty
     */
    static ExternalEngine cecp(List<String> command) {
        return Implementation.get().play().cecpEngine(List.copyOf(command));
    }

    /** Returns a CECP engine, as {@link #cecp(List)} does. */
    static ExternalEngine cecp(String... command) {
        return cecp(List.of(command));
    }

    /**
     * Sets an option at the start, as by {@link Searcher#setOption}. The {@code memory} and {@code cores} of a CECP
     * engine are called {@code Hash} and {@code Threads}.
     */
    ExternalEngine withOption(String name, String value);

    /** Sets the searcher's name; the one that the engine gives unless set. */
    ExternalEngine withName(String name);

    /** Sets the engine's working directory; that of this program unless set. */
    ExternalEngine withDirectory(Path directory);

    /**
     * Sets how long the engine may take to start, to say that it is ready, and to move once it has been told to stop or
     * its time has run out; 10 seconds unless set.
     *
     * @throws IllegalArgumentException unless the time is positive
     */
    ExternalEngine withTimeout(Duration timeout);

    /**
     * Sets how long the engine may report no progress in a search that must end but has no deadline on the wall clock,
     * such as one to a depth or on a node clock; one minute unless set.
     *
     * @throws IllegalArgumentException unless the time is positive
     */
    ExternalEngine withSilenceLimit(Duration limit);

    /**
     * Passes on each line of the conversation: after {@code "> "} if it went to the engine, and after {@code "< "} if it
     * came from it. The calls for one searcher are serial, and their time counts against its search.
     */
    ExternalEngine withTranscript(Consumer<String> transcript);

    /**
     * Starts a process, and returns its searcher once the engine is ready. Closing the searcher ends the process.
     *
     * @throws EngineException if the program cannot be run or does not speak the protocol
     * @throws IllegalArgumentException if it lacks an option that was set, or the option cannot take the value
     */
    Searcher start();
}
