package io.github.plyglass.shell.algorithm;

import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.shell.command.Arguments;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A lesson that has a starter file. The build copies the starters and the lessons' sources into the shell's jar.
 *
 * @param limits those of the searches that compare a student's version with the solution
 */
record Exercise(int number, String className, String task, Goal goal, SearchLimits limits) {
    static final String LESSONS_PACKAGE = "io.github.plyglass.examples.lessons";

    /** What a lesson's idea has to achieve. */
    enum Goal {
        SAME_SCORE,
        FEWER_NODES,
        ANSWER_WHEN_STOPPED,
        FEWER_NODES_BY_GUESSING
    }

    static final List<Exercise> ALL = List.of(
            new Exercise(2, "Minimax", "let each side choose its best move", Goal.SAME_SCORE, SearchLimits.depth(3)),
            new Exercise(3, "Negamax", "write one function for both sides", Goal.SAME_SCORE, SearchLimits.depth(3)),
            new Exercise(4, "AlphaBeta", "cut off once a move is refuted", Goal.FEWER_NODES, SearchLimits.depth(3)),
            new Exercise(5, "MoveOrdering", "try the likeliest move first", Goal.FEWER_NODES, SearchLimits.depth(4)),
            new Exercise(
                    6, "Quiescence", "play the captures out before judging", Goal.SAME_SCORE, SearchLimits.depth(2)),
            new Exercise(
                    7,
                    "IterativeDeepening",
                    "have an answer whenever the search is stopped",
                    Goal.ANSWER_WHEN_STOPPED,
                    SearchLimits.depth(20).withNodes(10_000)),
            new Exercise(
                    8,
                    "Transpositions",
                    "remember the positions already searched",
                    Goal.FEWER_NODES,
                    SearchLimits.depth(5)),
            new Exercise(
                    9,
                    "PrincipalVariation",
                    "only prove that the later moves are no better",
                    Goal.FEWER_NODES,
                    SearchLimits.depth(5)),
            new Exercise(
                    10,
                    "Reductions",
                    "search less deeply what is unlikely to matter",
                    Goal.FEWER_NODES_BY_GUESSING,
                    SearchLimits.depth(5)));

    private static final int FIRST = 2;

    static Exercise read(Arguments arguments) {
        return ALL.get(arguments.integer("a lesson with an exercise", FIRST, FIRST + ALL.size() - 1) - FIRST);
    }

    Optional<Exercise> previous() {
        return number == FIRST ? Optional.empty() : Optional.of(ALL.get(number - FIRST - 1));
    }

    /** Returns how deeply a version is compared with minimax. */
    int checkDepth() {
        return switch (className) {
            case "Transpositions" ->
                4; // the least depth at which two lines reach a position with moves still to search
            case "Reductions" -> 1; // too shallow for any reduction, which may change a score
            default -> 3;
        };
    }

    Path starterFile() {
        return Path.of("My" + className + ".java");
    }

    String starter() throws IOException {
        return resource("/META-INF/starters/" + starterFile());
    }

    LoadedAlgorithm solution() throws IOException {
        String text = resource("/" + LESSONS_PACKAGE.replace('.', '/') + "/" + className + ".java");
        return LoadedAlgorithm.compile(Path.of(className + ".java"), text, List.of(), Optional.empty());
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Exercise.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new FileNotFoundException("this build of the shell lacks " + name);
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
