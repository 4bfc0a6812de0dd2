package io.github.plyglass.examples.course;

import io.github.plyglass.chess.Game;
import io.github.plyglass.examples.lessons.Perft;
import io.github.plyglass.examples.lessons.Thrifty;
import io.github.plyglass.examples.lessons.Turochamp;
import io.github.plyglass.play.EngineServer;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.search.SearchAlgorithm;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.SearchResult;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.tree.SearchTree;
import io.github.plyglass.tree.TreeLimits;
import io.github.plyglass.tree.TreeRecorder;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One row of the course.
 *
 * @param depth how deep it searches unless told; 0 if it has no depth to set
 * @param algorithm makes its search; empty for perft, which finds no move
 */
public record Lesson(
        int number,
        String name,
        String idea,
        int depth,
        Optional<Supplier<SearchAlgorithm>> algorithm,
        Demonstration demonstration) {
    static final int CLOCKS = 11;
    static final int TUROCHAMP = 12;
    static final int MONTE_CARLO = 13;

    /** Prints what a lesson's idea bought. */
    public interface Demonstration {
        void show(Lesson lesson, Classroom classroom) throws IOException;
    }

    public Lesson previous() {
        return Course.lesson(number - 1);
    }

    public Searcher newSearcher() {
        Supplier<SearchAlgorithm> search =
                algorithm.orElseThrow(() -> new IllegalArgumentException(name + " finds no move"));
        Searcher.Builder builder = Searcher.builder().algorithm(search).name(name);
        return (number == CLOCKS ? builder.timeManager(Thrifty::new) : builder).build();
    }

    /** Returns the limits of one search. None of them depends on the speed of the machine. */
    public SearchLimits limits(int plies) {
        return switch (number) {
            case CLOCKS -> SearchLimits.timeLeft(Demonstrations.CONTROL.start()).withClock(Demonstrations.CLOCK);
            case TUROCHAMP -> SearchLimits.depth(2);
            case MONTE_CARLO -> SearchLimits.nodes(100_000);
            default -> SearchLimits.depth(plies);
        };
    }

    public SearchResult search(Game game, SearchLimits limits) {
        try (Searcher searcher = newSearcher()) {
            return searcher.search(game, limits);
        }
    }

    public SearchTree record(Game game, SearchLimits limits) {
        if (algorithm.isPresent()) {
            return search(game, limits.withTree(TreeLimits.standard())).tree().orElseThrow();
        }
        TreeRecorder recorder = TreeRecorder.create(game.position(), TreeLimits.standard());
        new Perft(game.position(), recorder).count(limits.depth().orElseThrow());
        return recorder.finish();
    }

    public MatchPlayer player() {
        return MatchPlayer.of(name, this::newSearcher);
    }

    /** Speaks UCI on standard input and output. */
    public void serve() {
        if (number == TUROCHAMP) {
            Turochamp.main(new String[0]);
            return;
        }
        try (Searcher searcher = newSearcher()) {
            EngineServer.uci(searcher).serve(System.in, System.out);
        }
    }
}
