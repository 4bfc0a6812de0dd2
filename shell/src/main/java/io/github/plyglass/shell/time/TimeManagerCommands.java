package io.github.plyglass.shell.time;

import io.github.plyglass.chess.Color;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.Reply;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.time.LevelManager;
import io.github.plyglass.time.TimeManager;

/** The commands that choose the time manager, set it up and let it speak. */
final class TimeManagerCommands {
    private static final int HIGHEST_LEVEL = 64;

    private TimeManagerCommands() {}

    static void manager(Session session, Arguments arguments, Reply reply) {
        if (arguments.hasNext()) {
            String name = arguments.choice("a time manager", TimeManager.names());
            arguments.end();
            TimeManager manager = name.equals("levels") ? levels(session) : TimeManager.create(name);
            session.idleSearcher().setTimeManager(manager);
            manager.newGame();
        }
        describe(session, reply);
    }

    static void level(Session session, Arguments arguments, Reply reply) {
        LevelManager levels = levels(session);
        int level = 0;
        int minimum = levels.minimum();
        int maximum = levels.maximum();
        while (arguments.hasNext()) {
            if (arguments.accept("min") || arguments.accept("minimum")) {
                minimum = arguments.integer("a minimum level", 1, HIGHEST_LEVEL);
            } else if (arguments.accept("max") || arguments.accept("maximum")) {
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
        describeLevels(levels, reply);
        if (!(session.searcher().timeManager() instanceof LevelManager)) {
            reply.line("Levels apply once you choose 'manager levels'.");
        }
    }

    /** Returns the levels manager in force, or else the one that keeps the settings until it is chosen. */
    private static LevelManager levels(Session session) {
        return session.searcher().timeManager() instanceof LevelManager current
                ? current
                : session.state(LevelManager.class, TimeManager::levels);
    }

    static void narrate(Session session, Arguments arguments, Reply reply) {
        if (arguments.hasNext()) {
            boolean on = arguments.onOff();
            arguments.end();
            session.timing().setNarrated(on);
        }
        describeNarration(session, reply);
    }

    static void describe(Session session, Reply reply) {
        TimeManager manager = session.searcher().timeManager();
        reply.field("manager", manager.name()).line(StatusCommand.row("Manager", manager.name()));
        if (manager instanceof LevelManager levels) {
            describeLevels(levels, reply);
        }
    }

    static void describeNarration(Session session, Reply reply) {
        boolean on = session.timing().isNarrated();
        reply.field("narrate", on).line(StatusCommand.row("Narration", on ? "on" : "off"));
    }

    private static void describeLevels(LevelManager levels, Reply reply) {
        int white = levels.currentLevel(Color.WHITE);
        int black = levels.currentLevel(Color.BLACK);
        reply.field("level", levels.level())
                .field("min", levels.minimum())
                .field("max", levels.maximum())
                .field("whiteLevel", white)
                .field("blackLevel", black);
        String now = white == levels.level() && black == white ? "" : "; now White " + white + ", Black " + black;
        reply.line(StatusCommand.row(
                "Level", levels.level() + " (" + levels.minimum() + " to " + levels.maximum() + ")" + now));
    }
}
