package io.github.plyglass.impl.tree;

import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.visit.VisitTracker;
import io.github.plyglass.spi.TreeProvider;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeRecorder;
import java.io.IOException;
import java.nio.file.Path;

/** Makes what the static factories of the API's tree package ask for. */
public final class TreeFactory implements TreeProvider {
    @Override
    public TreeRecorder recorder(Position root, TreeLimits limits) {
        return new VisitTracker(root, new TreeWriter(root, limits));
    }

    @Override
    public SearchTree readTree(Path file) throws IOException {
        return TreeFile.read(file);
    }
}
