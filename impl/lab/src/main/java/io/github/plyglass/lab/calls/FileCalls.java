package io.github.plyglass.lab.calls;

import static io.github.plyglass.lab.calls.Inputs.quoted;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnConverter;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.format.PgnWriter;
import io.github.plyglass.games.BookBuilder;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.games.GameIndex;
import io.github.plyglass.games.Repertoire;
import io.github.plyglass.lab.calls.Call.Peer;
import io.github.plyglass.lab.calls.Inputs.Games;
import io.github.plyglass.lab.games.Question;
import io.github.plyglass.puzzles.Puzzle;
import io.github.plyglass.puzzles.PuzzleProgress;
import io.github.plyglass.puzzles.PuzzleReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** The rows for files and collections of games. */
final class FileCalls {
    private static final String SICILIAN = "e4 c5 Nf3 d6";

    private final Inputs inputs;
    private final List<Call> calls = new ArrayList<>();

    private FileCalls(Inputs inputs) {
        this.inputs = inputs;
    }

    static List<Call> of(Inputs inputs) {
        FileCalls rows = new FileCalls(inputs);
        List.of(Games.HUNDRED, Games.REPEATED).forEach(rows::addReading);
        List.of(Games.HUNDRED, Games.MADE_UP).forEach(rows::addScans);
        List.of(Games.HUNDRED, Games.MADE_UP).forEach(rows::addQuestions);
        List.of(20, 100_000).forEach(rows::addTraining);
        return rows.calls;
    }

    private void addReading(Games size) {
        Path file = inputs.file(size);
        Path out = inputs.output("pgn");
        Peer checking = Programs.command("pgn-extract", "-s", "-r", file);
        calls.add(Call.of(
                        "read-moves",
                        size.label,
                        () -> readEach(file, game -> game.moves().size()))
                .beside(checking));
        calls.add(Call.of(
                        "read-trees",
                        size.label,
                        () -> readEach(file, game -> game.game().end().ply()))
                .beside(checking));
        calls.add(Call.of("convert", size.label, () -> GameCollection.of(file).convert(toPgn(), out))
                .inShell("convert" + quoted(file) + quoted(out))
                .beside(Programs.command("pgn-extract", "-s", "-o" + out, file)));
    }

    /** Reads on one thread. */
    private static long readEach(Path file, ToLongFunction<PgnEntry> work) throws IOException {
        try (PgnReader reader = PgnReader.open(file)) {
            return reader.stream().mapToLong(work).sum();
        }
    }

    private static PgnConverter toPgn() {
        return PgnConverter.toPgn(PgnWriter.standard());
    }

    private void addScans(Games size) {
        Path file = inputs.file(size);
        Path out = inputs.output("pgn");
        Path book = inputs.output("bin");
        Path lines = inputs.file(Games.HUNDRED);
        Peer importing = Programs.scid(file, List::of);
        calls.add(Call.of(
                        "filter",
                        size.label,
                        () -> GameCollection.of(file)
                                .where(GameFilter.all().withMaterial("KRPvKR"))
                                .count())
                .inShell("games" + quoted(file) + "material KRPvKR")
                .beside(importing));
        calls.add(Call.of("index", size.label, () -> GameIndex.update(file))
                .inShell("index" + quoted(file))
                .beside(importing));
        calls.add(Call.of(
                        "unique",
                        size.label,
                        () -> GameCollection.of(file).unique().convert(toPgn(), out))
                .inShell("convert" + quoted(file) + quoted(out) + "--unique")
                .beside(Programs.command("pgn-extract", "-s", "-D", "-o" + out, file)));
        calls.add(Call.of("book", size.label, () -> writeBook(file, book))
                .inShell("convert" + quoted(file) + quoted(book) + "plies 40 min-games 3")
                .beside(Programs.command("polyglot", "make-book", "-pgn", file, "-bin", book, "-max-ply", 40)));
        calls.add(Call.of(
                        "merge",
                        size.label,
                        () -> Repertoire.of(GameCollection.of(file), 10).toPgn())
                .inShell("convert" + quoted(file) + quoted(out) + "--merge plies 10"));
        calls.add(Call.of(
                        "repertoire",
                        size.label,
                        () -> Repertoire.of(GameCollection.of(lines)).compare(GameCollection.of(file), departure -> {}))
                .inShell("repertoire" + quoted(lines) + quoted(file)));
    }

    private static long writeBook(Path games, Path book) throws IOException {
        try (BookBuilder builder = BookBuilder.create()) {
            return builder.add(GameCollection.of(games), 40).write(book, 3);
        }
    }

    private void addQuestions(Games size) {
        String file = quoted(inputs.indexed(size));
        addQuestion(
                size,
                "explore",
                "explore" + file,
                position -> List.of(Question.position(position), Question.explore(position)));
        addQuestion(size, "by-position", "games" + file + "position", position -> List.of(Question.position(position)));
        addQuestion(
                size,
                "by-material",
                "games" + file + "material KRPvKR",
                position -> List.of(Question.material(Position.fromFen("kr6/8/8/8/8/8/P7/KR6 w - -"))));
        addQuestion(size, "by-player", "games" + file + "player Ba", position -> List.of(Question.player("Ba")));
    }

    /** The last of Scid's questions is the one that Plyglass is asked. */
    private void addQuestion(Games size, String name, String command, Function<Position, List<Question>> questions) {
        Callable<List<Question>> asked =
                () -> questions.apply(Game.start().playAll(SICILIAN).position());
        calls.add(Call.prepared(name, size.label + ", indexed", () -> {
                    GameCollection games = GameCollection.of(inputs.indexed(size));
                    Question last =
                            asked.call().stream().reduce((one, next) -> next).orElseThrow();
                    return () -> last.ask().of(games);
                })
                .inShell("move " + SICILIAN, command)
                .beside(Programs.scid(inputs.file(size), asked)));
    }

    /** Training is timed until the first puzzle is on the board. */
    private void addTraining(int count) {
        Path file = inputs.puzzles(count);
        String input = String.format(Locale.ROOT, "%,d puzzles", count);
        calls.add(Call.of("read-csv", input, () -> PuzzleReader.readAll(file)));
        calls.add(Call.of("train", input, () -> choosePuzzles(file))
                .inShell("train" + quoted(file) + "progress" + quoted(inputs.output("progress")) + "; train off"));
    }

    private static List<Puzzle> choosePuzzles(Path file) throws IOException {
        try (PuzzleReader reader = PuzzleReader.open(file)) {
            Iterator<Puzzle> puzzles = Stream.generate(() -> next(reader))
                    .takeWhile(Optional::isPresent)
                    .map(Optional::orElseThrow)
                    .iterator();
            return PuzzleProgress.empty().choose(puzzles, any -> true, 20, LocalDate.EPOCH);
        }
    }

    private static Optional<Puzzle> next(PuzzleReader reader) {
        try {
            return reader.next();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
