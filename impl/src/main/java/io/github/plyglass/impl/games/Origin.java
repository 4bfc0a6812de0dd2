package io.github.plyglass.impl.games;

import io.github.plyglass.format.PgnReader;
import io.github.plyglass.games.CollectionListener;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.impl.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a collection's games come from. */
interface Origin {
    /** Returns a reader of the games that follow some blocks of the index. */
    PgnReader after(List<IndexBlock> blocks) throws IOException;

    default IndexLookup.Coverage coverage(CollectionListener listener) throws IOException {
        return IndexLookup.Coverage.NONE;
    }

    /** Opens the text of the games in some blocks; null if there are none. */
    default @Nullable IndexedText text(List<IndexBlock> blocks) throws IOException {
        return null;
    }

    default void requireOtherThan(Path output) throws IOException {}

    default void requireRepeatable() {}

    record Stream(GameCollection.Source source, String name) implements Origin {
        @Override
        public PgnReader after(List<IndexBlock> blocks) throws IOException {
            return PgnReader.from(source.open(), name);
        }
    }

    record File(Path file, IndexLookup index) implements Origin {
        @Override
        public PgnReader after(List<IndexBlock> blocks) throws IOException {
            return IndexedText.after(file, blocks);
        }

        @Override
        public IndexLookup.Coverage coverage(CollectionListener listener) throws IOException {
            return index.coverage(listener);
        }

        @Override
        public @Nullable IndexedText text(List<IndexBlock> blocks) throws IOException {
            return blocks.isEmpty() ? null : new IndexedText(file, blocks);
        }

        @Override
        public void requireOtherThan(Path output) throws IOException {
            AtomicFile.requireDifferent(file, output);
        }

        @Override
        public void requireRepeatable() {
            if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
                throw new IllegalArgumentException(
                        file + " can be read only once, which is too few to find duplicates");
            }
        }
    }
}
