package io.github.plyglass.spi;

import io.github.plyglass.chess.Position;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeRecorder;
import java.io.IOException;
import java.nio.file.Path;

/** The work behind the static factories of the {@code tree} package, which document it. */
public interface TreeProvider {
    TreeRecorder recorder(Position root, TreeLimits limits);

    SearchTree readTree(Path file) throws IOException;
}
