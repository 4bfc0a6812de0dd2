package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.FormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a table of opening names, whose header names its columns and has tabs between them. */
final class OpeningTable {
    private static final int MAX_LINE_BYTES = 1 << 16;
    private static final Pattern MOVE = Pattern.compile("(?:\\d+\\.+)?(\\S*)");
    private static final List<String> RESULTS = List.of("*", "1-0", "0-1", "1/2-1/2");

    private final String origin;
    private final List<OpeningList.Entry> entries = new ArrayList<>();
    private List<String> header = List.of();

    private OpeningTable(String origin) {
        this.origin = origin;
    }

    static List<OpeningList.Entry> read(InputStream bytes, String origin) throws IOException {
        OpeningTable table = new OpeningTable(origin);
        TextLines lines = new TextLines(new TextSource(bytes, null), MAX_LINE_BYTES, "a line is limited to 64 KiB");
        for (Optional<String> row = lines.nextOf(origin); row.isPresent(); row = lines.nextOf(origin)) {
            table.readRow(row.get(), lines.line());
        }
        if (table.header.isEmpty()) {
            throw new FormatException(
                    origin + ": found no header with the columns eco, name and pgn, separated by tabs."
                            + " A list in PGN needs a name that ends in .pgn");
        }
        return table.entries;
    }

    private void readRow(String row, long line) {
        if (row.trim().isEmpty() || row.startsWith("#") || row.startsWith("```")) {
            return;
        }
        List<String> cells = Arrays.asList(row.split("\t", -1));
        List<String> titles = cells.stream()
                .map(cell -> unquote(cell).toLowerCase(Locale.ROOT))
                .collect(Collectors.toList());
        if (titles.contains("name") && titles.contains("pgn")) {
            header = titles;
        } else if (!header.isEmpty()) {
            String name = cell(cells, "name");
            List<Move> moves = moves(cells, line);
            if (name.isEmpty() || moves.isEmpty()) {
                throw Faults.at(
                        origin,
                        line,
                        1,
                        row,
                        "this row has no " + (name.isEmpty() ? "name" : "moves") + "; columns are separated by tabs",
                        null);
            }
            entries.add(OpeningList.Entry.of(cell(cells, "eco"), name, moves));
        }
    }

    private String cell(List<String> cells, String title) {
        int index = header.indexOf(title);
        return index < 0 || index >= cells.size() ? "" : unquote(cells.get(index));
    }

    /** Spreadsheets put quotes round a cell that holds a comma or a quote, and double the quotes inside it. */
    private static String unquote(String cell) {
        String text = cell.replace('\u00a0', ' ').trim();
        return text.length() > 1 && text.startsWith("\"") && text.endsWith("\"")
                ? text.substring(1, text.length() - 1).replace("\"\"", "\"").trim()
                : text;
    }

    private List<Move> moves(List<String> cells, long line) {
        List<Move> moves = new ArrayList<>();
        Position position = Position.start();
        String text = cell(cells, "pgn");
        for (Matcher words = MOVE.matcher(text); words.find(); ) {
            String word = words.group(1);
            if (word.isEmpty() || RESULTS.contains(word)) {
                continue;
            }
            try {
                Move move = position.parseMove(word);
                moves.add(move);
                position = position.play(move);
            } catch (NotationException e) {
                int column = String.join("\t", cells).lastIndexOf(text) + words.start(1) + 1;
                throw Faults.at(origin, line, column, word, String.valueOf(e.getMessage()), e);
            }
        }
        return moves;
    }
}
