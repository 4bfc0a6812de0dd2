package io.github.plyglass.impl.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * An open file that no other job may use, in this process or any other.
 *
 * <p>A POSIX lock belongs to the process, and closing any descriptor of the file drops it. So a second job in this
 * process must be refused before it opens the file, which takes a list that the whole process shares.
 */
final class LockedFile implements Closeable {
    private static final Set<Object> HELD = new HashSet<>();

    /** Files whose lock is held by a copy of this class in another class loader. Closing them would drop that lock. */
    private static final List<RandomAccessFile> NEVER_CLOSED = new ArrayList<>();

    /** Unlike a channel, it is not closed by an interrupt in the middle of a write. */
    final RandomAccessFile file;

    final boolean isNew;
    private final Object key;
    private boolean closed;

    private LockedFile(RandomAccessFile file, Object key, boolean isNew) {
        this.file = file;
        this.key = key;
        this.isNew = isNew;
    }

    /** Opens or creates a file. If it is in use, the exception gives the refusal as its reason. */
    static LockedFile open(Path path, String refusal) throws IOException {
        synchronized (HELD) {
            boolean isNew = !Files.exists(path);
            if (isNew || !HELD.contains(key(path))) {
                RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw");
                try {
                    Object key = key(path);
                    // A byte far past the end, since on Windows a lock keeps readers out.
                    if (file.getChannel().tryLock(Long.MAX_VALUE - 1, 1, false) != null) {
                        HELD.add(key);
                        return new LockedFile(file, key, isNew);
                    }
                    file.close();
                } catch (OverlappingFileLockException e) {
                    NEVER_CLOSED.add(file);
                } catch (IOException e) {
                    file.close();
                    throw FileErrors.cannotWrite(path, e);
                }
            }
            throw new FileSystemException(path.toString(), null, refusal);
        }
    }

    /** Returns what identifies a file under all of its names. */
    private static Object key(Path path) throws IOException {
        Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
        return key != null ? key : path.toRealPath();
    }

    @Override
    public void close() throws IOException {
        synchronized (HELD) {
            if (!closed) {
                closed = true;
                HELD.remove(key);
                file.close();
            }
        }
    }
}
