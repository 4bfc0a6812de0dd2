package io.github.plyglass.shell.files;

import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.games.GamesCommand;

/** The commands under the heading "Files". */
public final class FileCommands {
    static final String GROUP = "Files";

    private FileCommands() {}

    public static void register(CommandTable table) {
        GamesCommand.register(table, GROUP);
        GameFileCommands.register(table);
        SaveCommand.register(table);
        ResumeCommand.register(table);
        GameNavigation.register(table);
        SvgCommand.register(table);
        BookCommand.register(table);
        ConvertCommand.register(table);
        SuiteCommand.register(table);
        ReviewCommand.register(table);
        AnalyseCommand.register(table);
    }
}
