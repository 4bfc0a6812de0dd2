package io.github.plyglass.shell.protocol;

import io.github.plyglass.play.EngineServer;
import io.github.plyglass.search.Searcher;
import io.github.plyglass.shell.algorithm.LoadedAlgorithm;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.CommandException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs the program as an engine for a GUI. Nothing here may load the command table, JLine or Gson. */
public final class Protocols {
    private static final String ALGORITHM = "algorithm=";

    private Protocols() {}

    /**
     * Serves {@code uci} or {@code xboard} until the input ends, and returns the exit status. If a first line chose the
     * protocol, the input still begins with that line.
     */
    public static int serve(String protocol, List<String> arguments, InputStream in, PrintStream out, PrintStream err) {
        Searcher.Builder builder = Searcher.builder();
        List<String> settings = new ArrayList<>();
        for (String argument : arguments) {
            if (!argument.regionMatches(true, 0, ALGORITHM, 0, ALGORITHM.length())) {
                settings.add(argument);
                continue;
            }
            try {
                builder.algorithm(LoadedAlgorithm.load(
                        Arguments.toPath(argument.substring(ALGORITHM.length())), Optional.empty()));
            } catch (IOException | RuntimeException e) {
                err.println(
                        "plyglass: " + protocol + ": " + CommandException.of(e).line());
                return 2;
            }
        }
        return serve(protocol, builder, settings, in, out, err);
    }

    /** Serves a protocol with a searcher from a builder. */
    public static int serve(
            String protocol,
            Searcher.Builder builder,
            List<String> arguments,
            InputStream in,
            PrintStream out,
            PrintStream err) {
        try (Searcher searcher = builder.build()) {
            try {
                configure(searcher, arguments);
            } catch (IllegalArgumentException e) {
                err.println("plyglass: " + protocol + ": " + e.getMessage());
                return 2;
            }
            EngineServer server = protocol.equals("uci") ? EngineServer.uci(searcher) : EngineServer.cecp(searcher);
            server.withAuthor("the Plyglass project").serve(in, out);
            return 0;
        }
    }

    private static void configure(Searcher searcher, List<String> settings) {
        for (String setting : settings) {
            int equals = setting.indexOf('=');
            if (equals < 0) {
                throw new IllegalArgumentException("expected OPTION=VALUE, not '" + setting + "'");
            }
            searcher.setOption(setting.substring(0, equals), setting.substring(equals + 1));
        }
    }
}
