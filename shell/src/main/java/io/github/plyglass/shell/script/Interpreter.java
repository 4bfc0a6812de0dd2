package io.github.plyglass.shell.script;

import io.github.plyglass.chess.MalformedMoveException;
import io.github.plyglass.chess.NotationException;
import io.github.plyglass.chess.Position;
import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.Command;
import io.github.plyglass.shell.command.CommandException;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Runs scripts and typed lines in a session. Every failure leaves as a {@link CommandException} with its place. */
public final class Interpreter {
    private final Session session;
    private final Variables variables;
    private final Parser typed = new Parser();
    private Path directory = Path.of("");
    private int depth;
    private int exitStatus = -1;

    public Interpreter(Session session, List<String> arguments) {
        this.session = session;
        this.variables = new Variables(session);
        variables.swapArguments(arguments);
    }

    /** Runs the text of {@code -c}, up to the first failure. */
    public void runText(String text) {
        Parser parser = new Parser();
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size() && !hasQuit(); i++) {
            runAll(parse(parser, lines.get(i), lines.size() == 1 ? "" : "-c:" + (i + 1)));
        }
        finish(parser);
    }

    /** Runs a file, up to the first failure. */
    public void runFile(Path file) {
        if (Files.isDirectory(file)) {
            throw new CommandException(file + " is a directory, not a script");
        }
        Path outer = directory;
        directory = file.resolveSibling("");
        boolean nested = session.swapInScriptFile(true);
        try (InputStream in = Files.newInputStream(file)) {
            LineInput input = new LineInput(in);
            Parser parser = new Parser();
            boolean more = true;
            while (more && !hasQuit()) {
                more = runNextLine(input, parser, file.toString());
            }
        } catch (IOException e) {
            throw CommandException.of(e);
        } finally {
            directory = outer;
            session.swapInScriptFile(nested);
        }
    }

    /** Runs commands as they arrive. It reports each failure and goes on, and tells whether there was none. */
    public boolean runStream(InputStream in) throws IOException {
        LineInput input = new LineInput(in);
        Parser parser = new Parser();
        boolean clean = true;
        boolean more = true;
        while (more && !hasQuit() && !session.interrupts().isRequested()) {
            try {
                more = runNextLine(input, parser, "stdin");
            } catch (CommandException e) {
                session.output().report(e);
                parser.discard();
                clean = false;
            }
        }
        return clean;
    }

    private boolean runNextLine(LineInput input, Parser parser, String name) throws IOException {
        String line;
        try {
            line = session.interrupts().awaitLine(input::next);
        } catch (CommandException e) {
            throw e.at(name + ":" + input.number());
        }
        if (line == null) {
            finish(parser);
            return false;
        }
        runAll(parse(parser, line, name + ":" + input.number()));
        return true;
    }

    /** Runs what was typed at the prompt. A search at its very end goes on in the background. */
    public void runTyped(String text) {
        List<Statement> statements = new ArrayList<>();
        try {
            text.lines().forEach(line -> statements.addAll(parse(typed, line, "")));
            for (int i = 0; i < statements.size() && !hasQuit(); i++) {
                Statement statement = statements.get(i);
                boolean simple = !statement.isBlock() && !statement.keyword().equals("source");
                session.searches().setInBackground(simple && i == statements.size() - 1);
                run(statement);
            }
        } catch (CommandException e) {
            typed.discard();
            throw e;
        } finally {
            session.searches().setInBackground(false);
        }
    }

    /** Tells whether a typed block still lacks its {@code end}. */
    public boolean isInBlock() {
        return typed.isInBlock();
    }

    /** Forgets a block that is being typed. */
    public void discardBlock() {
        typed.discard();
    }

    public boolean hasQuit() {
        return exitStatus >= 0;
    }

    /** Lets commands run again after {@code quit}. */
    public void cancelQuit() {
        exitStatus = -1;
    }

    /** Returns the status that {@code quit} gave, or else 0. */
    public int exitStatus() {
        return Math.max(0, exitStatus);
    }

    /** Returns all that can follow a dollar sign. */
    public Set<String> variableNames() {
        return variables.names();
    }

    private void finish(Parser parser) {
        if (!hasQuit()) {
            parser.finish();
        }
    }

    private static List<Statement> parse(Parser parser, String line, String place) {
        try {
            return parser.feed(line, place);
        } catch (CommandException e) {
            throw e.at(place);
        }
    }

    private void runAll(List<Statement> statements) {
        for (int i = 0; i < statements.size() && !hasQuit(); i++) {
            run(statements.get(i));
        }
    }

    private void run(Statement statement) {
        try {
            if (depth++ > Parser.DEEPEST_NESTING) {
                throw Parser.tooDeep();
            }
            session.interrupts().check();
            switch (statement.keyword()) {
                case "if" ->
                    runAll(
                            Expression.holds(statement.arguments(), variables)
                                    ? statement.body()
                                    : statement.otherwise());
                case "repeat" -> repeat(statement);
                case "for" -> loop(statement);
                case "let" -> let(statement);
                case "echo" -> echo(statement);
                case "expect" -> expect(statement);
                case "source" -> source(arguments(statement));
                case "quit", "exit" -> quit(arguments(statement));
                default -> command(variables.expand(statement.words()));
            }
        } catch (IOException | RuntimeException e) {
            throw CommandException.of(e).at(statement.place());
        } finally {
            depth--;
        }
    }

    private String usage(Statement statement) {
        return session.commands()
                .find(List.of(statement.keyword()))
                .map(Command::usage)
                .orElse("quit [STATUS]");
    }

    private Arguments arguments(Statement statement) {
        return new Arguments(variables.expand(statement.arguments()), usage(statement));
    }

    private void command(List<String> words) {
        if (words.isEmpty()) {
            return;
        } else if (session.commands().find(words).isEmpty() && isMove(session.position(), words.get(0))) {
            words.add(0, "move");
        }
        session.runner().run(words);
    }

    /** Tells whether a word is written as a move, legal or not. */
    public static boolean isMove(Position position, String word) {
        try {
            position.parseTypedMove(word);
            return true;
        } catch (NotationException e) {
            return !(e instanceof MalformedMoveException);
        }
    }

    private void repeat(Statement statement) {
        Arguments arguments = arguments(statement);
        long times = arguments.count("a number of times", 0, Long.MAX_VALUE);
        arguments.end();
        for (long i = 0; i < times && !hasQuit(); i++) {
            session.interrupts().check();
            runAll(statement.body());
        }
    }

    private void loop(Statement statement) throws IOException {
        List<Word> words = statement.arguments();
        if (words.size() < 2 || !(words.get(1).is("in") || words.get(1).is("from"))) {
            throw CommandException.usage("usage: " + usage(statement));
        }
        String name = Variables.checkName(words.get(0));
        Arguments items = new Arguments(variables.expand(words.subList(2, words.size())), usage(statement));
        if (words.get(1).is("in")) {
            while (items.hasNext() && !hasQuit()) {
                variables.set(name, items.next("an item"));
                runAll(statement.body());
            }
            return;
        }
        Path file = items.path("a file");
        items.end();
        PositionFile.forEach(file, session.output(), (game, details) -> {
            session.interrupts().check();
            session.setGame(game);
            variables.set(name, game.position().fen());
            variables.setDetails(name, details);
            runAll(statement.body());
            return !hasQuit();
        });
    }

    private void let(Statement statement) {
        List<Word> words = statement.arguments();
        if (words.size() < 3 || !words.get(1).is("=")) {
            throw CommandException.usage("usage: " + usage(statement) + ", with spaces round the =");
        }
        variables.set(Variables.checkName(words.get(0)), Expression.value(words.subList(2, words.size()), variables));
    }

    private void echo(Statement statement) {
        StringJoiner text = new StringJoiner(" ");
        for (Word word : statement.arguments()) {
            Variables.checkLength(text.add(variables.value(word)).length());
        }
        if (session.output().isJson()) {
            session.output().printJson("echo", Map.of("text", text.toString()));
        } else {
            session.screen().print(text.toString());
        }
    }

    private void expect(Statement statement) {
        List<Word> words = statement.arguments();
        if (Expression.holds(words, variables)) {
            return;
        }
        StringJoiner written = new StringJoiner(" ");
        StringJoiner found = new StringJoiner(", ", ", but ", "").setEmptyValue("");
        for (Word word : words) {
            written.add(word.source());
            if (word.parts().stream().anyMatch(Word.Part::isVariable)) {
                found.add(word.source() + " is " + shown(word));
            }
        }
        throw new CommandException("expected " + written + found);
    }

    private String shown(Word word) {
        try {
            return Text.quote(variables.value(word));
        } catch (CommandException e) {
            return "not set";
        }
    }

    private void source(Arguments arguments) {
        Path file = arguments.path("a script");
        Path beside = directory.resolve(file);
        List<String> outer = variables.swapArguments(arguments.rest());
        try {
            runFile(Files.exists(beside) ? beside : file);
        } finally {
            variables.swapArguments(outer);
        }
    }

    private void quit(Arguments arguments) {
        int status = arguments.hasNext() ? arguments.integer("an exit status", 0, 255) : 0;
        arguments.end();
        exitStatus = status;
    }
}
