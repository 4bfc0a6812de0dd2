package io.github.plyglass.shell.core;

import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;

/** The commands {@code rating} and {@code skill}. */
final class StrengthCommands {
    private StrengthCommands() {}

    static void register(Strength strength, CommandTable table, String group) {
        table.add(group, "rating")
                .parameters("[RATING] [seed N] | off")
                .summary("Play as a person of a given rating would")
                .help("""
                        From %d to %d, on the scale of Lichess's blitz and rapid games. The ratings were fitted to \
                        games, and not earned against people. A rating replaces any `skill` level, and holds for \
                        `play`, `go`, `bench` and `suite` until `rating off`. Hints, reviews and analysis stay at \
                        full strength. The same seed makes the same choices, so change it for another game.

                        Fields: `rating`, which is null if none is set, and `seed`.""".formatted(Searcher.MIN_RATING, Searcher.MAX_RATING))
                .example("rating 1500 seed 7\ngo\nrating off")
                .completer(Completer.first("off").or(Completer.words("seed")))
                .runs(strength, StrengthCommands::rating);
        table.add(group, "skill")
                .parameters("[LEVEL] [seed N]")
                .summary("Show or set how well the engine plays")
                .help("""
                        From 1, which a beginner can beat, to %d, its full strength. A level replaces any `rating`, \
                        and holds for the same commands. The same seed makes the same mistakes, so change it for \
                        another game.

                        Fields: `skill`, `seed`.""".formatted(Searcher.FULL_SKILL))
                .example("skill 3 seed 7\nplay white; e4")
                .completer(Completer.words("seed"))
                .runs(strength, StrengthCommands::skill);
    }

    private static Result rating(Strength strength, Session session, Arguments arguments) {
        Strength.requireRatings(session);
        if (arguments.accept("off")) {
            arguments.end();
            Strength.clearRating(session);
        } else {
            Change change = Change.read(arguments, Strength::readRating);
            change.value().ifPresent(rating -> Strength.setRating(session, rating));
            change.seed().ifPresent(seed -> strength.chooseSeed(session, Strength.RATING_SEED, seed));
        }
        int seed = Strength.number(session, Strength.RATING_SEED);
        OptionalInt rating = Strength.rating(session);
        String text = rating.isPresent()
                ? "Rating " + rating.getAsInt() + ", seed " + seed
                : "No rating is set; the engine plays at " + present(session);
        return Result.of(text, "rating", rating, "seed", seed);
    }

    private static Result skill(Strength strength, Session session, Arguments arguments) {
        Change change = Change.read(arguments, Strength::readLevel);
        change.value().ifPresent(level -> Strength.setLevel(session, level));
        change.seed().ifPresent(seed -> strength.chooseSeed(session, Strength.LEVEL_SEED, seed));
        int level = Strength.number(session, Strength.LEVEL);
        int seed = Strength.number(session, Strength.LEVEL_SEED);
        String text = Strength.rating(session).isPresent()
                ? "No skill level applies; the engine plays at " + present(session)
                : "Skill " + level + " of " + Searcher.FULL_SKILL + ", seed " + seed;
        return Result.of(text, "skill", level, "seed", seed);
    }

    private static String present(Session session) {
        return session.searcher().handicap().map(Handicap::toString).orElse("full strength");
    }

    /** The words {@code [VALUE] [seed N]}, read whole before anything is changed. */
    private record Change(OptionalInt value, OptionalInt seed) {
        static Change read(Arguments arguments, ToIntFunction<Arguments> reader) {
            OptionalInt value = arguments.hasNext() && !arguments.peek().matches("(--)?seed")
                    ? OptionalInt.of(reader.applyAsInt(arguments))
                    : OptionalInt.empty();
            OptionalInt seed =
                    arguments.accept("seed") ? OptionalInt.of(Strength.readSeed(arguments)) : OptionalInt.empty();
            arguments.end();
            return new Change(value, seed);
        }
    }
}
