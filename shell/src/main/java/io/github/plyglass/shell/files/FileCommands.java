package io.github.plyglass.shell.files;

import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.core.Opponent;
import io.github.plyglass.shell.games.Explorer;
import io.github.plyglass.shell.games.GamesCommand;

/** The commands under the heading "Files". */
public final class FileCommands {
    static final String GROUP = "Files";

    private FileCommands() {}

    public static void register(Explorer explorer, Opponent opponent, CommandTable table) {
        GamesCommand.register(explorer, table, GROUP);
        GameFileCommands.register(table);
        SaveCommand.register(table);
        ResumeCommand.register(opponent, table);
        GameNavigation.register(table);
        SvgCommand.register(table);
        BookCommand.register(table);
        ConvertCommand.register(table);
        SuiteCommand.register(table);
        ReviewCommand.register(table);
        AnalyseCommand.register(table);
        ReportCommand.register(table);
    }
}
