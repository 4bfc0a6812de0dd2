package io.github.plyglass.shell.core;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.LimitsReader;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.time.Durations;
import io.github.plyglass.time.TimeControl;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** What follows {@code play} or {@code resume FILE}: the user's side, the control, and how the engine plays. */
final class PlayOptions {
    static final String PARAMETERS = "[white | black] [CONTROL] [rating N | skill LEVEL] [seed N] [LIMIT...]";

    /** The tag in which a saved game keeps its options, and the name that the user has in it. */
    static final String TAG = "PlayOptions";

    static final String USER = "Player";

    private static final int FRESH_SEEDS = 1_000_000;
    private static final List<String> KEYWORDS =
            List.of("white", "black", "off", "rating", "skill", "seed", "depth", "nodes", "movetime");

    private @Nullable Color side;
    private @Nullable TimeControl control;
    private OptionalInt rating = OptionalInt.empty();
    private OptionalInt skill = OptionalInt.empty();
    private OptionalInt seed = OptionalInt.empty();
    private SearchLimits limits = SearchLimits.infinite();

    /** Returns the options that a game was saved with. Earlier releases saved only which side the user had. */
    static PlayOptions savedIn(Session session, PgnGame game) {
        PlayOptions options = new PlayOptions();
        for (Color color : Color.values()) {
            if (game.tag(color.displayName()).equals(Optional.of(USER))) {
                options.side = color;
            }
        }
        String saved = game.tag(TAG).orElse("").strip();
        try {
            return saved.isEmpty()
                    ? options
                    : options.read(session, new Arguments(List.of(saved.split("\\s+")), PARAMETERS));
        } catch (CommandException | NotationException e) {
            throw new FormatException("the tag [" + TAG + " \"" + saved + "\"] cannot be used: " + e.getMessage());
        }
    }

    /** Returns the words that {@link #savedIn} reads. */
    static String spell(Color user, Searcher engine, SearchLimits limits) {
        StringJoiner words = new StringJoiner(" ").add(user.name().toLowerCase(Locale.ROOT));
        words.add(engine.handicap()
                .map(handicap -> handicap + " seed " + handicap.seed())
                .orElse("skill " + Searcher.FULL_SKILL));
        limits.depth().ifPresent(depth -> words.add("depth " + depth));
        limits.nodes().ifPresent(nodes -> words.add("nodes " + nodes));
        limits.mate().ifPresent(moves -> words.add("mate " + moves));
        limits.moveTime().ifPresent(time -> words.add("movetime " + Durations.exact(time)));
        return words.toString();
    }

    /** Reads all words that are left. Each replaces what these options had of its kind. */
    PlayOptions read(Session session, Arguments arguments) {
        OptionalInt newRating = OptionalInt.empty();
        OptionalInt newSkill = OptionalInt.empty();
        LimitsReader reader = new LimitsReader(session);
        boolean hasControl = false;
        while (arguments.hasNext()) {
            if (arguments.accept("white")) {
                side = Color.WHITE;
            } else if (arguments.accept("black")) {
                side = Color.BLACK;
            } else if (arguments.accept("rating")) {
                newRating = OptionalInt.of(Strength.readRating(arguments));
            } else if (arguments.accept("skill")) {
                newSkill = OptionalInt.of(Strength.readLevel(arguments));
            } else if (arguments.accept("seed")) {
                seed = OptionalInt.of(Strength.readSeed(arguments));
            } else if (reader.read(arguments)) {
                limits = reader.limits().withMultiPv(1);
                if (reader.wasGiven() && limits.isInfinite()
                        || !limits.rootMoves().isEmpty()) {
                    throw arguments.error("the engine takes limits of depth, nodes or time");
                }
            } else if (hasControl) {
                throw arguments.unexpected(KEYWORDS);
            } else {
                control = control(arguments);
                hasControl = true;
            }
        }
        if (newRating.isPresent() && newSkill.isPresent()) {
            throw arguments.error("give a rating or a skill, not both");
        } else if (newRating.isPresent() || newSkill.isPresent()) {
            rating = newRating;
            skill = newSkill;
        }
        return this;
    }

    private static TimeControl control(Arguments arguments) {
        try {
            TimeControl control = TimeControl.parse(arguments.peek());
            arguments.next("a time control");
            return control;
        } catch (NotationException e) {
            if (!arguments.peek().isEmpty()
                    && Character.isDigit(arguments.peek().charAt(0))) {
                throw e;
            }
            throw arguments.unexpected(KEYWORDS);
        }
    }

    Optional<Color> side() {
        return Optional.ofNullable(side);
    }

    Optional<TimeControl> control() {
        return Optional.ofNullable(control);
    }

    SearchLimits limits() {
        return limits;
    }

    /** Sets the rating or the skill, which stay set, and a seed that lasts until the next game at the prompt. */
    void applyStrength(Strength strength, Session session) {
        Searcher engine = session.idleSearcher();
        rating.ifPresent(value -> Strength.setRating(session, value));
        // An engine with no levels is at full skill already.
        if (skill.isPresent()
                && (skill.getAsInt() < Searcher.FULL_SKILL || engine.handicap().isPresent())) {
            Strength.setLevel(session, skill.getAsInt());
        }
        if (engine.handicap().isEmpty()) {
            return;
        } else if (seed.isPresent()) {
            strength.drawSeed(session, seed.getAsInt());
        } else if (session.isAtPrompt() && !strength.hasChosenSeed(session)) {
            strength.drawSeed(session, ThreadLocalRandom.current().nextInt(1, FRESH_SEEDS));
        }
    }
}
