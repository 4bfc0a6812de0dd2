import org.jspecify.annotations.NullMarked;

/**
 * A chess library whose search you can time, repeat and look inside. It needs {@code plyglass-impl} at run time.
 *
 * <p>Start with {@link io.github.plyglass.chess.Position} and {@link io.github.plyglass.search.Searcher}.
 *
 * <h2>What holds everywhere</h2>
 *
 * <ul>
 *   <li>No method takes or returns {@code null}. What may be absent is an {@link java.util.Optional}.
 *   <li>The lists, sets and maps that are returned are unmodifiable.
 *   <li>An immutable object is thread-safe. A {@code with…} method returns a changed copy, and a {@code set…} method
 *       changes its receiver.
 *   <li>Two objects with the same content are equal if their class overrides {@code equals} or their interface says so.
 *       Do not rely on it otherwise.
 *   <li>A depth is in plies, which are moves by one side. A score is for the side to move, unless its method names
 *       another. A node is one move made in a search.
 *   <li>Bad text is an {@link java.lang.IllegalArgumentException} that tells the place: a
 *       {@link io.github.plyglass.chess.NotationException} for a move, a FEN or a time control, and a
 *       {@link io.github.plyglass.format.FormatException} for PGN, EPD and other files.
 *   <li>The library prints nothing, never ends the JVM, and has no global state that changes.
 * </ul>
 *
 * <h2>What later versions may change</h2>
 *
 * <ul>
 *   <li>An interface that users may implement says so, and gains only default methods. Any other may gain abstract ones.
 *   <li>An open set, such as {@link io.github.plyglass.search.StopReason}, may gain members. Compare them with
 *       {@code equals}, and expect some that you do not know.
 *   <li>The moves, scores and node counts of the built-in search and evaluation may change, and so may the wording of
 *       messages and of any {@code toString} whose form is not documented.
 *   <li>The package {@code io.github.plyglass.spi}, and all of {@code plyglass-impl}, may change in any way. Use the
 *       same version of both artifacts.
 * </ul>
 */
@NullMarked
module io.github.plyglass.api {
    requires static org.jspecify;

    exports io.github.plyglass.spi;
    exports io.github.plyglass.chess;
    exports io.github.plyglass.eval;
    exports io.github.plyglass.time;
    exports io.github.plyglass.format;
    exports io.github.plyglass.games;
    exports io.github.plyglass.tree;
    exports io.github.plyglass.search;
    exports io.github.plyglass.play;
    exports io.github.plyglass.puzzles;

    uses io.github.plyglass.spi.Provider;
}
