package io.github.plyglass.impl.games;

import io.github.plyglass.games.CollectionListener;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds out how much of a PGN file its index describes, and remembers that while neither file changes. Thread-safe. */
final class IndexLookup {
    /** The blocks that may be used, and whether they hold all the games. */
    record Coverage(List<IndexBlock> blocks, boolean whole, String notice) {
        static final Coverage NONE = new Coverage(List.of(), false, "");
    }

    private final Path pgn;
    private final Path file;
    private @Nullable FileStamp indexStamp;
    private @Nullable FileStamp pgnStamp;
    private @Nullable IndexFile index;
    private Coverage coverage = Coverage.NONE;

    IndexLookup(Path pgn) {
        this.pgn = pgn;
        this.file = IndexFile.of(pgn);
    }

    Coverage coverage(CollectionListener listener) throws IOException {
        Coverage found = Files.isRegularFile(file) && Files.isRegularFile(pgn) ? check() : Coverage.NONE;
        if (!found.notice.isEmpty()) {
            listener.onNotice(found.notice);
        }
        return found;
    }

    private synchronized Coverage check() throws IOException {
        FileStamp indexNow = FileStamp.of(file);
        FileStamp pgnNow = FileStamp.of(pgn);
        if (indexStamp == null || !indexStamp.holdsFor(indexNow)) {
            try {
                index = IndexFile.read(file);
            } catch (AccessDeniedException e) {
                return unused("may not be read");
            }
            indexStamp = indexNow;
            pgnStamp = null;
        }
        if (pgnStamp == null || !pgnStamp.holdsFor(pgnNow)) {
            coverage = judge(pgnNow);
            pgnStamp = pgnNow;
        }
        return coverage;
    }

    private Coverage judge(FileStamp now) throws IOException {
        if (index == null) {
            return unused("is damaged or of another version");
        } else if (!index.describesStartOf(pgn, now)) {
            return unused("is older than a change to the games");
        }
        boolean whole = now.size() == index.pgn().size();
        String notice = whole ? "" : pgn + " has grown; index it again to make the new games fast too";
        return new Coverage(index.blocksFor(now.size()), whole, notice);
    }

    private Coverage unused(String reason) {
        return new Coverage(List.of(), false, file + " " + reason + ", so it is not used; index " + pgn + " again");
    }
}
