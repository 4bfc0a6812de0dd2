package io.github.plyglass.shell.protocol;

import io.github.plyglass.play.ExternalEngine;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import java.util.List;

/** The commands under the heading "Engines". */
public final class ProtocolCommands {
    private static final String GROUP = "Engines";

    private ProtocolCommands() {}

    public static void register(CommandTable table) {
        table.add(GROUP, "engine")
                .parameters("[builtin | uci PROGRAM [ARGUMENT...] | xboard PROGRAM [ARGUMENT...]]")
                .summary("Search with another program, or show which one searches")
                .help("""
                        The program is started without a shell. From then on `go` and the options are its own. \
                        `builtin` goes back to a new Plyglass searcher.
                        """)
                .example("engine builtin")
                .completer(Completer.first("builtin", "uci", "xboard"))
                .runs(ProtocolCommands::engine);
        describeServer(table, "uci", "UCI");
        describeServer(table, "xboard", "CECP (XBoard, WinBoard)");
    }

    private static void describeServer(CommandTable table, String name, String protocol) {
        table.add(GROUP, name)
                .parameters("[algorithm=FILE] [OPTION=VALUE...]")
                .summary("Be an engine for a " + protocol + " GUI")
                .help(
                        "Give the GUI `plyglass " + name + "` as the engine's command. A first line of `" + name
                                + "` on standard input does the same, and so does this command while an algorithm of your own is loaded.")
                .example("plyglass " + name + " Hash=64");
    }

    private static Result engine(Session session, Arguments arguments) {
        if (arguments.hasNext()) {
            String kind = arguments.choice("the kind of engine", List.of("builtin", "uci", "xboard"));
            session.idleSearcher();
            if (kind.equals("builtin")) {
                arguments.end();
                session.searchers().useBuiltIn();
            } else {
                session.searchers().use(start(kind, arguments));
            }
        }
        String name = session.searcher().name();
        return Result.of("engine " + name, "name", name);
    }

    private static Searcher start(String kind, Arguments arguments) {
        if (!arguments.hasNext()) {
            throw arguments.error("expected a program");
        }
        List<String> command = arguments.rest();
        return (kind.equals("uci") ? ExternalEngine.uci(command) : ExternalEngine.cecp(command)).start();
    }
}
