package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.impl.format.TextFile;
import io.github.plyglass.impl.hosted.Endings;
import io.github.plyglass.impl.job.SearchIdentity;
import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchAdjudication;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.play.MatchSprt;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Collects and checks the settings of a match. */
public final class MatchBuilder implements Match.Builder {
    private final MatchPlayer first;
    private final MatchPlayer second;
    private int games = 100;
    private int concurrency = 1;
    private List<Game> openings = List.of();
    private Optional<Path> openingsFile = Optional.empty();
    private List<String> openingNotices = List.of();
    private int randomPlies = 6;
    private int openingPlies = Integer.MAX_VALUE;
    private OptionalLong seed = OptionalLong.empty();
    private int offset;
    private MatchAdjudication adjudication = MatchAdjudication.none();
    private Optional<MatchSprt> sprt = Optional.empty();
    private Duration hangTimeout = Duration.ofMinutes(5);
    private Optional<Path> stateFile = Optional.empty();
    private Optional<Path> pgnFile = Optional.empty();
    private Optional<Path> plotFile = Optional.empty();
    private OptionalInt plottedGame = OptionalInt.empty();
    private boolean restart;

    public MatchBuilder(MatchPlayer first, MatchPlayer second) {
        this.first = Objects.requireNonNull(first, "first");
        this.second = Objects.requireNonNull(second, "second");
    }

    @Override
    public Match.Builder games(int games) {
        if (games <= 0 || games % 2 != 0) {
            throw new IllegalArgumentException(
                    "games are played in pairs, so their number must be positive and even, not " + games);
        }
        this.games = games;
        return this;
    }

    @Override
    public Match.Builder concurrency(int games) {
        concurrency = within(1, 1024, games, "the concurrency");
        return this;
    }

    @Override
    public Match.Builder openings(List<Game> openings) {
        this.openings = playable(openings, "the list");
        openingsFile = Optional.empty();
        return this;
    }

    @Override
    public Match.Builder openings(Path file) throws IOException {
        List<String> notices = new ArrayList<>();
        openings = playable(OpeningFile.read(file, notices::add), file.toString());
        openingNotices = List.copyOf(notices);
        openingsFile = Optional.of(file);
        return this;
    }

    private static List<Game> playable(List<Game> openings, String source) {
        if (openings.isEmpty()) {
            throw new IllegalArgumentException(source + " has no openings");
        }
        int number = 0;
        for (Game opening : openings) {
            number++;
            Optional<Outcome> outcome = Endings.onTheBoard(opening, true);
            if (outcome.isPresent()) {
                throw new IllegalArgumentException(
                        "opening " + number + " of " + source + " is already over: " + outcome.get());
            }
        }
        return List.copyOf(openings);
    }

    @Override
    public Match.Builder randomOpenings(int plies) {
        randomPlies = within(0, 40, plies, "the random plies");
        openings = List.of();
        openingsFile = Optional.empty();
        return this;
    }

    @Override
    public Match.Builder openingPlies(int plies) {
        openingPlies = within(0, Integer.MAX_VALUE, plies, "the opening plies");
        return this;
    }

    @Override
    public Match.Builder seed(long seed) {
        this.seed = OptionalLong.of(seed);
        return this;
    }

    @Override
    public Match.Builder skipOpenings(int openings) {
        offset = within(0, Integer.MAX_VALUE, openings, "the offset");
        return this;
    }

    @Override
    public Match.Builder adjudication(MatchAdjudication adjudication) {
        this.adjudication = Objects.requireNonNull(adjudication, "adjudication");
        return this;
    }

    @Override
    public Match.Builder sprt(MatchSprt sprt) {
        this.sprt = Optional.of(sprt);
        return this;
    }

    @Override
    public Match.Builder hangTimeout(Duration timeout) {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException(
                    "the hang timeout must be positive, not " + SearchIdentity.spelling(timeout));
        }
        hangTimeout = timeout;
        return this;
    }

    @Override
    public Match.Builder stateFile(Path file) {
        stateFile = Optional.of(file);
        return this;
    }

    @Override
    public Match.Builder pgnFile(Path file) {
        TextFile.requireTextName(file, false);
        pgnFile = Optional.of(file);
        return this;
    }

    @Override
    public Match.Builder plotFile(Path file) {
        plotFile = Optional.of(file);
        plottedGame = OptionalInt.empty();
        return this;
    }

    @Override
    public Match.Builder plotFile(Path file, int game) {
        plottedGame = OptionalInt.of(within(1, Integer.MAX_VALUE, game, "the game to plot"));
        plotFile = Optional.of(file);
        return this;
    }

    @Override
    public Match.Builder restart(boolean restart) {
        this.restart = restart;
        return this;
    }

    private static int within(int least, int most, int value, String what) {
        if (value < least || value > most) {
            String range = most == Integer.MAX_VALUE ? "at least " + least : "from " + least + " to " + most;
            throw new IllegalArgumentException(what + " must be " + range + ", not " + value);
        }
        return value;
    }

    @Override
    public Match build() {
        if (first.name().equals(second.name())) {
            throw new IllegalArgumentException("both players are named " + first + "; give one another name");
        }
        for (MatchPlayer player : List.of(first, second)) {
            if (player.control().isUnlimited() && player.limits().isInfinite()) {
                throw new IllegalArgumentException(
                        player + " would never move: give it a time control, or a depth, node or time limit");
            }
        }
        plottedGame.ifPresent(game -> within(1, games, game, "the game to plot"));
        Openings chosen = new Openings(openings, Math.min(randomPlies, openingPlies), openingPlies, seed, offset);
        return new MatchRunner(
                new MatchSettings(first, second, chosen, adjudication, sprt),
                new RunSettings(
                        games,
                        concurrency,
                        hangTimeout,
                        openingsFile,
                        stateFile,
                        pgnFile,
                        plotFile,
                        plottedGame,
                        restart),
                openingsFile.isPresent() ? openingNotices : List.of());
    }
}
