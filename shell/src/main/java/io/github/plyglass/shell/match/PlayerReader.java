package io.github.plyglass.shell.match;

import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.shell.algorithm.LoadedAlgorithm;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Suggestions;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Timing;
import io.github.plyglass.time.Clock;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.tree.Technique;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Gathers one player's settings. */
final class PlayerReader {
    static final List<String> CLOCKS = List.of("wall", "cpu", "nodes");

    private static final TimeControl USUAL_CONTROL =
            TimeControl.increment(Duration.ofSeconds(1), Duration.ofMillis(10));

    private final TimeControl fallback;
    private final List<UnaryOperator<MatchPlayer>> changes = new ArrayList<>();
    private final Set<Technique> disabled = new LinkedHashSet<>();
    private Optional<String> name = Optional.empty();
    private Optional<EngineCommand> engine = Optional.empty();
    private Optional<LoadedAlgorithm> algorithm;
    private Optional<Path> directory = Optional.empty();
    private Optional<TimeControl> control = Optional.empty();
    private Optional<Integer> rating = Optional.empty();

    /** The player has the algorithm, or else the built-in search, until a setting names another. */
    PlayerReader(Timing session, Optional<LoadedAlgorithm> algorithm) {
        this.algorithm = algorithm;
        fallback = session.hasControl() ? session.control() : USUAL_CONTROL;
        Clock clock = session.clock();
        changes.add(player -> player.withClock(clock));
    }

    /** Takes a player's setting if one comes next, and returns what it does to either player. */
    static Optional<Consumer<PlayerReader>> read(Arguments arguments) {
        if (arguments.accept("name")) {
            String name = arguments.next("a name");
            return Optional.of(reader -> reader.name = Optional.of(name));
        } else if (arguments.accept("uci")) {
            return use(Optional.of(EngineCommand.parse(true, arguments.next("an engine's command"))));
        } else if (arguments.accept("xboard")) {
            return use(Optional.of(EngineCommand.parse(false, arguments.next("an engine's command"))));
        } else if (arguments.accept("algorithm")) {
            LoadedAlgorithm loaded = LoadedAlgorithm.read(arguments);
            return Optional.of(reader -> {
                reader.engine = Optional.empty();
                reader.algorithm = Optional.of(loaded);
            });
        } else if (arguments.accept("builtin")) {
            return use(Optional.empty());
        } else if (arguments.accept("directory")) {
            Path directory = arguments.path("a directory");
            return Optional.of(reader -> reader.directory = Optional.of(directory));
        } else if (arguments.accept("disable")) {
            List<Technique> techniques = Arrays.stream(
                            arguments.next("techniques").split(",", -1))
                    .map(PlayerReader::technique)
                    .toList();
            return Optional.of(reader -> reader.disabled.addAll(techniques));
        } else if (arguments.accept("time")) {
            TimeControl control = TimeControl.parse(arguments.next("a time control"));
            return Optional.of(reader -> reader.control = Optional.of(control));
        } else if (arguments.accept("rating")) {
            // The range is left to the player's searcher, since an external engine has its own.
            Optional<Integer> rating = arguments.accept("off")
                    ? Optional.empty()
                    : Optional.of(arguments.integer("a rating", 0, Integer.MAX_VALUE));
            return Optional.of(reader -> reader.rating = rating);
        }
        boolean isSkill = PlayerOptions.named(arguments.peek())
                .filter(option -> option.hasName("Skill"))
                .isPresent();
        return readTiming(arguments).or(() -> readOption(arguments)).map(change -> reader -> {
            reader.changes.add(change);
            if (isSkill) {
                reader.rating = Optional.empty();
            }
        });
    }

    private static Optional<Consumer<PlayerReader>> use(Optional<EngineCommand> engine) {
        return Optional.of(reader -> {
            reader.engine = engine;
            reader.algorithm = Optional.empty();
        });
    }

    private static Optional<UnaryOperator<MatchPlayer>> readOption(Arguments arguments) {
        if (arguments.accept("option")) {
            String word = arguments.next("NAME=VALUE");
            int equals = word.indexOf('=');
            if (equals <= 0) {
                throw CommandException.usage("expected an option as NAME=VALUE, not " + Text.quote(word));
            }
            return Optional.of(
                    player -> player.withOption(word.substring(0, equals).strip(), word.substring(equals + 1)));
        }
        return PlayerOptions.read(arguments);
    }

    private static Technique technique(String name) {
        return Technique.named(name.strip())
                .orElseThrow(() -> CommandException.usage(
                        "there is no technique " + Text.quote(name) + Suggestions.hint(name, techniqueNames())));
    }

    static List<String> techniqueNames() {
        return Technique.all().stream().map(Technique::name).toList();
    }

    private static Optional<UnaryOperator<MatchPlayer>> readTiming(Arguments arguments) {
        if (arguments.accept("clock")) {
            Clock clock = switch (arguments.choice("a clock", CLOCKS)) {
                case "wall" -> Clock.wall();
                case "cpu" -> Clock.cpu();
                default -> Clock.nodes(arguments.count("nodes a second", 1, Long.MAX_VALUE));
            };
            return Optional.of(player -> player.withClock(clock));
        } else if (arguments.accept("margin")) {
            Duration margin = arguments.duration("a margin");
            return Optional.of(player -> player.withTimeMargin(margin));
        } else if (arguments.accept("depth")) {
            return limit(SearchLimits::withDepth, arguments.integer("a depth", 1, Integer.MAX_VALUE));
        } else if (arguments.accept("nodes")) {
            return limit(SearchLimits::withNodes, arguments.count("a number of nodes", 1, Long.MAX_VALUE));
        } else if (arguments.accept("movetime")) {
            return limit(SearchLimits::withMoveTime, arguments.duration("a time"));
        } else if (arguments.accept("overhead")) {
            return limit(SearchLimits::withMoveOverhead, arguments.duration("an overhead"));
        }
        return Optional.empty();
    }

    private static <T> Optional<UnaryOperator<MatchPlayer>> limit(
            BiFunction<SearchLimits, T, SearchLimits> with, T value) {
        return Optional.of(player -> player.withLimits(with.apply(player.limits(), value)));
    }

    String name() {
        String program = engine.map(EngineCommand::programName)
                .or(() -> algorithm.map(LoadedAlgorithm::name))
                .orElse("Plyglass");
        return name.orElse(
                program + rating.map(value -> " (rating " + value + ")").orElse(""));
    }

    MatchPlayer player(String nameSuffix, Optional<Duration> timeout) {
        String shown = name() + nameSuffix;
        MatchPlayer player = engine.map(command -> command.player(shown, directory, timeout))
                .or(() -> algorithm.map(loaded -> loaded.player(shown)))
                .orElseGet(() -> MatchPlayer.builtIn(shown));
        for (UnaryOperator<MatchPlayer> change : changes) {
            player = change.apply(player);
        }
        player = rating.map(player::withRating).orElse(player);
        if (!disabled.isEmpty()) {
            player = player.withDisabled(disabled.toArray(Technique[]::new));
        }
        return player.withControl(control.orElse(player.limits().isInfinite() ? fallback : TimeControl.unlimited()));
    }
}
