package io.github.plyglass.shell;

import io.github.plyglass.shell.algorithm.AlgorithmSession;
import io.github.plyglass.shell.command.Command;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Suggestions;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.protocol.LineByLineInput;
import io.github.plyglass.shell.protocol.Protocols;
import io.github.plyglass.shell.repl.Repl;
import io.github.plyglass.shell.script.Interpreter;
import io.github.plyglass.shell.wiring.Shell;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads the options of the program, and runs the REPL, a script or one command. */
final class CommandLine {
    private static final String USAGE = """
            Usage: plyglass [--json]                               the REPL, or commands from standard input
                   plyglass [--json] FILE [ARGUMENT...]            run a script
                   plyglass [--json] -c "A; B" [ARGUMENT...]       run these commands
                   plyglass [--json] COMMAND [ARGUMENT...]         run one command, such as bench or convert
                   plyglass uci | xboard                           be an engine for a GUI
                   plyglass --help | --version

            --json prints each result as one JSON object on one line. 'plyglass help' lists the commands.
            The exit status is 0, 1 after a failed command or expectation, or 2 after wrong usage.""";

    private final InputStream in;
    private final PrintStream out;
    private final PrintStream err;
    private final Terminals terminals;
    private final Consumer<SignalHook> signals;

    CommandLine(InputStream in, PrintStream out, PrintStream err, Terminals terminals, Consumer<SignalHook> signals) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.terminals = terminals;
        this.signals = signals;
    }

    int run(List<String> arguments) {
        List<String> words = new ArrayList<>(arguments);
        boolean json = words.removeIf("--json"::equals);
        if (words.isEmpty() && terminals.isInteractive()) {
            return repl(json);
        }
        StreamScreen screen = new StreamScreen(out, err, terminals);
        Shell shell = Shell.on(screen, json, false);
        Session session = shell.session();
        screen.onBrokenOutput(session.interrupts()::request);
        return session.interrupts().runScript(() -> {
            signals.accept(new SignalHook(session));
            return runAndReport(shell, words);
        });
    }

    private int runAndReport(Shell shell, List<String> words) {
        Session session = shell.session();
        int status;
        try (session) {
            status = dispatch(shell, words);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            CommandException failure = CommandException.of(e);
            if (!out.checkError()) {
                session.output().report(failure);
            }
            status = failure.status();
        }
        if (out.checkError()) {
            session.screen().printError("error: cannot write to standard output");
            return CommandException.FAILURE;
        }
        return status;
    }

    /** Lets a script serve the algorithm that it has loaded. If the script is the input, its command is the greeting too. */
    private void offerProtocol(Shell shell, String protocol, boolean isScriptTheInput) {
        shell.session().commands().get(List.of(protocol)).runs((session, arguments) -> {
            AlgorithmSession algorithms = shell.algorithms();
            if (algorithms.loaded().isEmpty()) {
                throw CommandException.usage("'" + protocol + "' cannot be used here; see 'help " + protocol + "'");
            }
            byte[] greeting = (isScriptTheInput ? protocol + "\n" : "").getBytes(StandardCharsets.UTF_8);
            InputStream input = new SequenceInputStream(new ByteArrayInputStream(greeting), new FilterInputStream(in) {
                @Override
                public void close() {} // the script reads on after the protocol's "quit"
            });
            if (Protocols.serve(protocol, algorithms.engine(), arguments.rest(), input, out, err) != 0) {
                throw new CommandException("the engine did not start");
            }
            return Result.none();
        });
    }

    private int dispatch(Shell shell, List<String> words) throws IOException {
        Session session = shell.session();
        boolean isScriptTheInput = words.isEmpty() || words.equals(List.of("-"));
        offerProtocol(shell, "uci", isScriptTheInput);
        offerProtocol(shell, "xboard", isScriptTheInput);
        if (isScriptTheInput) {
            Interpreter interpreter = new Interpreter(session, List.of());
            boolean clean = interpreter.runStream(new LineByLineInput(in));
            return clean || interpreter.exitStatus() != 0 ? interpreter.exitStatus() : CommandException.FAILURE;
        }
        session.sources().offerStandardInput(in);
        String first = words.get(0);
        Optional<Command> command = session.commands().find(words);
        if (first.equals("-c")) {
            if (words.size() < 2) {
                throw CommandException.usage("-c needs commands, as in -c \"go depth 5\"");
            }
            Interpreter interpreter = new Interpreter(session, words.subList(2, words.size()));
            interpreter.runText(words.get(1));
            return interpreter.exitStatus();
        } else if (first.equals("--help") || first.equals("-h")) {
            session.screen().print(USAGE);
        } else if (first.equals("--version")) {
            session.screen().print(title());
        } else if (first.startsWith("-")) {
            throw CommandException.usage("unknown option " + Text.quote(first) + "; see 'plyglass --help'");
        } else if (command.isEmpty()) {
            return script(session, first, words.subList(1, words.size()));
        } else if (words.contains("--help")) {
            session.runner()
                    .run(Stream.concat(Stream.of("help"), words.stream()).toList());
        } else {
            session.runner().run(words);
            // Nothing can follow that would stop an infinite search, so it runs until Ctrl-C.
            session.searches()
                    .running()
                    .ifPresent(search -> session.interrupts().onInterrupt(search::stop));
            session.searches().awaitAndPublish();
        }
        return 0;
    }

    private static int script(Session session, String name, List<String> arguments) {
        Path file = Path.of(name);
        if (!Files.exists(file) || Files.isDirectory(file)) {
            List<String> commands =
                    session.commands().all().stream().map(Command::name).toList();
            throw CommandException.usage(
                    "no command or script is named " + Text.quote(name) + Suggestions.hint(name, commands));
        } else if (name.matches("(?is).*\\.(pgn|epd|fen)(\\.gz)?")) {
            throw CommandException.usage(
                    Text.quote(name) + " is chess data, not a script; see the commands under Files in 'plyglass help'");
        }
        Interpreter interpreter = new Interpreter(session, arguments);
        interpreter.runFile(file);
        return interpreter.exitStatus();
    }

    private int repl(boolean json) {
        try (Repl repl = Repl.open(json, terminals.colorAllowed(), terminals.utf8())) {
            signals.accept(new SignalHook(repl.shell().session()));
            return repl.run(
                    title(),
                    (protocol, input) ->
                            Protocols.serve(protocol, repl.shell().algorithms().engine(), List.of(), input, out, err));
        } catch (IOException | RuntimeException e) {
            err.println("error: " + CommandException.of(e).line());
            return CommandException.FAILURE;
        }
    }

    private static String title() {
        String version = Main.class.getModule().isNamed()
                ? Main.class.getModule().getDescriptor().rawVersion().orElse(null)
                : Main.class.getPackage().getImplementationVersion();
        return version == null ? "Plyglass" : "Plyglass " + version;
    }
}
