package io.github.plyglass.shell;

import io.github.plyglass.shell.algorithm.AlgorithmCommands;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.core.Bench;
import io.github.plyglass.shell.core.Help;
import io.github.plyglass.shell.core.PlayCommands;
import io.github.plyglass.shell.core.PositionCommands;
import io.github.plyglass.shell.core.ProbeCommand;
import io.github.plyglass.shell.core.SearchCommands;
import io.github.plyglass.shell.core.SetCommand;
import io.github.plyglass.shell.debug.DebugCommands;
import io.github.plyglass.shell.files.FileCommands;
import io.github.plyglass.shell.live.LiveCommand;
import io.github.plyglass.shell.match.MatchCommands;
import io.github.plyglass.shell.protocol.ProtocolCommands;
import io.github.plyglass.shell.script.ScriptWords;
import io.github.plyglass.shell.time.TimeCommands;
import io.github.plyglass.shell.tree.TreeCommands;
import io.github.plyglass.shell.view.ViewCommand;

/** Gathers every group of commands into one table. */
public final class Commands {
    private Commands() {}

    public static CommandTable table() {
        CommandTable table = new CommandTable();
        PositionCommands.register(table);
        SearchCommands.register(table);
        LiveCommand.register(table);
        ViewCommand.register(table);
        SetCommand.register(table);
        ProbeCommand.register(table);
        Bench.register(table);
        PlayCommands.register(table);
        TimeCommands.register(table);
        TreeCommands.register(table);
        AlgorithmCommands.register(table);
        DebugCommands.register(table);
        FileCommands.register(table);
        MatchCommands.register(table);
        ProtocolCommands.register(table);
        ScriptWords.register(table);
        Help.register(table);
        return table;
    }
}
