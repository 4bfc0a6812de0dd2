package io.github.plyglass.impl.syzygy;

import io.github.plyglass.eval.TablebaseFile;
import io.github.plyglass.impl.chess.Placement;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A file that is mapped on first use, and given up for good at its first fault. Thread-safe. */
final class LazyTable {
    /** What a look-up gives once the file is refused or closed. */
    static final int UNAVAILABLE = -2;

    private static final String CHANGED = "was cut or changed while it was in use";

    final Ending ending;
    final boolean isDtz;

    private final TablebaseFile file;
    private volatile @Nullable Table table;
    private volatile boolean isGivenUp;
    private volatile @Nullable String problem;

    /** Refuses the file at once if its size shows that it is not whole. */
    LazyTable(TablebaseFile file, Ending ending, boolean isDtz) {
        this.file = file;
        this.ending = ending;
        this.isDtz = isDtz;
        try {
            checkedSize();
        } catch (IOException | DamagedTableException e) {
            refuse(e);
        }
    }

    private long checkedSize() throws IOException {
        long size = file.size();
        if (size == 0) {
            throw new DamagedTableException("is empty");
        } else if (size < 64 || size % 64 != Table.CHECKSUM_BYTES) {
            throw new DamagedTableException("is incomplete: no Syzygy file has " + size + " bytes");
        }
        return size;
    }

    /** Returns what {@link Table#lookUp} does, or {@link #UNAVAILABLE}. */
    int lookUp(Placement men, int mover, int result) {
        Table loaded = table;
        if (loaded == null && (isGivenUp || (loaded = load()) == null)) {
            return UNAVAILABLE;
        }
        try {
            int value = loaded.lookUp(men, mover, result);
            if (!loaded.isUnchanged()) {
                throw new DamagedTableException(CHANGED);
            }
            return value;
        } catch (DamagedTableException | IndexOutOfBoundsException | InternalError e) {
            refuse(e);
            return UNAVAILABLE;
        }
    }

    private synchronized @Nullable Table load() {
        if (table == null && !isGivenUp) {
            try {
                table = new Table(ending, isDtz, new FileBytes(file, checkedSize()));
            } catch (IOException | DamagedTableException | IndexOutOfBoundsException | InternalError e) {
                refuse(e);
            }
        }
        return table;
    }

    private synchronized void refuse(Throwable fault) {
        if (!isGivenUp) {
            problem = (file instanceof DiskFile disk ? disk.path() : file.name()) + " " + describe(fault);
        }
        close();
    }

    private static String describe(Throwable fault) {
        if (fault instanceof DamagedTableException) {
            return String.valueOf(fault.getMessage());
        } else if (fault instanceof IOException) {
            return "cannot be read: " + fault.getMessage();
        }
        return fault instanceof InternalError ? CHANGED : "is damaged";
    }

    synchronized void close() {
        isGivenUp = true;
        table = null;
    }

    boolean isUsable() {
        return !isGivenUp;
    }

    String name() {
        return file.name();
    }

    @Nullable
    String problem() {
        return problem;
    }
}
