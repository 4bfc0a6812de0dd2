package io.github.plyglass.impl.syzygy;

import io.github.plyglass.eval.TablebaseFile;
import io.github.plyglass.impl.chess.Placement;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A file that is mapped and verified on first use, and given up for good at its first fault. Thread-safe. */
final class LazyTable {
    /** What a look-up gives once the file is refused or closed. */
    static final int UNAVAILABLE = -2;

    /** A file of up to this size is verified so quickly that even a timed search can wait. */
    private static final long SMALL_BYTES = 512 << 10;

    /** A larger file is verified only on request: reading it whole would cost far more than all its probes. */
    static final long MOST_VERIFIED_BYTES = 256 << 20;

    private static final String CHANGED = "was cut or changed while it was in use";

    final Ending ending;
    final boolean isDtz;

    /** Whether the background loader has it in hand. Only that writes this. */
    volatile boolean isRequested;

    private final TablebaseFile file;
    private final BackgroundLoader loader;
    private boolean isSlowToLoad;
    private volatile @Nullable Table table;
    private volatile boolean isGivenUp;
    private volatile @Nullable String problem;

    /** Refuses the file at once if its size shows that it is not whole. */
    LazyTable(TablebaseFile file, Ending ending, boolean isDtz, BackgroundLoader loader) {
        this.loader = loader;
        this.file = file;
        this.ending = ending;
        this.isDtz = isDtz;
        try {
            long size = checkedSize();
            isSlowToLoad = size > SMALL_BYTES && size <= MOST_VERIFIED_BYTES;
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

    /**
     * Returns what {@link Table#lookUp} does, or {@link #UNAVAILABLE}.
     *
     * @param isHurried whether to go without a table that is slow to verify, until that is done in the background
     */
    int lookUp(Placement men, int mover, int result, boolean isHurried) {
        Table loaded = table;
        if (loaded == null && (isGivenUp || (loaded = firstUse(isHurried)) == null)) {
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

    private @Nullable Table firstUse(boolean isHurried) {
        if (!isHurried || !isSlowToLoad) {
            load(() -> true);
        } else if (!isRequested) {
            loader.request(this);
        }
        return table;
    }

    synchronized void load(BooleanSupplier isWanted) {
        if (table == null) {
            read(MOST_VERIFIED_BYTES, isWanted);
        }
    }

    /** Reads the file again, and verifies it whatever its size. */
    synchronized void verify(BooleanSupplier isWanted) {
        read(Long.MAX_VALUE, isWanted);
    }

    private void read(long mostVerifiedBytes, BooleanSupplier isWanted) {
        if (isGivenUp) {
            return;
        }
        try {
            FileBytes bytes = new FileBytes(file, checkedSize());
            Table read = new Table(ending, isDtz, bytes);
            if (bytes.size() <= mostVerifiedBytes) {
                Checksum.verify(bytes, () -> !isGivenUp && isWanted.getAsBoolean());
            }
            table = read;
        } catch (CancellationException e) {
            // The next use starts again.
        } catch (IOException | DamagedTableException | IndexOutOfBoundsException | InternalError e) {
            refuse(e);
        }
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

    void close() {
        // This ends a verification that holds the lock.
        isGivenUp = true;
        synchronized (this) {
            table = null;
        }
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
