package io.github.plyglass.impl.syzygy;

import io.github.plyglass.eval.TablebaseFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A table in a folder. No file stays open, since a mapping outlives its channel. */
record DiskFile(Path path) implements TablebaseFile {
    @Override
    public String name() {
        return String.valueOf(path.getFileName());
    }

    @Override
    public long size() throws IOException {
        if (!Files.isRegularFile(path)) {
            throw new IOException(Files.exists(path) ? "it is not a file" : "it is gone");
        }
        return Files.size(path);
    }

    @Override
    public ByteBuffer map(long offset, int length) throws IOException {
        // An interrupt is meant to stop a search, but it also closes the channel. It must not cost a sound table.
        boolean wasInterrupted = false;
        try {
            while (true) {
                try (FileChannel channel = FileChannel.open(path)) {
                    return channel.map(FileChannel.MapMode.READ_ONLY, offset, length);
                } catch (ClosedByInterruptException e) {
                    wasInterrupted |= Thread.interrupted();
                } catch (AccessDeniedException e) {
                    throw new IOException("permission denied", e);
                }
            }
        } finally {
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
