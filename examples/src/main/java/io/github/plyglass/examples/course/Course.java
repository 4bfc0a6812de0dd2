package io.github.plyglass.examples.course;

import io.github.plyglass.chess.Game;
import io.github.plyglass.examples.lessons.AlphaBeta;
import io.github.plyglass.examples.lessons.IterativeDeepening;
import io.github.plyglass.examples.lessons.Minimax;
import io.github.plyglass.examples.lessons.MonteCarlo;
import io.github.plyglass.examples.lessons.MoveOrdering;
import io.github.plyglass.examples.lessons.Negamax;
import io.github.plyglass.examples.lessons.PrincipalVariation;
import io.github.plyglass.examples.lessons.Quiescence;
import io.github.plyglass.examples.lessons.Reductions;
import io.github.plyglass.examples.lessons.Transpositions;
import io.github.plyglass.examples.lessons.Turochamp;
import io.github.plyglass.search.SearchAlgorithm;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The table of lessons. */
public final class Course {
    /** The position unless another is given: the Two Knights Defence, where both sides have something to capture. */
    public static final Game POSITION = Game.start()
            .play("e4")
            .play("e5")
            .play("Nf3")
            .play("Nc6")
            .play("Bc4")
            .play("Nf6");

    // spotless:off
    public static final List<Lesson> LESSONS = List.of(
            new Lesson(1, "perft", "walk the game tree and count its leaves", 4, Optional.empty(), Demonstrations::leaves),
            row(2, "minimax", "score the leaves, and let each side choose", 4, Minimax::new, Demonstrations::choice),
            row(3, "negamax", "one function for both sides", 4, Negamax::new, Demonstrations::nodes),
            row(4, "alpha-beta", "one refutation is enough", 4, AlphaBeta::new, Demonstrations::nodes),
            row(5, "move-ordering", "try the likeliest move first", 4, MoveOrdering::new, Demonstrations::nodeTypes),
            row(6, "quiescence", "play the captures out before judging", 3, Quiescence::new, Demonstrations::horizon),
            row(7, "iterative-deepening", "have an answer whenever time runs out", 5, IterativeDeepening::new, Demonstrations::interruptions),
            row(8, "transpositions", "remember the positions already searched", 6, Transpositions::new, Demonstrations::nodes),
            row(9, "pvs", "only prove that the later moves are no better", 6, PrincipalVariation::new, Demonstrations::nodes),
            row(10, "reductions", "search less deeply what is unlikely to matter", 6, Reductions::new, Demonstrations::nodes),
            row(11, "clocks", "share the clock out among the moves", 0, Reductions::new, Demonstrations::clocks),
            row(12, "turochamp", "Turing's paper machine, as a UCI engine", 0, Turochamp::new, Demonstrations::turochamp),
            row(13, "monte-carlo", "grow the tree where random samples look best", 0,
                    () -> context -> new MonteCarlo(context, 100).run(), Demonstrations::monteCarlo));
    // spotless:on

    private Course() {}

    private static Lesson row(
            int number,
            String name,
            String idea,
            int depth,
            Supplier<SearchAlgorithm> algorithm,
            Lesson.Demonstration shown) {
        return new Lesson(number, name, idea, depth, Optional.of(algorithm), shown);
    }

    public static Lesson lesson(int number) {
        return LESSONS.get(number - 1);
    }

    /** Finds a lesson by its number or its name. */
    public static Lesson find(String text) {
        return LESSONS.stream()
                .filter(lesson -> lesson.name().equalsIgnoreCase(text) || text.matches("0?" + lesson.number()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no lesson or recipe '" + text + "'; with no arguments, this command lists them"));
    }
}
