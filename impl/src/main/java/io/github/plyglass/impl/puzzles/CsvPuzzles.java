package io.github.plyglass.impl.puzzles;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.TextReader;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lichess's table of puzzles. */
final class CsvPuzzles implements PuzzleFormat {
    private static final List<String> COLUMNS = List.of(
            "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags".split(","));

    /** The facts whose columns have other names. */
    private static final Map<String, String> FACTS =
            Map.of("Rating", StoredPuzzle.RATING, "Themes", StoredPuzzle.THEMES, "GameUrl", StoredPuzzle.SOURCE);

    private static final Pattern FORMULA = Pattern.compile("[=+@]|-(?!\\d+$)");
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");
    private static final Pattern DELIMITER = Pattern.compile("[,;\t|]");
    private static final Pattern PIECES = Pattern.compile("(?:/\\w{1,8}){7}");

    @Override
    public void write(Iterable<Puzzle> puzzles, Appendable out) throws IOException {
        out.append(String.join(",", COLUMNS)).append('\n');
        for (Puzzle puzzle : puzzles) {
            Map<String, String> facts = StoredPuzzle.allFacts(puzzle);
            facts.put("FEN", puzzle.game().initialPosition().fen());
            facts.put("Moves", moves(puzzle));
            facts.putIfAbsent("RatingDeviation", Integer.toString(PuzzleRating.DEVIATION));
            facts.putIfAbsent("Popularity", "0");
            facts.putIfAbsent("NbPlays", "0");
            GameNames.address(puzzle.source()).ifPresent(address -> facts.put(StoredPuzzle.SOURCE, address));
            out.append(COLUMNS.stream()
                    .map(column -> cell(facts.getOrDefault(FACTS.getOrDefault(column, column), "")))
                    .collect(Collectors.joining(",", "", "\n")));
        }
    }

    private static String moves(Puzzle puzzle) {
        Move error = puzzle.game()
                .lastMove()
                .orElseThrow(() -> new IllegalArgumentException("a puzzle in CSV begins with the opponent's error, and "
                        + puzzle.id() + " has none; write PGN or EPD"));
        StringJoiner moves =
                new StringJoiner(" ").add(puzzle.game().initialPosition().uci(error));
        Position position = puzzle.position();
        for (Move move : puzzle.solution()) {
            moves.add(position.uci(move));
            position = position.play(move);
        }
        return moves.toString();
    }

    /** An apostrophe keeps a spreadsheet from running a text as a formula. */
    private static String cell(String value) {
        String text = (FORMULA.matcher(value).lookingAt() ? "'" : "")
                + CONTROL.matcher(value).replaceAll(" ");
        return text.indexOf(',') < 0 && text.indexOf('"') < 0 ? text : '"' + text.replace("\"", "\"\"") + '"';
    }

    @Override
    public PuzzleReader reader(InputStream bytes, String name) {
        return new Rows(TextReader.from(bytes), name);
    }

    private static final class Rows implements PuzzleReader {
        private final TextReader lines;
        private final String name;
        private char delimiter = ',';

        /** Empty until the header or the first row has been read. */
        private List<String> columns = List.of();

        private boolean hasTitle;

        Rows(TextReader lines, String name) {
            this.lines = lines;
            this.name = name;
        }

        @Override
        public Optional<Puzzle> next() throws IOException {
            try {
                for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
                    if (isRow(line.get())) {
                        return Optional.of(puzzle(cells(line.get())));
                    }
                }
                if (hasTitle && columns.isEmpty()) {
                    hasTitle = false;
                    throw new IllegalArgumentException("found no header with the columns FEN and Moves, and no puzzle");
                }
                return Optional.empty();
            } catch (IllegalArgumentException e) {
                throw PuzzleFormat.fault(name, lines.line(), e);
            }
        }

        /** Passes over empty rows, any title, and headers, of which files that were joined have several. */
        private boolean isRow(String line) {
            if (line.chars().noneMatch(Character::isLetterOrDigit)) {
                return false;
            }
            boolean hasPosition = PIECES.matcher(line).find();
            if (hasPosition && !columns.isEmpty()) {
                return true;
            }
            Matcher first = DELIMITER.matcher(line);
            delimiter = columns.isEmpty() && first.find() ? first.group().charAt(0) : delimiter;
            List<String> cells = cells(line);
            if (hasPosition) {
                columns = PIECES.matcher(cells.get(0)).find() ? List.of("FEN", "Moves", "Rating", "Themes") : COLUMNS;
                return true;
            }
            cells.replaceAll(cell -> COLUMNS.stream()
                    .filter(cell.replaceAll("[\\h_]", "")::equalsIgnoreCase)
                    .findFirst()
                    .orElse(""));
            if (cells.containsAll(List.of("FEN", "Moves"))) {
                columns = cells;
                return false;
            }
            hasTitle = true;
            return !columns.isEmpty();
        }

        private List<String> cells(String line) {
            List<String> cells = new ArrayList<>();
            StringBuilder cell = new StringBuilder();
            boolean quoted = false;
            for (int i = 0; i <= line.length(); i++) {
                if (i == line.length() || (line.charAt(i) == delimiter && !quoted)) {
                    cells.add(cell.toString().replace('\u00a0', ' ').strip());
                    cell.setLength(0);
                } else if (line.charAt(i) != '"') {
                    cell.append(line.charAt(i));
                } else if (quoted && line.startsWith("\"\"", i)) {
                    cell.append(line.charAt(i++));
                } else {
                    quoted = !quoted;
                }
            }
            return cells;
        }

        private Puzzle puzzle(List<String> cells) {
            Map<String, String> facts = new LinkedHashMap<>();
            for (int i = 0; i < Math.min(cells.size(), columns.size()); i++) {
                String cell = cells.get(i);
                facts.put(
                        FACTS.getOrDefault(columns.get(i), columns.get(i)),
                        cell.startsWith("'") ? cell.replaceFirst("^'(?=[=+@-])", "") : cell);
            }
            facts.remove("");
            String fen = facts.remove("FEN");
            String moves = facts.remove("Moves");
            if (fen == null || moves == null || moves.isEmpty()) {
                throw new IllegalArgumentException(
                        "expected a FEN and moves, with '" + delimiter + "' between columns");
            }
            Game start = Game.from(Position.readFen(fen).position());
            List<Move> all = start.playAll(moves).moves();
            if (all.size() % 2 != 0) {
                throw new IllegalArgumentException(
                        "expected an even number of moves: the opponent's error, and then the solution");
            }
            return StoredPuzzle.of(start.play(all.get(0)), all.subList(1, all.size()), facts);
        }

        @Override
        public void close() throws IOException {
            lines.close();
        }
    }
}
