package io.github.plyglass.play;

import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameFilter;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Finds what one player's games have in common. Immutable and thread-safe. Not for users to implement.
 *
 * <pre>{@code
 * PlayerReport report = Reporter.of("Paul Morphy").report(Path.of("games.pgn"));
 * report.lessons().forEach(lesson -> System.out.println(lesson.row().heading() + ". " + lesson.evidence()));
 * report.writeHtml(Path.of("report.html"));
 * }</pre>
 *
 * <p>The games go through an {@link Analyser}, except those that one has already annotated, which are only read. So the
 * report on some games is the same as that on their analysis.
 */
public interface Reporter {
    /** The nodes for each position, unless an {@linkplain #withAnalyser analyser} is set. */
    long USUAL_NODES = 20_000;

    /** Returns a reporter on a player, whose name is matched as a {@link GameFilter} does. */
    static Reporter of(String player) {
        return of(GameFilter.all().withPlayer(player));
    }

    /** Returns a reporter on the first player that a filter asks for, in the games that pass it. */
    static Reporter of(GameFilter filter) {
        return Implementation.get().play().reporter(Objects.requireNonNull(filter, "filter"));
    }

    /** Returns a reporter that takes its limits, searchers and workers from this analyser. */
    Reporter withAnalyser(Analyser analyser);

    /**
     * Returns a reporter that compares with players of this rating, on Lichess's scale. Unless set, it is the player's
     * median rating in the games or, if they give none, that of the players who err about as often.
     *
     * @throws IllegalArgumentException unless the rating is from {@link Searcher#MIN_RATING} to {@link Searcher#MAX_RATING}
     */
    Reporter withRating(int rating);

    /** Returns a reporter that names openings from this list; {@link OpeningNames#builtIn()} unless set. */
    Reporter withOpeningNames(OpeningNames names);

    /**
     * Returns a reporter that keeps the finished games in this file while it works, and then deletes it. However a run
     * ends, the same call goes on from there. Unless set, a run that is cut short starts again.
     */
    Reporter withPartialFile(Path file);

    /**
     * Reports on the player's games, which are read once. The listener hears of those that have to be searched. A game
     * with no moves is left out. Where the name fits both players, the one with more of the other games is meant; if that
     * does not tell, the game is left out with a notice.
     *
     * @throws IllegalArgumentException if no game is left
     * @throws IOException also if the partial file is in use, or belongs to other games or other settings
     * @throws InterruptedException if the thread is interrupted; the workers have ended by then
     */
    PlayerReport report(GameCollection games, AnalysisListener listener) throws IOException, InterruptedException;

    /** Reports on the games of a PGN file, with no listener. */
    default PlayerReport report(Path games) throws IOException, InterruptedException {
        return report(GameCollection.of(games), new AnalysisListener() {});
    }
}
