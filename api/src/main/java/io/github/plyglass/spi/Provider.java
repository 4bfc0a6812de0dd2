package io.github.plyglass.spi;

/** The service that {@code plyglass-impl} provides: one provider for each package. Not for users to call or implement. */
public interface Provider {
    ChessProvider chess();

    TacticsProvider tactics();

    EvalProvider eval();

    TimeProvider time();

    FormatProvider format();

    GamesProvider games();

    TreeProvider tree();

    SearchProvider search();

    PlayProvider play();

    PuzzlesProvider puzzles();
}
