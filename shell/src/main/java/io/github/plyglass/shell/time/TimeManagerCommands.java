package io.github.plyglass.shell.time;

import io.github.plyglass.chess.Color;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Values;
import io.github.plyglass.time.LevelManager;
import io.github.plyglass.time.TimeManager;

/** The commands that choose the time manager, set it up and let it speak. */
final class TimeManagerCommands {
    private static final int HIGHEST_LEVEL = 64;

    private TimeManagerCommands() {}

    static Result manager(LevelManager spare, Session session, Arguments arguments) {
        if (arguments.hasNext()) {
            String name = arguments.choice("a time manager", TimeManager.names());
            arguments.end();
            TimeManager manager = name.equals("levels") ? levels(spare, session) : TimeManager.create(name);
            session.idleSearcher().setTimeManager(manager);
            manager.newGame();
        }
        return describe(session);
    }

    static Result level(LevelManager spare, Session session, Arguments arguments) {
        LevelManager levels = levels(spare, session);
        int level = 0;
        int minimum = levels.minimum();
        int maximum = levels.maximum();
        while (arguments.hasNext()) {
            if (arguments.accept("min")) {
                minimum = arguments.integer("a minimum level", 1, HIGHEST_LEVEL);
            } else if (arguments.accept("max")) {
                maximum = arguments.integer("a maximum level", 1, HIGHEST_LEVEL);
            } else if (level == 0) {
                level = arguments.integer("a level", 1, HIGHEST_LEVEL);
            } else {
                arguments.end();
            }
        }
        levels.setRange(minimum, maximum);
        if (level != 0) {
            levels.setLevel(level);
        }
        return session.searcher().timeManager() instanceof LevelManager
                ? describeLevels(levels)
                : describeLevels(levels).and(Result.of("Levels apply once you choose 'manager levels'."));
    }

    /** Returns the levels manager in force, or else the one that keeps the settings until it is chosen. */
    private static LevelManager levels(LevelManager spare, Session session) {
        return session.searcher().timeManager() instanceof LevelManager current ? current : spare;
    }

    static Result narrate(Session session, Arguments arguments) {
        if (arguments.hasNext()) {
            boolean on = arguments.onOff();
            arguments.end();
            session.timing().setNarrated(on);
        }
        return describeNarration(session);
    }

    static Result describe(Session session) {
        TimeManager manager = session.searcher().timeManager();
        Result row = StatusRow.of("Manager", manager.name(), "manager", manager.name());
        return manager instanceof LevelManager levels ? row.and(describeLevels(levels)) : row;
    }

    static Result describeNarration(Session session) {
        boolean on = session.timing().isNarrated();
        return StatusRow.of("Narration", on ? "on" : "off", "narrate", on);
    }

    private static Result describeLevels(LevelManager levels) {
        int white = levels.currentLevel(Color.WHITE);
        int black = levels.currentLevel(Color.BLACK);
        String now = white == levels.level() && black == white ? "" : "; now White " + white + ", Black " + black;
        return new StatusRow(
                "Level",
                levels.level() + " (" + levels.minimum() + " to " + levels.maximum() + ")" + now,
                Values.object(
                        "level", levels.level(),
                        "min", levels.minimum(),
                        "max", levels.maximum(),
                        "whiteLevel", white,
                        "blackLevel", black));
    }
}
