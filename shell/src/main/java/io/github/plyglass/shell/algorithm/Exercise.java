package io.github.plyglass.shell.algorithm;

import io.github.plyglass.chess.Position;
import io.github.plyglass.search.MinimaxCheck;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.shell.command.Arguments;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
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
                    SearchLimits.nodes(10_000)),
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

    static final int ALPHA_BETA = 4;

    private static final int FIRST = 2;

    /** In the first two the same mate is met at several plies. In the others an exact score is met again, which is rare. */
    private static final List<Position> FOR_TABLES = List.of(
            Position.fromFen("k7/3K4/8/R7/8/8/8/8 b - -"),
            Position.fromFen("1k6/8/8/1K6/8/8/1R6/8 b - -"),
            Position.fromFen("3k4/n7/1p2p3/4P3/1P1P4/p7/3KN3/8 w - -"),
            Position.fromFen("k7/8/nPP5/2P5/p2B4/pp6/8/K7 w - -"));

    private static final Position PAWN_ENDING = Position.fromFen("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - -");

    /** A search that is held against the lesson's rules. */
    record Trial(Position position, SearchLimits limits) {}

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

    boolean savesNodes() {
        return goal == Goal.FEWER_NODES || goal == Goal.FEWER_NODES_BY_GUESSING;
    }

    /** Returns the smallest searches first, so that a fault is shown where it is easiest to follow. */
    List<Trial> trials() {
        List<Trial> trials = new ArrayList<>();
        List<Position> positions = MinimaxCheck.standardPositions();
        if (number >= ALPHA_BETA) {
            SearchLimits glance = SearchLimits.depth(number == 6 ? 1 : 3).withNodes(200);
            positions.forEach(position -> trials.add(new Trial(position, glance)));
            // Only from depth 4 on does a bound cut off more than one ply below the place where it was found.
            SearchLimits deeper = SearchLimits.depth(number < 8 ? 4 : 5).withNodes(2_000);
            positions.subList(0, positions.size() / 2).forEach(position -> trials.add(new Trial(position, deeper)));
        }
        if (number >= 8) {
            trials.add(new Trial(PAWN_ENDING, SearchLimits.depth(8).withNodes(5_000)));
        }
        if (number == 8) {
            FOR_TABLES.forEach(position ->
                    trials.add(new Trial(position, SearchLimits.depth(7).withNodes(10_000))));
        }
        return trials;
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
