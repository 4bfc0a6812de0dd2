package io.github.plyglass.shell.time;

import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.time.LevelManager;
import io.github.plyglass.time.TimeManager;

/** The commands under the heading "Time". */
public final class TimeCommands {
    private static final String GROUP = "Time";

    private TimeCommands() {}

    public static void register(CommandTable table) {
        LevelManager spare = TimeManager.levels();
        registerControls(table);
        registerManagers(spare, table);
        table.add(GROUP, "status")
                .summary("Show the clock, the control, the time left and the manager")
                .help("It also shows what the running search has used so far, or what the last one used.")
                .example("time 5+3; go; status")
                .runs(StatusCommand::show);
    }

    private static void registerControls(CommandTable table) {
        table.add(GROUP, "time")
                .parameters("[CONTROL | off | reset] [overhead TIME]")
                .summary("Set or show the time control")
                .help("""
                        With a control set, a bare `go` budgets from it and charges the side that is to move. A bare \
                        number is minutes for a stage, and seconds for an increment, a delay or a move; the units \
                        are h, min, s, ms and us.

                          5                5 minutes for the game
                          5+3, 1s+10ms     with an increment
                          5d3              with a delay
                          40/5             5 minutes for every 40 moves
                          40/90+30:30+30   in stages
                          10s/move         a fixed time for each move
                          10:byo25/5       10 minutes, then 25 moves in every 5 minutes

                        `reset` gives both sides their full time again. The overhead is kept back from every move.
                        """)
                .example("time 1+0.5; go")
                .completer(Completer.words("off", "reset", "overhead"))
                .runs(TimeControlCommands::time);
        table.add(GROUP, "time_settings")
                .parameters("MAIN PERIOD STONES")
                .summary("Set Canadian byo-yomi, as in the Go Text Protocol")
                .help("""
                        After the MAIN time, STONES moves must be played in each PERIOD. Times are in seconds unless \
                        they have a unit. A PERIOD of 0 is sudden death, a MAIN of 0 starts in byo-yomi, and a PERIOD \
                        with 0 STONES is no limit at all.
                        """)
                .example("time_settings 60 30 10")
                .runs(TimeControlCommands::timeSettings);
        table.add(GROUP, "time_left")
                .parameters("COLOUR TIME [STONES]")
                .summary("Correct one side's clock, as in the Go Text Protocol")
                .help("""
                        TIME is in seconds unless it has a unit. STONES is the number of moves left in the period, \
                        and 0 while the main time runs. It works with every control.
                        """)
                .example("time_settings 60 30 10; time_left white 20 4")
                .completer(Completer.first("white", "black"))
                .runs(TimeControlCommands::timeLeft);
    }

    private static void registerManagers(LevelManager spare, CommandTable table) {
        table.add(GROUP, "manager")
                .parameters("[predictive | staged | levels]")
                .summary("Choose or show the time manager")
                .help("""
                        `predictive`, the default, learns during the game and spends more on hard moves. `staged` \
                        keeps fixed limits around an even share of the time. `levels` searches to a depth and adapts \
                        it between moves.
                        """)
                .example("manager staged")
                .completer(Completer.first("predictive", "staged", "levels"))
                .runs(spare, TimeManagerCommands::manager);
        table.add(GROUP, "level")
                .parameters("[LEVEL] [min LEVEL] [max LEVEL]")
                .summary("Set or show the depth of the levels manager")
                .help("""
                        Levels run from 1 to 64. Each game starts from LEVEL, and each side's level then follows its \
                        clock, within the minimum and the maximum. Setting LEVEL clears what was adapted.
                        """)
                .example("manager levels; level 6 min 2 max 12")
                .completer(Completer.words("min", "max"))
                .runs(spare, TimeManagerCommands::level);
        table.add(GROUP, "narrate")
                .parameters("[on | off]")
                .summary("Have searches explain their use of time")
                .help("""
                        A search then says what it was allotted, what each iteration found, how certain it was, why \
                        it went on or stopped, and how much of the CPU it had.
                        """)
                .example("time 10s; narrate on; go")
                .completer(Completer.first("on", "off"))
                .runs(TimeManagerCommands::narrate);
    }
}
