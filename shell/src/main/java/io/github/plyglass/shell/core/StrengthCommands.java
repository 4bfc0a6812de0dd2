package io.github.plyglass.shell.core;

import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import java.util.Optional;
import java.util.function.Supplier;

/** The command {@code skill}, and what other commands need of that setting. */
final class SkillCommand {
    private static final String LEVEL = "Skill";
    private static final String SEED = "Skill Seed";

    private SkillCommand() {}

    static void register(CommandTable table, String group) {
        table.add(group, "skill")
                .parameters("[LEVEL] [seed N]")
                .summary("Show or set how well the engine plays")
                .help("From 1, which a beginner can beat, to " + Searcher.FULL_SKILL + ", its full strength. The level"
                        + " holds for every search but those of `hint`, `analyse` and `compare`. The same seed makes the same mistakes, so change it"
                        + " for another game. Fields: `skill`, `seed`.")
                .example("skill 3 seed 7\nplay white; e4")
                .completer(Completer.words("seed"))
                .runs(SkillCommand::skill);
    }

    private static Result skill(Session session, Arguments arguments) {
        int oldLevel = value(session, LEVEL);
        int oldSeed = value(session, SEED);
        int level = arguments.hasNext() && !arguments.peek().equals("seed") ? readLevel(arguments) : oldLevel;
        int seed = arguments.accept("seed") ? arguments.integer("a seed", 0, Integer.MAX_VALUE) : oldSeed;
        arguments.end();
        if (level != oldLevel || seed != oldSeed) {
            setLevel(session, level);
            session.idleSearcher().setOption(SEED, Integer.toString(seed));
        }
        return Result.of(
                "Skill " + level + " of " + Searcher.FULL_SKILL + ", seed " + seed, "skill", level, "seed", seed);
    }

    static int readLevel(Arguments arguments) {
        return arguments.integer("a skill", 1, Searcher.FULL_SKILL);
    }

    static void setLevel(Session session, int level) {
        session.idleSearcher().setOption(LEVEL, Integer.toString(level));
    }

    /** Returns what follows a weakened engine's name, such as " (skill 3)". */
    static String handicap(Session session) {
        return session.searcher()
                .option(LEVEL)
                .filter(skill -> !skill.value().equals(skill.defaultValue()))
                .map(skill -> " (skill " + skill.value() + ")")
                .orElse("");
    }

    /** Does some work with the skill at its highest, and then puts it back. */
    static <T> T atFullSkill(Session session, Supplier<T> work) {
        Optional<SearchOption> lowered =
                session.searcher().option(LEVEL).filter(skill -> !skill.value().equals(skill.defaultValue()));
        lowered.ifPresent(skill -> session.idleSearcher().setOption(LEVEL, skill.defaultValue()));
        try {
            return work.get();
        } finally {
            lowered.ifPresent(skill -> session.idleSearcher().setOption(LEVEL, skill.value()));
        }
    }

    private static int value(Session session, String name) {
        Searcher searcher = session.searcher();
        return Integer.parseInt(searcher.option(name)
                .orElseThrow(() -> new CommandException(searcher.name() + " has no option '" + name + "'"))
                .value());
    }
}
