package io.github.plyglass.shell.command;

import io.github.plyglass.format.Epd;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.format.TextReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The kinds of file that the shell writes. The kind of a file that exists is told by what it holds, never by its name. */
public enum FileKind {
    TREE("a saved tree", "PLYGTREE"),
    TREE_JSON("a tree as JSON", "\\{\\s*\"format\":\\s*\"plyglass-tree\""),
    GRAPH("a Graphviz graph", "digraph "),
    PAGE("a web page", "(?i)<(!doctype html|html)"),
    PICTURE("an SVG picture", "(<\\?xml[^>]*>\\s*)?<svg"),
    PUZZLES("a table of puzzles", "PuzzleId,"),
    JAVA("Java source", "(?sm).*^import io\\.github\\.plyglass"),
    BOOK("a Polyglot book", ""),
    EPD("a file of positions", ""),
    PGN("a file of games", ""),
    BLANK("an empty file", ""),
    OTHER("some other kind of file", "");

    private static final int HEAD = 4096;
    private static final int BOOK_ENTRY = 16;
    private static final int GAMES_TRIED = 20;

    private final String description;

    /** A pattern for how such a file begins; empty if that does not tell. */
    private final String start;

    FileKind(String description, String start) {
        this.description = description;
        this.start = start;
    }

    String description() {
        return description;
    }

    /** Tells whether such a file may hold a user's work, so that it matters what it is replaced with. */
    boolean holdsRecords() {
        return this == PGN || this == EPD || this == PUZZLES || this == JAVA;
    }

    /** Returns what a file's name promises, if that is not this kind of file. */
    Optional<String> contradictedBy(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        String extension = name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
        FileKind named = switch (extension) {
            case "pgn" -> PGN;
            case "epd", "fen" -> EPD;
            case "svg" -> PICTURE;
            case "html", "htm" -> PAGE;
            case "dot", "gv" -> GRAPH;
            case "java" -> JAVA;
            case "json", "csv" -> this == PGN || this == EPD || this == PICTURE ? OTHER : this;
            case "png", "jpg", "jpeg", "gif", "webp", "pdf", "doc", "docx", "xlsx", "cbh", "cbv", "si4" -> OTHER;
            default -> this;
        };
        return named == this
                ? Optional.empty()
                : Optional.of(named == OTHER ? "a ." + extension + " file" : named.description);
    }

    static FileKind of(Path file) throws IOException {
        String text;
        try {
            text = firstLines(file);
        } catch (FormatException e) {
            // A line too long to read, which only games on one line, or binary data, have.
            text = "?";
        }
        for (FileKind kind : values()) {
            if (!kind.start.isEmpty()
                    && Pattern.compile(kind.start).matcher(text).lookingAt()) {
                return kind;
            }
        }
        if (text.isEmpty()) {
            return BLANK;
        } else if (text.lines().anyMatch(FileKind::isPosition) && !text.startsWith("[")) {
            return EPD;
        }
        try (PgnReader reader = PgnReader.open(file)) {
            return reader.stream().limit(GAMES_TRIED).anyMatch(FileKind::isGame) ? PGN : isBook(file) ? BOOK : OTHER;
        }
    }

    private static String firstLines(Path file) throws IOException {
        StringBuilder text = new StringBuilder();
        try (TextReader reader = TextReader.from(Files.newInputStream(file))) {
            for (Optional<String> line = reader.next();
                    line.isPresent();
                    line = text.length() < HEAD ? reader.next() : Optional.empty()) {
                text.append(line.get().isBlank() ? "" : line.get().strip() + "\n");
            }
        }
        return text.substring(0, Math.min(HEAD, text.length()));
    }

    private static boolean isPosition(String line) {
        try {
            Epd.parse(line);
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private static boolean isGame(PgnEntry entry) {
        try {
            return !entry.tags().isEmpty() || !entry.moves().isEmpty();
        } catch (FormatException e) {
            return false;
        }
    }

    /** A book has no signature, but its entries are sorted by key, and unlike text it has zero bytes. */
    private static boolean isBook(Path file) throws IOException {
        ByteBuffer head;
        try (InputStream in = Files.newInputStream(file)) {
            head = ByteBuffer.wrap(in.readNBytes(HEAD));
        }
        boolean sorted = Files.size(file) % BOOK_ENTRY == 0;
        for (int at = BOOK_ENTRY; sorted && at < head.limit(); at += BOOK_ENTRY) {
            sorted = Long.compareUnsigned(head.getLong(at - BOOK_ENTRY), head.getLong(at)) <= 0;
        }
        return sorted && head.get(Long.BYTES + 4) == 0;
    }
}
