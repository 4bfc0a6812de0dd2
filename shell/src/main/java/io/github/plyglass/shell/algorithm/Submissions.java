package io.github.plyglass.shell.algorithm;

import io.github.plyglass.shell.algorithm.Grade.Failure;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** The grades of a folder, in which each Java file and each subfolder is one student's. */
record Submissions(int lesson, List<Row> rows) implements Result {
    record Row(String name, Optional<Long> nodes, Optional<Failure> failure) {}

    static Submissions check(Exercise exercise, Path folder, TimeLimit limit) throws IOException, InterruptedException {
        List<Path> entries;
        try (Stream<Path> listed = Files.list(folder)) {
            entries = listed.filter(
                            entry -> !isHidden(entry.getFileName()) && (Files.isDirectory(entry) || isJava(entry)))
                    .sorted()
                    .toList();
        }
        if (entries.isEmpty()) {
            throw new CommandException(folder + " holds no .java file and no folder");
        }
        SourceCompiler.requireCompiler(folder);
        Grader grader = new Grader(exercise);
        List<Row> rows = new ArrayList<>();
        // Students leave their println calls in, and a check makes thousands of searches.
        PrintStream out = System.out;
        PrintStream err = System.err;
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        System.setOut(nowhere);
        System.setErr(nowhere);
        try {
            for (Path entry : entries) {
                Grade grade = grade(exercise, grader, entry, limit);
                rows.add(new Row(
                        String.valueOf(entry.getFileName()), grade.nodes().map(Grade.Nodes::own), grade.failure()));
            }
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        return new Submissions(exercise.number(), rows);
    }

    private static Grade grade(Exercise exercise, Grader grader, Path entry, TimeLimit limit)
            throws InterruptedException {
        String cause = "not-loaded";
        try {
            LoadedAlgorithm student = limit.run(() -> LoadedAlgorithm.load(fileIn(entry, exercise), Optional.empty()));
            cause = "exception";
            return limit.run(() -> grader.grade(student));
        } catch (CommandException e) {
            return Grade.failed(Failure.of(e.getCause() instanceof TimeoutException ? "timeout" : cause, e.line()));
        }
    }

    /** Returns the file that is named as the starter is, or else the only one. */
    private static Path fileIn(Path entry, Exercise exercise) throws IOException {
        List<Path> files;
        try (Stream<Path> below = Files.walk(entry.toRealPath())) {
            Path top = entry.toRealPath();
            files = below.filter(file -> isJava(file) && !isHidden(top.relativize(file)))
                    .map(file -> entry.resolve(top.relativize(file)))
                    .toList();
        }
        List<Path> named = files.stream()
                .filter(file -> file.endsWith(exercise.starterFile()))
                .toList();
        List<Path> candidates = named.isEmpty() ? files : named;
        if (candidates.size() != 1) {
            throw new CommandException(
                    "it has " + (named.isEmpty() ? "no " : "more than one ") + exercise.starterFile());
        }
        return candidates.get(0);
    }

    private static boolean isJava(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".java");
    }

    /** Archives from a Mac bring a second file for each, in a folder of their own. */
    private static boolean isHidden(Path relative) {
        for (Path name : relative) {
            if (name.toString().startsWith(".") || name.toString().equals("__MACOSX")) {
                return true;
            }
        }
        return false;
    }

    private long passed() {
        return rows.stream().filter(row -> row.failure().isEmpty()).count();
    }

    @Override
    public void text(Page page) {
        List<List<String>> table = new ArrayList<>(List.of(List.of("submission", "result", "nodes", "cause")));
        for (Row row : rows) {
            table.add(List.of(
                    Text.printable(row.name()),
                    row.failure().isEmpty() ? "passed" : "failed",
                    row.nodes().map(Text::count).orElse(""),
                    row.failure().map(Failure::cause).orElse("")));
        }
        page.table("llrl", table).line("").line(passed() + " of " + rows.size() + " passed lesson " + lesson + ".");
        for (Row row : rows) {
            row.failure()
                    .ifPresent(
                            failure -> page.line("").paragraph(Text.printable(row.name() + ": " + failure.advice())));
        }
    }

    @Override
    public void fields(Fields fields) {
        fields.put("passed", passed())
                .put(
                        "submissions",
                        rows.stream()
                                .map(row -> Values.object(
                                        "name", row.name(),
                                        "passes", row.failure().isEmpty(),
                                        "nodes", row.nodes(),
                                        "cause", row.failure().map(Failure::cause),
                                        "advice", row.failure().map(Failure::advice)))
                                .toList());
    }
}
