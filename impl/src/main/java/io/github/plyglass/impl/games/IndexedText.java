package io.github.plyglass.impl.games;

import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.impl.format.GamePlace;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads games from the places in a PGN file that its index gives. Thread-safe. */
final class IndexedText implements Closeable {
    private final Path file;
    private final List<IndexBlock> blocks;
    private final FileChannel channel;

    IndexedText(Path file, List<IndexBlock> blocks) throws IOException {
        this.file = file;
        this.blocks = blocks;
        this.channel = FileChannel.open(file);
    }

    PgnEntry entry(IndexBlock block, int game) {
        try {
            if ((block.facts(game) & BlockLayout.IRREGULAR) != 0) {
                try (PgnReader reader = game > 0
                        ? after(file, Files.newInputStream(file), block.place(game - 1))
                        : after(file, blocks.subList(0, blocks.indexOf(block)))) {
                    return reader.next().orElseThrow(() -> changed(file));
                }
            }
            GamePlace place = block.place(game);
            ByteBuffer bytes = ByteBuffer.allocate(place.length());
            while (bytes.hasRemaining()) {
                if (channel.read(bytes, place.offset() + bytes.position()) < 0) {
                    throw changed(file);
                }
            }
            return place.entry(file.toString(), bytes.array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a reader of the games that follow those of a file's first blocks. */
    static PgnReader after(Path file, List<IndexBlock> blocks) throws IOException {
        return blocks.isEmpty() ? PgnReader.open(file) : after(file, Files.newInputStream(file), blocks);
    }

    /** As {@link #after(Path, List)}, from a stream of the whole file. */
    static PgnReader after(Path file, InputStream bytes, List<IndexBlock> blocks) throws IOException {
        if (blocks.isEmpty()) {
            return PgnReader.from(bytes, file.toString());
        }
        IndexBlock last = blocks.get(blocks.size() - 1);
        return after(file, bytes, last.place(last.games() - 1));
    }

    /** The game is read again and dropped, so that the text between it and the next is seen as a whole reading sees it. */
    private static PgnReader after(Path file, InputStream bytes, GamePlace game) throws IOException {
        PgnReader reader = game.reader(file.toString(), bytes);
        try {
            reader.next();
            return reader;
        } catch (IOException e) {
            reader.close();
            throw e;
        }
    }

    static IOException changed(Path file) {
        return new IOException(file + " changed while it was being read");
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
