package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.impl.platform.Lazy;
import io.github.plyglass.impl.platform.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads lists of opening names: the built-in one, a table, a PGN file, or a folder of those. */
final class OpeningFiles {
    private static final String BUILT_IN_TABLE = "openings.tsv";

    static final Lazy<OpeningNames> BUILT_IN = new Lazy<>(() -> new OpeningList(builtInEntries()));

    private OpeningFiles() {}

    static List<OpeningList.Entry> builtInEntries() {
        try (InputStream bytes = Resources.open("format/" + BUILT_IN_TABLE)) {
            return OpeningTable.read(bytes, BUILT_IN_TABLE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static OpeningNames read(Path path) {
        try {
            List<OpeningList.Entry> entries = new ArrayList<>();
            for (Path file : Files.isDirectory(path) ? listsIn(path) : List.of(path)) {
                entries.addAll(readFile(file));
            }
            return new OpeningList(entries);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Path> listsIn(Path folder) throws IOException {
        List<Path> lists = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[!.]*")) {
            for (Path file : files) {
                if (Files.isRegularFile(file) && (isOfType(file, "tsv") || isOfType(file, "pgn"))) {
                    lists.add(file);
                }
            }
        }
        if (lists.isEmpty()) {
            throw new FormatException(folder + ": the folder has no .tsv or .pgn file");
        }
        Collections.sort(lists);
        return lists;
    }

    private static boolean isOfType(Path file, String extension) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith("." + extension) || name.endsWith("." + extension + ".gz");
    }

    private static List<OpeningList.Entry> readFile(Path file) throws IOException {
        List<OpeningList.Entry> entries;
        try (InputStream bytes = Files.newInputStream(file)) {
            entries =
                    isOfType(file, "pgn") ? readPgn(bytes, file.toString()) : OpeningTable.read(bytes, file.toString());
        }
        if (entries.isEmpty()) {
            throw new FormatException(file + ": the file names no opening");
        }
        return entries;
    }

    private static List<OpeningList.Entry> readPgn(InputStream bytes, String origin) {
        List<OpeningList.Entry> entries = new ArrayList<>();
        for (PgnEntry game : PgnReader.from(bytes, origin)) {
            Map<String, String> tags = game.tags();
            List<Move> moves = game.moves();
            String name = tags.getOrDefault("Opening", "").trim();
            if (moves.isEmpty()) {
                continue;
            } else if (name.isEmpty()) {
                throw Faults.at(origin, game.line(), 1, "", "this game has no Opening tag to name it", null);
            } else if (!game.initialPosition().equals(Position.start()) || moves.contains(Move.NULL)) {
                throw Faults.at(
                        origin,
                        game.line(),
                        1,
                        "",
                        "an opening is played from the starting position, with no null move",
                        null);
            }
            String variation = Stream.of("Variation", "SubVariation")
                    .map(tag -> tags.getOrDefault(tag, "").trim())
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(", "));
            entries.add(OpeningList.Entry.of(
                    tags.getOrDefault("ECO", "").trim(), variation.isEmpty() ? name : name + ": " + variation, moves));
        }
        return entries;
    }
}
