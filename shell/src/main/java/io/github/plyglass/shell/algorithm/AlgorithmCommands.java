package io.github.plyglass.shell.algorithm;

import io.github.plyglass.chess.Position;
import io.github.plyglass.search.MinimaxCheck;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.FileKind;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands under the heading "Your own algorithm". */
public final class AlgorithmCommands {
    private static final String GROUP = "Your own algorithm";
    private static final List<String> CHECK_LIMITS = List.of("depth", "nodes", "movetime");
    private static final List<String> LESSON_ACTIONS = List.of("start", "check");

    private AlgorithmCommands() {}

    public static void register(AlgorithmSession algorithms, CommandTable table) {
        table.add(GROUP, "algorithm")
                .parameters("[FILE [class NAME] | lesson N | builtin]")
                .summary("Search with your own Java class, or show which algorithm searches")
                .help("""
                        The file is a `.java`, `.class` or `.jar` file with a class that implements `SearchAlgorithm` or \
                        extends a lesson. A `.java` file needs a JDK. The code runs with all your rights, so load only \
                        what you trust.

                        From then on `go`, `tree`, `debug`, `why` and `uci` use it, and it is the first player of a \
                        `match`. Load it again after an edit. `lesson N` loads that lesson's solution, and `builtin` goes \
                        back to the built-in search with the settings that it had.
                        """)
                .example("algorithm builtin")
                .completer((session, before, typed) -> before.isEmpty()
                        ? Stream.concat(
                                        Stream.of("builtin", "lesson"),
                                        Completer.files().complete(session, before, typed).stream())
                                .toList()
                        : List.of())
                .runs(algorithms, AlgorithmCommands::algorithm);
        table.add(GROUP, "check")
                .parameters("[depth N] [nodes N] [movetime TIME]")
                .summary("Compare your algorithm with plain minimax, and debug the first difference")
                .help("""
                        Searches the current position and 40 small ones, one ply deeper each time. Minimax uses your \
                        algorithm's own evaluation. A difference is shrunk to a small position, which is set up in place \
                        of the current game, and the debugger opens at the first wrong node.

                        `depth` is the greatest depth. A position is dropped once a search of it takes more than `nodes`, \
                        and `movetime` is for the whole check. With no limit, it is `depth 5 nodes 5000`. A difference is \
                        no error: a script reads `$agrees`.
                        """)
                .example("algorithm lesson 4\ncheck depth 2")
                .completer(Completer.words(CHECK_LIMITS.toArray(String[]::new)))
                .runs(algorithms, AlgorithmCommands::check);
        table.add(GROUP, "lesson")
                .parameters("[N start|check [FILE|FOLDER] [timeout TIME]]")
                .summary("Write a lesson's starter file, or check your version of it")
                .help("""
                        Lessons 2 to 10 have an exercise. `start` writes a Java file with the lesson's idea left out, and \
                        never replaces a file. `check` loads the file, and compares it with minimax and with the solution. \
                        It fails unless your version passes, and opens the debugger at the first wrong or wasted node.

                        Given a folder, `check` grades each `.java` file and each subfolder in it, and prints one table. \
                        A version fails if its check takes more than a minute, or than `timeout`.
                        """)
                .example("lesson")
                .completer((session, before, typed) -> switch (before.size()) {
                    case 0 ->
                        Exercise.ALL.stream()
                                .map(exercise -> String.valueOf(exercise.number()))
                                .toList();
                    case 1 -> LESSON_ACTIONS;
                    default -> Completer.files().complete(session, before, typed);
                })
                .writes()
                .runs(algorithms, AlgorithmCommands::lesson);
    }

    private static Result algorithm(AlgorithmSession algorithms, Session session, Arguments arguments) {
        Result notice = Result.none();
        if (arguments.accept("builtin")) {
            arguments.end();
            algorithms.useBuiltIn();
        } else if (arguments.hasNext()) {
            boolean isOwnCode = !arguments.peek().equals("lesson");
            LoadedAlgorithm loaded = LoadedAlgorithm.read(arguments);
            arguments.end();
            algorithms.use(loaded);
            if (isOwnCode) {
                notice = Result.ofText(page -> page.note("Its code runs with all your rights, as any program does."));
            }
        }
        String name = session.searcher().name();
        return Result.of(
                        "algorithm " + name,
                        "name",
                        name,
                        "builtin",
                        session.searchers().usesBuiltIn())
                .and(notice);
    }

    private static Result check(AlgorithmSession algorithms, Session session, Arguments arguments)
            throws InterruptedException {
        LimitsReader reader = new LimitsReader(session);
        while (arguments.hasNext()) {
            if (!CHECK_LIMITS.contains(arguments.peek().replaceFirst("^--", "")) || !reader.read(arguments)) {
                throw arguments.unexpected(CHECK_LIMITS);
            }
        }
        LoadedAlgorithm algorithm = algorithms
                .loaded()
                .orElseThrow(() -> new CommandException(
                        "no algorithm is loaded; try 'algorithm Mine.java' or 'algorithm lesson 4'"));
        List<Position> positions = new ArrayList<>(MinimaxCheck.standardPositions());
        positions.add(0, session.position());
        algorithms.idleSearcher();
        CheckReport report =
                CheckReport.run(algorithm.name(), algorithms.configured(algorithm), positions, reader.limits());
        return report.and(report.openDebugger(algorithms.debugging(), session));
    }

    private static Result lesson(AlgorithmSession algorithms, Session session, Arguments arguments)
            throws IOException, InterruptedException {
        if (!arguments.hasNext()) {
            List<List<String>> rows = Exercise.ALL.stream()
                    .map(exercise -> List.of(
                            String.valueOf(exercise.number()),
                            exercise.starterFile().toString(),
                            exercise.task()))
                    .toList();
            return Result.ofText(page -> page.table("rll", rows)
                            .note("'lesson 4 start' writes a starter file, and 'lesson 4 check' checks it."))
                    .and(Result.ofFields(
                            "lessons",
                            Exercise.ALL.stream().map(Exercise::number).toList()));
        }
        Exercise exercise = Exercise.read(arguments);
        boolean starts = arguments.choice("what to do", LESSON_ACTIONS).equals("start");
        Optional<Duration> timeout = arguments.option("timeout").map(value -> value.duration("a time"));
        Path file = arguments.hasNext() ? arguments.path("a Java file") : exercise.starterFile();
        arguments.end();
        if (!starts) {
            TimeLimit limit = new TimeLimit(timeout.orElse(Duration.ofMinutes(1)));
            return Files.isDirectory(file)
                    ? Submissions.check(exercise, file, limit)
                    : grade(algorithms, session, exercise, file, limit);
        }
        arguments.output(file).write(FileKind.JAVA, to -> Files.writeString(to, exercise.starter()));
        String next =
                "lesson " + exercise.number() + " check" + (file.equals(exercise.starterFile()) ? "" : " " + file);
        return Result.of(
                "Wrote " + file + ". Edit it to " + exercise.task() + ", then type '" + next + "'.",
                "file",
                file.toString());
    }

    private static Result grade(
            AlgorithmSession algorithms, Session session, Exercise exercise, Path file, TimeLimit limit)
            throws IOException, InterruptedException {
        Grade grade;
        try {
            LoadedAlgorithm student = limit.run(() -> LoadedAlgorithm.load(file, Optional.empty()));
            algorithms.use(student);
            Grader grader = new Grader(exercise);
            grade = limit.run(() -> grader.grade(student));
        } catch (InterruptedException e) {
            // Ctrl-C names the line of an endless loop.
            throw e.getCause() instanceof CommandException loop ? loop : CommandException.interrupted();
        }
        if (grade.failure().isPresent()) {
            throw new CommandException("lesson " + exercise.number() + " is not passed yet: "
                            + grade.failure().get().summary())
                    .after(grade.and(grade.openDebugger(algorithms.debugging(), session)));
        }
        return grade.and(Result.of("Lesson " + exercise.number() + " is passed."));
    }
}
