package io.github.plyglass.shell.core;

import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.Command;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The command {@code help}, which also writes the manual's reference. */
public final class Help {
    private static final int WIDEST_TEXT = 100;

    private Help() {}

    public static void register(CommandTable table) {
        table.add("Help", "help")
                .parameters("[COMMAND | --markdown]")
                .summary("List the commands, or explain one")
                .help("`--markdown` writes the reference of all commands.")
                .example("help go")
                .completer((session, before, typed) -> nextWords(table, before))
                .runs(Help::help);
    }

    /** Returns the words that can follow these in a command's name. */
    public static List<String> nextWords(CommandTable table, List<String> before) {
        String start = before.isEmpty() ? "" : String.join(" ", before) + " ";
        return table.all().stream()
                .map(Command::name)
                .filter(name -> name.startsWith(start))
                .map(name -> name.substring(start.length()).split(" ", 2)[0])
                .distinct()
                .toList();
    }

    private static Result help(Session session, Arguments arguments) {
        CommandTable table = session.commands();
        if (arguments.flag("--markdown")) {
            arguments.end();
            String text = markdown(table).stripTrailing();
            return new HelpPage(page -> page.line(text), Map.of("text", text));
        } else if (!arguments.hasNext()) {
            return new HelpPage(
                    page -> list(table, page),
                    Map.of("commands", table.all().stream().map(Command::name).toList()));
        }
        Command command = table.get(arguments.rest());
        return new HelpPage(
                page -> explain(table, command, page),
                Values.object(
                        "name", command.name(),
                        "usage", command.usage(),
                        "summary", command.summary(),
                        "help", command.help(),
                        "example", command.example()));
    }

    /** Asking for help between two commands must not take the first one's fields from the second. */
    private record HelpPage(Consumer<Page> writer, Map<String, Object> values) implements Result {
        @Override
        public void text(Page page) {
            writer.accept(page);
        }

        @Override
        public void fields(Fields fields) {
            fields.putAll(values);
        }

        @Override
        public boolean keepsLastResult() {
            return true;
        }
    }

    private static void list(CommandTable table, Page page) {
        int width = table.all().stream()
                .mapToInt(command -> command.name().length())
                .max()
                .orElse(0);
        StringBuilder text = new StringBuilder();
        table.groups().forEach((group, commands) -> {
            text.append(page.styled(Style.BOLD, group)).append('\n');
            for (Command command : commands) {
                text.append("  ").append(page.styled(Style.NAME, Text.left(command.name(), width)));
                text.append("  ").append(command.summary()).append('\n');
            }
        });
        page.line(text + "\n'help COMMAND' explains one, with an example.");
    }

    private static void explain(CommandTable table, Command command, Page page) {
        int width = Math.min(page.screen().width(), WIDEST_TEXT);
        StringJoiner text = new StringJoiner("\n");
        text.add(page.styled(Style.BOLD, Text.wrap(command.usage(), width))).add(command.summary() + ".");
        for (String paragraph : paragraphs(command)) {
            text.add("")
                    .add(
                            paragraph.startsWith(" ")
                                    ? paragraph
                                    : withCode(Text.wrap(paragraph.replace('\n', ' '), width), page));
        }
        if (!command.example().isEmpty()) {
            text.add("")
                    .add("Example:")
                    .add(page.styled(Style.NAME, command.example().indent(4).stripTrailing()));
        }
        List<String> related = nextWords(table, List.of(command.name()));
        if (!related.isEmpty()) {
            String names =
                    related.stream().map(word -> command.name() + " " + word).collect(Collectors.joining(", "));
            text.add("").add(Text.wrap("See also: " + names, width));
        }
        page.line(text.toString());
    }

    private static List<String> paragraphs(Command command) {
        return command.help().isEmpty() ? List.of() : List.of(command.help().split("\n\n", -1));
    }

    private static String withCode(String text, Page page) {
        if (!page.screen().hasColor()) {
            return text;
        }
        String[] pieces = text.split("`", -1);
        for (int i = 1; i < pieces.length; i += 2) {
            pieces[i] = page.styled(Style.NAME, pieces[i]);
        }
        return String.join("", pieces);
    }

    private static String markdown(CommandTable table) {
        StringBuilder text = new StringBuilder("# Command reference\n\n");
        table.groups().forEach((group, commands) -> {
            text.append("## ").append(group).append("\n\n");
            for (Command command : commands) {
                text.append("### ")
                        .append(command.name())
                        .append("\n\n`")
                        .append(command.usage())
                        .append("`\n\n");
                text.append(command.summary()).append(".\n\n");
                for (String paragraph : paragraphs(command)) {
                    text.append(paragraph.startsWith(" ") ? fenced(paragraph.stripIndent()) : paragraph + "\n\n");
                }
                text.append(command.example().isEmpty() ? "" : fenced(command.example()));
            }
        });
        return text.toString();
    }

    private static String fenced(String lines) {
        return "```text\n" + lines + "\n```\n\n";
    }
}
