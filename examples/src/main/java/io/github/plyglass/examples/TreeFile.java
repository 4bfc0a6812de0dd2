package io.github.plyglass.examples;

import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeExport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Where a tree is to go. A name that cannot work is refused before the search, not after it. */
record TreeFile(Path path) {
    TreeFile {
        if (!path.toString().matches("(?is).*\\.(tree|html?|svg|json|dot|gv)")) {
            throw new IllegalArgumentException("end the name " + path + " in .tree, .html, .svg, .json or .dot");
        } else if (!Files.isDirectory(path.toAbsolutePath().resolveSibling("."))) {
            throw new IllegalArgumentException("there is no folder for " + path);
        }
    }

    /** Writes the tree, and says what to do with the file. */
    String write(SearchTree tree) throws IOException {
        if (path.toString().toLowerCase(Locale.ROOT).endsWith(".tree")) {
            tree.save(path);
            return "Wrote " + path + ". In shell/plyglass, open it with: tree load " + path;
        }
        tree.export(TreeExport.forFile(path), path);
        return "Wrote " + path + ".";
    }
}
