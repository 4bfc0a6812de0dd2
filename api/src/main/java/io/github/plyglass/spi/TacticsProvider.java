package io.github.plyglass.spi;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Tactic;
import java.util.List;

/** The work behind the static factories of {@link Geometry} and {@link Tactic}, which document it. */
public interface TacticsProvider {
    Geometry geometry(Position position);

    List<Tactic> find(Game game, List<Move> line);
}
