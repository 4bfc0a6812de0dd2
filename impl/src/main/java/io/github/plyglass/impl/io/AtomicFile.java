package io.github.plyglass.impl.io;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.File;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A file that appears whole or not at all. The bytes go to a temporary sibling, which {@link #commit()} moves into
 * place; closing without a commit leaves the target as it was.
 *
 * <pre>{@code
 * try (AtomicFile file = AtomicFile.create(path)) {
 *     file.writer().write(text);
 *     file.commit();
 * }
 * }</pre>
 */
public final class AtomicFile implements Closeable {
    private final Path target;

    /** Absent for a pipe or a device, which cannot be replaced and is written directly. */
    private final @Nullable Path temporary;

    private final FileChannel channel;
    private final OutputStream stream;
    private @Nullable Writer writer;

    private AtomicFile(Path target, @Nullable Path temporary, FileChannel channel) {
        this.target = target;
        this.temporary = temporary;
        this.channel = channel;
        this.stream = new BufferedOutputStream(new NamingStream(Channels.newOutputStream(channel)), 1 << 16);
    }

    /** Begins a file. A target that cannot be written fails here, before any work is done. */
    public static AtomicFile create(Path target) throws IOException {
        if (Files.exists(target) && !Files.isRegularFile(target) && !Files.isDirectory(target)) {
            return new AtomicFile(target, null, FileChannel.open(target, StandardOpenOption.WRITE));
        }
        Path real = writableTarget(target);
        Path temporary = real.resolveSibling(".plyglass-" + unique() + ".tmp");
        try {
            FileChannel channel = FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            return new AtomicFile(real, temporary, channel);
        } catch (AccessDeniedException e) {
            throw new AccessDeniedException(target.toString(), null, "no permission to write in its folder");
        }
    }

    /** Replaces a file with a text in UTF-8. */
    public static void write(Path target, String text) throws IOException {
        write(target, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Replaces a file with these bytes. */
    public static void write(Path target, byte[] bytes) throws IOException {
        try (AtomicFile file = create(target)) {
            file.stream().write(bytes);
            file.commit();
        }
    }

    /** Tells whether two paths name one file, by whatever links, or would once it is created. */
    public static boolean isSameFile(Path one, Path other) throws IOException {
        if (Files.exists(one) && Files.exists(other)) {
            return Files.isSameFile(one, other);
        }
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }

    /** Throws an {@link IllegalArgumentException} if writing the output would destroy the input. */
    public static void requireDifferent(Path input, Path output) throws IOException {
        if (isSameFile(input, output)) {
            throw new IllegalArgumentException(
                    "the output " + output + " is the same file as the input " + input + "; choose another name");
        }
    }

    /** Returns the file that a path stands for, so that a symbolic link is kept, after checking that it may be written. */
    public static Path writableTarget(Path target) throws IOException {
        if (Files.isDirectory(target)) {
            throw new FileSystemException(target.toString(), null, "is a folder, not a file");
        } else if (Files.exists(target)) {
            if (!Files.isWritable(target)) {
                throw new AccessDeniedException(target.toString(), null, "the file is read-only");
            }
            return target.toRealPath();
        }
        Path absolute = target.toAbsolutePath();
        Path folder = absolute.getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new NoSuchFileException(target.toString(), null, "its folder does not exist");
        }
        return absolute;
    }

    /** Moves a finished sibling over the target in one step, keeping the target's permissions. */
    public static void replace(Path finished, Path target) throws IOException {
        PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && Files.exists(target)) {
            Files.setPosixFilePermissions(finished, old.readAttributes().permissions());
        }
        try {
            Files.move(finished, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (AccessDeniedException e) {
            if (old != null || !Files.isRegularFile(target)) {
                throw e;
            }
            replaceMapped(finished, target);
        }
    }

    /**
     * Windows lets a mapped file, such as an index, be renamed but not replaced or deleted, and Java cannot unmap it. So
     * it is set aside, and deleted by a later call once nothing maps it.
     */
    private static void replaceMapped(Path finished, Path target) throws IOException {
        String prefix = "." + target.getFileName() + ".plyglass-replaced-";
        Path aside = target.toAbsolutePath().resolveSibling(prefix + unique());
        Files.move(target, aside, StandardCopyOption.ATOMIC_MOVE);
        try {
            Files.move(finished, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.move(aside, target, StandardCopyOption.ATOMIC_MOVE);
            throw e;
        }
        File[] replaced = aside.resolveSibling("").toFile().listFiles((folder, name) -> name.startsWith(prefix));
        for (File each : replaced == null ? new File[0] : replaced) {
            each.delete();
        }
    }

    private static String unique() {
        return Long.toUnsignedString(ThreadLocalRandom.current().nextLong(), 36);
    }

    /** Returns the buffered stream of the file's bytes. Do not close it. */
    public OutputStream stream() {
        return stream;
    }

    /** Returns a buffered UTF-8 writer on {@link #stream()}. Do not close it. */
    public Writer writer() {
        if (writer == null) {
            writer = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
        }
        return writer;
    }

    /** Puts all that was written on the disk and in the target's place. */
    public void commit() throws IOException {
        if (writer != null) {
            writer.flush();
        }
        stream.flush();
        if (temporary != null) {
            try {
                channel.force(false);
                channel.close();
            } catch (IOException e) {
                throw FileErrors.cannotWrite(target, e);
            }
            replace(temporary, target);
        }
    }

    /** Discards the file unless it was committed. */
    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            if (temporary != null) {
                Files.deleteIfExists(temporary);
            }
        }
    }

    /** Passes bytes on, and names the target when that fails. */
    private final class NamingStream extends FilterOutputStream {
        NamingStream(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            try {
                out.write(bytes, from, length);
            } catch (IOException e) {
                throw FileErrors.cannotWrite(target, e);
            }
        }
    }
}
