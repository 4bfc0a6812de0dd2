package io.github.plyglass.impl.games;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.games.CollectionListener;
import io.github.plyglass.games.GameIndex;
import io.github.plyglass.impl.format.Batches;
import io.github.plyglass.impl.format.GamePlace;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.impl.io.OrderedWork;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** Writes the index of a PGN file, and keeps the blocks of an earlier one that still hold. */
final class Indexer {
    private record Report(
            @Override Path file,
            @Override long games,
            @Override long addedGames,
            @Override long badGames) implements GameIndex {}

    private record Batch(List<IndexedGame> games, List<FormatException> faults) {}

    private final Path pgn;
    private final CollectionListener listener;
    private long games;
    private long badGames;

    private Indexer(Path pgn, CollectionListener listener) {
        this.pgn = pgn;
        this.listener = listener;
    }

    static GameIndex update(Path pgn, CollectionListener listener) throws IOException {
        requirePlain(pgn);
        Path file = IndexFile.of(pgn);
        if (Files.isRegularFile(file) && !IndexFile.isIndex(file)) {
            throw new FileAlreadyExistsException(
                    file.toString(), null, "is no index, or is damaged at its start; delete or rename it");
        }
        FileStamp stamp = FileStamp.of(pgn);
        IndexFile old = Files.isRegularFile(file) ? IndexFile.read(file) : null;
        old = old != null && old.describesStartOf(pgn, stamp) ? old : null;
        Indexer before = new Indexer(pgn, listener);
        if (old != null) {
            old.blocks().forEach(before::count);
            if (old.pgn().holdsFor(stamp)) {
                return new Report(file, before.games, 0, before.badGames);
            }
        }
        Indexer indexer = new Indexer(pgn, listener);
        boolean whole = old != null && old.pgn().size() == stamp.size();
        indexer.write(file, stamp, old == null ? List.of() : old.blocksFor(stamp.size()), whole);
        return new Report(file, indexer.games, Math.max(0, indexer.games - before.games), indexer.badGames);
    }

    private static void requirePlain(Path pgn) throws IOException {
        if (!Files.isRegularFile(pgn)) {
            PgnReader.open(pgn).close();
            throw new IllegalArgumentException(pgn + " is a pipe or a device, which cannot have an index");
        }
        try (InputStream in = Files.newInputStream(pgn)) {
            if (!GamePlace.countsBytesOf(in)) {
                throw new IllegalArgumentException(
                        pgn + " is packed or in UTF-16; convert it to a plain .pgn file, and index that");
            }
        }
    }

    private void count(IndexBlock block) {
        badGames += block.badGames().cardinality();
        games += block.games() - block.badGames().cardinality();
    }

    private void write(Path file, FileStamp stamp, List<IndexBlock> kept, boolean whole) throws IOException {
        try (AtomicFile out = AtomicFile.create(file)) {
            IndexFile.Writer writer = new IndexFile.Writer(out.stream());
            for (IndexBlock block : kept) {
                count(block);
                writer.write(block.bytes());
            }
            writer.finish(stamp, whole ? FileStamp.checksum(pgn, stamp.size()) : addGamesAfter(kept, writer));
            if (!stamp.looksLike(FileStamp.of(pgn))) {
                throw IndexedText.changed(pgn);
            } else if (games == 0 && badGames > 0) {
                throw new FormatException(pgn + " has no game that can be read");
            }
            out.commit();
        }
        shareAsTheGamesAre(file);
    }

    /** The index tells who played what, so those who may not read the games may not read it. */
    private void shareAsTheGamesAre(Path file) throws IOException {
        PosixFileAttributeView index = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        if (index != null && Files.getFileAttributeView(pgn, PosixFileAttributeView.class) != null) {
            Set<PosixFilePermission> allowed = new HashSet<>(Files.getPosixFilePermissions(pgn));
            allowed.addAll(Set.of(PosixFilePermission.OWNER_READ, PosixFilePermission.OWNER_WRITE));
            Set<PosixFilePermission> permissions =
                    new HashSet<>(index.readAttributes().permissions());
            if (permissions.retainAll(allowed)) {
                index.setPermissions(permissions);
            }
        }
    }

    /** Returns the PGN file's checksum. It comes from the same reading, since a large file does not stay in the cache. */
    private int addGamesAfter(List<IndexBlock> kept, IndexFile.Writer writer) throws IOException {
        CRC32 crc = new CRC32();
        try (InputStream bytes =
                        new CheckedInputStream(new BufferedInputStream(Files.newInputStream(pgn), 1 << 16), crc);
                PgnReader reader = IndexedText.after(pgn, bytes, kept)) {
            addGames(reader, writer);
        }
        return (int) crc.getValue();
    }

    private void addGames(PgnReader reader, IndexFile.Writer writer) throws IOException {
        BlockWriter block = new BlockWriter();
        TextRows rows = new TextRows();
        int threads = Runtime.getRuntime().availableProcessors();
        try (OrderedWork<Batch> work =
                new OrderedWork<>(new Batches<>(reader, entries -> rows.lend(row -> read(entries, row))), threads)) {
            for (Batch batch = work.next(); batch != null; batch = work.next()) {
                add(batch, block, writer);
            }
        }
        if (!block.isEmpty()) {
            writer.write(block.finish());
        }
    }

    private void add(Batch batch, BlockWriter block, IndexFile.Writer writer) throws IOException {
        for (IndexedGame game : batch.games) {
            if (!block.hasRoomFor(game)) {
                writer.write(block.finish());
            }
            block.add(game);
        }
        games += batch.games.size() - batch.faults.size();
        badGames += batch.faults.size();
        batch.faults.forEach(listener::onBadGame);
        GamePlace last = batch.games.get(batch.games.size() - 1).place;
        listener.onProgress(last.number(), last.offset() + last.length());
    }

    private static Batch read(List<PgnEntry> entries, TextRow row) {
        Batch batch = new Batch(new ArrayList<>(entries.size()), new ArrayList<>());
        for (PgnEntry entry : entries) {
            try {
                batch.games.add(new IndexedGame(row.at(entry)));
            } catch (FormatException e) {
                batch.games.add(new IndexedGame(entry));
                batch.faults.add(e);
            }
        }
        return batch;
    }
}
