package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PolyglotBook;
import io.github.plyglass.impl.platform.Backports;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A Polyglot book: big-endian entries of a key (8 bytes), a move (2), a weight (2) and learning (4), sorted by key. */
final class BookFile implements PolyglotBook {
    private static final int ENTRY_BYTES = 16;
    private static final int LARGEST_READ = 16 << 20;
    private static final int SEGMENT_BYTES = 1 << 30;
    private static final int ORDER_SAMPLES = 1024;
    private static final String[] PROMOTIONS = {"", "n", "b", "r", "q", "?", "?", "?"};

    private record BookEntry(Move move, int weight, int learn) implements Entry {
        @Override
        public String toString() {
            return move + " (weight " + weight + ")";
        }
    }

    private final String name;
    private final List<ByteBuffer> segments;
    private final long size;

    private BookFile(String name, List<ByteBuffer> segments) {
        this.name = name;
        this.segments = segments;
        this.size = segments.stream().mapToLong(ByteBuffer::limit).sum() / ENTRY_BYTES;
    }

    static BookFile open(Path file) {
        try {
            long bytes = Files.size(file);
            if (bytes % ENTRY_BYTES != 0) {
                throw new FormatException(file + " is not a Polyglot book, or is cut short: its " + bytes
                        + " bytes are no whole number of 16-byte entries");
            }
            BookFile book =
                    new BookFile(file.toString(), bytes <= LARGEST_READ ? read(file, (int) bytes) : map(file, bytes));
            if (!book.looksSorted()) {
                throw new FormatException(file + " is not a Polyglot book: its keys are not in order");
            }
            return book;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<ByteBuffer> read(Path file, int bytes) throws IOException {
        try (var in = Files.newInputStream(file)) {
            return List.of(ByteBuffer.wrap(Backports.readNBytes(in, bytes)));
        }
    }

    private static List<ByteBuffer> map(Path file, long bytes) throws IOException {
        List<ByteBuffer> segments = new ArrayList<>();
        try (FileChannel channel = FileChannel.open(file)) {
            for (long start = 0; start < bytes; start += SEGMENT_BYTES) {
                segments.add(channel.map(FileChannel.MapMode.READ_ONLY, start, Math.min(SEGMENT_BYTES, bytes - start)));
            }
        }
        return segments;
    }

    /** A sample tells a book from any other file, without reading gigabytes. */
    private boolean looksSorted() {
        long step = Math.max(1, size / ORDER_SAMPLES);
        for (long index = step; index < size; index += step) {
            if (Long.compareUnsigned(key(index - step), key(index)) > 0) {
                return false;
            }
        }
        return true;
    }

    private long key(long index) {
        return longAt(index * ENTRY_BYTES);
    }

    private long longAt(long offset) {
        return segments.get((int) (offset / SEGMENT_BYTES)).getLong((int) (offset % SEGMENT_BYTES));
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public List<Entry> entries(Position position) {
        long key = position.polyglotKey();
        List<Entry> entries = new ArrayList<>();
        for (long index = firstAtLeast(key); index < size && key(index) == key; index++) {
            long data = longAt(index * ENTRY_BYTES + Long.BYTES);
            decode(position, (int) (data >>> 48))
                    .ifPresent(move -> entries.add(new BookEntry(move, (int) (data >>> 32) & 0xFFFF, (int) data)));
        }
        entries.sort(Comparator.comparingInt(Entry::weight).reversed());
        return List.copyOf(entries);
    }

    private long firstAtLeast(long key) {
        long low = 0;
        long high = size;
        while (low < high) {
            long middle = (low + high) >>> 1;
            if (Long.compareUnsigned(key(middle), key) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Castling is stored king-takes-rook. A move that is not legal belongs to another position with the same key. */
    private static Optional<Move> decode(Position position, int code) {
        String uci = Square.of(code >>> 6 & 63).toString() + Square.of(code & 63) + PROMOTIONS[code >>> 12 & 7];
        try {
            return Optional.of(position.parseUci(uci));
        } catch (NotationException e) {
            return Optional.empty();
        }
    }

    @Override
    public Optional<Move> choose(Position position, long seed) {
        List<Entry> entries = entries(position);
        long total = entries.stream().mapToLong(Entry::weight).sum();
        long ticket = total == 0 ? 0 : Long.remainderUnsigned(mix(mix(seed) ^ position.polyglotKey()), total);
        for (Entry entry : entries) {
            ticket -= entry.weight();
            if (ticket < 0) {
                return Optional.of(entry.move());
            }
        }
        return Optional.empty();
    }

    /** One step of SplitMix64, written out so that a seed means the same on every JDK. */
    private static long mix(long value) {
        long bits = value + 0x9E3779B97F4A7C15L;
        bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }

    @Override
    public String toString() {
        return "Polyglot book " + name + " (" + size + (size == 1 ? " entry)" : " entries)");
    }
}
