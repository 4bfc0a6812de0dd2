package io.github.plyglass.shell;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.TextReader;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.protocol.Protocols;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/** The program. It finds out whether to be an engine or a shell before it loads anything of either. */
public final class Main {
    private static final int MOST_BLANK_LINES = 64;

    private Main() {}

    public static void main(String[] arguments) {
        NetworkPreload.startFor(List.of(arguments));
        VectorModule.load();
        Terminals terminals = Terminals.ofProcess();
        PrintStream out = open(FileDescriptor.out, terminals.charset());
        PrintStream err = open(FileDescriptor.err, terminals.charset());
        int status = run(List.of(arguments), System.in, out, err, terminals, true);
        out.flush();
        System.exit(status);
    }

    private static PrintStream open(FileDescriptor descriptor, Charset charset) {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor)), true, charset);
    }

    /** Runs a command line and returns the exit status. Only the owner of the process listens for its signals. */
    static int run(
            List<String> arguments,
            InputStream input,
            PrintStream out,
            PrintStream err,
            Terminals terminals,
            boolean ownsProcess) {
        if (!arguments.isEmpty() && isProtocol(arguments.get(0)) && !arguments.contains("--help")) {
            return Protocols.serve(arguments.get(0), arguments.subList(1, arguments.size()), input, out, err);
        }
        InputStream in = input.markSupported() ? input : new BufferedInputStream(input);
        try {
            // On a terminal, only a line that is already waiting is looked at here. The REPL sees a later one.
            if (arguments.isEmpty() && (!terminals.isInteractive() || in.available() > 0)) {
                String greeting = peekLine(in);
                if (isProtocol(greeting)) {
                    return Protocols.serve(greeting, List.of(), in, out, err);
                }
            }
        } catch (IOException e) {
            err.println("error: cannot read standard input: " + e.getMessage());
            return CommandException.FAILURE;
        }
        return new CommandLine(in, out, err, terminals, ownsProcess ? SignalHook::install : hook -> {}).run(arguments);
    }

    private static boolean isProtocol(String word) {
        return word.equals("uci") || word.equals("xboard");
    }

    /** Returns the first line that is not blank, and leaves it unread. */
    private static String peekLine(InputStream in) throws IOException {
        in.mark(Integer.MAX_VALUE);
        try {
            TextReader reader = TextReader.from(in);
            Optional<String> line = reader.next();
            while (line.isPresent() && line.get().isBlank() && reader.line() < MOST_BLANK_LINES) {
                line = reader.next();
            }
            return line.orElse("").strip();
        } catch (FormatException e) {
            // The shell reads the line again, and reports it with its place.
            return "";
        } finally {
            in.reset();
            in.mark(0);
        }
    }
}
