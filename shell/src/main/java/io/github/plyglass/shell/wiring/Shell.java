package io.github.plyglass.shell.wiring;

import io.github.plyglass.shell.algorithm.AlgorithmCommands;
import io.github.plyglass.shell.algorithm.AlgorithmSession;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Screen;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.core.Bench;
import io.github.plyglass.shell.core.Help;
import io.github.plyglass.shell.core.Opponent;
import io.github.plyglass.shell.core.PlayCommands;
import io.github.plyglass.shell.core.PositionCommands;
import io.github.plyglass.shell.core.ProbeCommand;
import io.github.plyglass.shell.core.SearchCommands;
import io.github.plyglass.shell.core.SetCommand;
import io.github.plyglass.shell.debug.DebugCommands;
import io.github.plyglass.shell.debug.DebugSession;
import io.github.plyglass.shell.files.FileCommands;
import io.github.plyglass.shell.games.Explorer;
import io.github.plyglass.shell.live.LiveAnalysis;
import io.github.plyglass.shell.live.LiveCommand;
import io.github.plyglass.shell.match.MatchCommands;
import io.github.plyglass.shell.protocol.ProtocolCommands;
import io.github.plyglass.shell.puzzles.PuzzlesCommand;
import io.github.plyglass.shell.puzzles.TrainCommands;
import io.github.plyglass.shell.puzzles.Trainer;
import io.github.plyglass.shell.script.ScriptWords;
import io.github.plyglass.shell.time.TimeCommands;
import io.github.plyglass.shell.tree.TreeCommands;
import io.github.plyglass.shell.tree.TreeCursor;
import io.github.plyglass.shell.view.ViewCommand;

/** A session with all its commands, and the state that groups of them share. This is the one place that wires them up. */
public record Shell(
        Session session,
        Opponent opponent,
        TreeCursor cursor,
        DebugSession debugging,
        AlgorithmSession algorithms,
        Explorer explorer,
        LiveAnalysis live) {

    public static Shell on(Screen screen, boolean json, boolean interactive) {
        Session session = new Session(screen, json, interactive);
        return of(session, new Opponent(session));
    }

    /** Takes an opponent, so that a test can give it a clock. */
    public static Shell of(Session session, Opponent opponent) {
        TreeCursor cursor = new TreeCursor(session);
        DebugSession debugging = new DebugSession(session);
        AlgorithmSession algorithms = new AlgorithmSession(session, debugging);
        Explorer explorer = new Explorer();
        LiveAnalysis live = new LiveAnalysis(session);
        Trainer trainer = new Trainer(session, live::turnOff);
        session.onClose(() -> {
            live.close();
            debugging.close();
        });
        CommandTable table = session.commands();
        PositionCommands.register(opponent, trainer, table);
        SearchCommands.register(table);
        LiveCommand.register(live, table);
        ViewCommand.register(table);
        SetCommand.register(table);
        ProbeCommand.register(table);
        Bench.register(table);
        PlayCommands.register(opponent, trainer, table);
        TimeCommands.register(table);
        TreeCommands.register(cursor, table);
        AlgorithmCommands.register(algorithms, table);
        DebugCommands.register(debugging, table);
        FileCommands.register(explorer, opponent, table);
        PuzzlesCommand.register(table);
        TrainCommands.register(trainer, table);
        MatchCommands.register(algorithms, table);
        ProtocolCommands.register(table);
        ScriptWords.register(table);
        Help.register(table);
        return new Shell(session, opponent, cursor, debugging, algorithms, explorer, live);
    }
}
