package io.github.plyglass.impl.puzzles;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.puzzles.Puzzle;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A puzzle, with all else that is known of it as text. Every format stores those facts under its own names.
 *
 * @param facts the tags, and what there is of {@link #ID}, {@link #RATING}, {@link #THEMES}, {@link #SOURCE} and {@link #PLAYED}
 */
record StoredPuzzle(@Override Game game, @Override List<Move> solution, Map<String, String> facts) implements Puzzle {
    static final String ID = "PuzzleId";
    static final String RATING = "PuzzleRating";
    static final String THEMES = "PuzzleThemes";
    static final String SOURCE = "PuzzleSource";
    static final String PLAYED = "PuzzlePlayed";

    /** The FEN before the error, and then the error, for formats that begin at the solver's turn. */
    static final String ERROR = "PuzzleError";

    private static final int ID_LENGTH = 8;
    private static final Pattern NO_DIGIT = Pattern.compile("\\D");
    private static final Pattern BETWEEN_THEMES = Pattern.compile("[\\h,]+");

    /** A spreadsheet may add decimal places, or set off the thousands. */
    private static final Pattern WHOLE_NUMBER = Pattern.compile("(\\d{1,3}|\\d[,.\\h]?\\d{3})(?:[.,]00?)?");

    /** Checks the parts, and keeps only the last move of the game and the facts that say something. */
    static StoredPuzzle of(Game game, List<Move> solution, Map<String, String> facts) {
        if (solution.size() % 2 == 0) {
            throw new IllegalArgumentException(
                    solution.isEmpty() ? "the puzzle has no solution" : "the solution must end with the solver's move");
        }
        Game start = game.plies() < 2
                ? game
                : Game.from(game.undo().position()).play(game.lastMove().orElseThrow());
        start.playAll(solution);
        Map<String, String> known = new LinkedHashMap<>(facts);
        known.values().removeIf(GameNames::isUnknown);
        known.computeIfPresent(RATING, (name, text) -> checkedRating(text));
        known.computeIfPresent(
                PLAYED, (name, text) -> start.position().san(start.position().parseMove(text)));
        return new StoredPuzzle(start, List.copyOf(solution), Collections.unmodifiableMap(known));
    }

    private static String checkedRating(String text) {
        Matcher number = WHOLE_NUMBER.matcher(text.strip());
        if (!number.matches()) {
            throw new IllegalArgumentException("a rating is a whole number such as 1500, not '" + text + "'");
        }
        return NO_DIGIT.matcher(number.group(1)).replaceAll("");
    }

    /** Returns all the facts of a puzzle that begins at the solver's turn, for {@link #fromSolversTurn} to read. */
    static Map<String, String> allFacts(Puzzle puzzle) {
        Map<String, String> facts = new LinkedHashMap<>(puzzle.tags());
        facts.put(ID, puzzle.id());
        // An estimate takes a thousand times as long as the writing, and whoever reads the puzzle gets the same one.
        if (!(puzzle instanceof StoredPuzzle stored) || stored.facts.containsKey(RATING)) {
            facts.put(RATING, Integer.toString(puzzle.rating()));
        }
        facts.put(THEMES, String.join(" ", puzzle.themes()));
        facts.put(SOURCE, puzzle.source());
        puzzle.playedInGame()
                .ifPresent(move -> facts.put(PLAYED, puzzle.position().san(move)));
        Position before = puzzle.game().initialPosition();
        puzzle.game().lastMove().ifPresent(error -> facts.put(ERROR, before.fen() + " " + before.san(error)));
        facts.values().removeIf(String::isEmpty);
        return facts;
    }

    /** An error that no longer leads to the position, which someone may have edited, is dropped. */
    static StoredPuzzle fromSolversTurn(Position position, List<Move> line, Map<String, String> facts) {
        Map<String, String> rest = new LinkedHashMap<>(facts);
        String error = Optional.ofNullable(rest.remove(ERROR))
                .orElse("")
                .replace('\u00a0', ' ')
                .strip();
        int space = error.lastIndexOf(' ');
        Game game = Game.from(position);
        if (space > 0) {
            Game whole = Game.from(Position.fromFen(error.substring(0, space), position.isChess960()))
                    .play(error.substring(space + 1));
            game = whole.position().repetitionKey() == position.repetitionKey() ? whole : game;
        }
        return of(game, untilSolversLast(line), rest);
    }

    /** Drops a last move of the opponent's. */
    static List<Move> untilSolversLast(List<Move> line) {
        return line.size() % 2 != 0 || line.isEmpty() ? line : line.subList(0, line.size() - 1);
    }

    /** Fails unless a ply is a turn of the solver's. */
    static void checkTurn(Puzzle puzzle, int ply) {
        if (ply < 0 || ply % 2 != 0 || ply >= puzzle.solution().size()) {
            throw new IllegalArgumentException("the solver's turns are the even plies up to "
                    + (puzzle.solution().size() - 1) + ", not " + ply);
        }
    }

    private Optional<String> fact(String name) {
        return Optional.ofNullable(facts.get(name));
    }

    /** It begins with a letter, so that no spreadsheet takes it for a number. */
    @Override
    public String id() {
        return fact(ID).orElseGet(() -> "p"
                + Long.toString((position().polyglotKey() >>> 1) | (1L << 62), 36)
                        .substring(13 - ID_LENGTH));
    }

    @Override
    public List<String> themes() {
        return fact(THEMES)
                .map(text -> List.of(BETWEEN_THEMES.split(text.strip())))
                .orElseGet(() -> Themes.of(game, solution));
    }

    @Override
    public int rating() {
        return fact(RATING).map(Integer::parseInt).orElseGet(() -> PuzzleRating.of(game, solution));
    }

    @Override
    public String source() {
        return fact(SOURCE).orElseGet(() -> GameNames.describe(facts));
    }

    @Override
    public Map<String, String> tags() {
        Map<String, String> tags = new LinkedHashMap<>(facts);
        tags.keySet().removeAll(List.of(ID, RATING, THEMES, SOURCE, PLAYED));
        return Collections.unmodifiableMap(tags);
    }

    @Override
    public Optional<Move> playedInGame() {
        return fact(PLAYED).map(position()::parseMove);
    }

    @Override
    public List<String> hints(int ply) {
        checkTurn(this, ply);
        return Hints.of(game.playAll(solution.subList(0, ply)), solution.subList(ply, solution.size()));
    }

    @Override
    public String toString() {
        return id() + ": " + position().fen() + ", " + position().sanLine(solution);
    }
}
