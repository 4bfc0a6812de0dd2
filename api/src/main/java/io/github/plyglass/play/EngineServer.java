package io.github.plyglass.play;

import io.github.plyglass.search.Searcher;
import io.github.plyglass.spi.Implementation;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Makes a {@link Searcher} an engine that a GUI can run. Immutable. Not for users to implement.
 *
 * <pre>{@code
 * try (Searcher searcher = Searcher.of(new MyAlgorithm())) {
 *     EngineServer.of(searcher).withAuthor("Me").serve(System.in, System.out);
 * }
 * }</pre>
 *
 * <p>The engine has the searcher's name and options, and adds those of the protocol. No input ends it but {@code quit}
 * and the end of the stream: a bad command gets an answer that says why, and so does a search that throws.
 */
public interface EngineServer {
    /** Returns a server that speaks CECP if the first command is {@code xboard}, and otherwise UCI. */
    static EngineServer of(Searcher searcher) {
        return Implementation.get().play().server(searcher);
    }

    /** Returns a server for the Universal Chess Interface. */
    static EngineServer uci(Searcher searcher) {
        return Implementation.get().play().uciServer(searcher);
    }

    /** Returns a server for version 2 of the Chess Engine Communication Protocol, that of XBoard and WinBoard. */
    static EngineServer cecp(Searcher searcher) {
        return Implementation.get().play().cecpServer(searcher);
    }

    /** Sets the author that a UCI GUI shows; {@code unknown} unless set. */
    EngineServer withAuthor(String author);

    /**
     * Answers commands until {@code quit}, the end of the input, a failure of either stream or an interrupt. Both
     * streams are UTF-8, and nothing else may use them or the searcher meanwhile. On return the searcher is idle, and
     * neither it nor the streams have been closed.
     */
    void serve(InputStream input, OutputStream output);
}
