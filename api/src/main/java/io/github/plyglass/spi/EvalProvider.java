package io.github.plyglass.spi;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Chances;
import io.github.plyglass.eval.Evaluator;
import io.github.plyglass.eval.Network;
import io.github.plyglass.eval.Score;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.TablebaseFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The work behind the static factories of the {@code eval} package, which document it. */
public interface EvalProvider {
    Evaluator classicalEvaluator();

    Chances chances(Score score, Position position);

    Network builtInNetwork();

    Network readNetwork(Path file) throws IOException;

    Tablebase openTablebase(List<Path> folders) throws IOException;

    Tablebase tablebaseOf(List<TablebaseFile> files);
}
