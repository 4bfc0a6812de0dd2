package io.github.plyglass.eval;

import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * The weights of a neural evaluation. Immutable, so any number of searchers can share one. Not for users to implement.
 *
 * <pre>{@code
 * Network network = Network.read(Path.of("mine.net"));
 * Searcher searcher = Searcher.builder().evaluator(network::newEvaluator).build();
 * }</pre>
 */
public interface Network {
    /** Returns the network that comes with the library. It is loaded once. */
    static Network builtIn() {
        return Implementation.get().eval().builtInNetwork();
    }

    /**
     * Reads a network from a file.
     *
     * @throws IOException naming the file, if it cannot be read, is damaged, or is not a network of a known format
     */
    static Network read(Path file) throws IOException {
        return Implementation.get().eval().readNetwork(Objects.requireNonNull(file, "file"));
    }

    /** Returns a new evaluator, for one thread. It explains a score by what each piece is worth where it stands. */
    Evaluator newEvaluator();

    /**
     * Tells whether the evaluators use the Vector API, which they do if the JVM was started with {@code --add-modules
     * jdk.incubator.vector}. Otherwise they use plain loops, which are slower and give the same scores.
     */
    boolean usesVectorApi();
}
