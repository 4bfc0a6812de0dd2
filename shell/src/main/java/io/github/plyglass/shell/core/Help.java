package io.github.plyglass.shell.core;

import io.github.plyglass.shell.command.Arguments;
import io.github.plyglass.shell.command.Command;
import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Reply;
import io.github.plyglass.shell.command.Session;
import io.github.plyglass.shell.command.Style;
import io.github.plyglass.shell.command.Text;
import java.util.List;
import java.util.StringJoiner;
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

    private static void help(Session session, Arguments arguments, Reply reply) {
        CommandTable table = session.commands();
        reply.keepLastResult();
        if (arguments.flag("--markdown")) {
            arguments.end();
            String text = markdown(table).stripTrailing();
            reply.line(text).field("text", text);
        } else if (arguments.hasNext()) {
            explain(table, table.get(arguments.rest()), reply);
        } else {
            list(table, reply);
        }
    }

    private static void list(CommandTable table, Reply reply) {
        int width = table.all().stream()
                .mapToInt(command -> command.name().length())
                .max()
                .orElse(0);
        StringBuilder text = new StringBuilder();
        table.groups().forEach((group, commands) -> {
            text.append(reply.styled(Style.BOLD, group)).append('\n');
            for (Command command : commands) {
                text.append("  ").append(reply.styled(Style.NAME, Text.left(command.name(), width)));
                text.append("  ").append(command.summary()).append('\n');
            }
        });
        reply.line(text + "\n'help COMMAND' explains one, with an example.");
        reply.field("commands", table.all().stream().map(Command::name).toList());
    }

    private static void explain(CommandTable table, Command command, Reply reply) {
        int width = Math.min(reply.screen().width(), WIDEST_TEXT);
        StringJoiner text = new StringJoiner("\n");
        text.add(reply.styled(Style.BOLD, Text.wrap(command.usage(), width))).add(command.summary() + ".");
        for (String paragraph : paragraphs(command)) {
            text.add("")
                    .add(
                            paragraph.startsWith(" ")
                                    ? paragraph
                                    : withCode(Text.wrap(paragraph.replace('\n', ' '), width), reply));
        }
        if (!command.example().isEmpty()) {
            text.add("")
                    .add("Example:")
                    .add(reply.styled(Style.NAME, command.example().indent(4).stripTrailing()));
        }
        List<String> related = nextWords(table, List.of(command.name()));
        if (!related.isEmpty()) {
            String names =
                    related.stream().map(word -> command.name() + " " + word).collect(Collectors.joining(", "));
            text.add("").add(Text.wrap("See also: " + names, width));
        }
        reply.line(text.toString());
        reply.field("name", command.name()).field("usage", command.usage()).field("summary", command.summary());
        reply.field("help", command.help()).field("example", command.example());
    }

    private static List<String> paragraphs(Command command) {
        return command.help().isEmpty() ? List.of() : List.of(command.help().split("\n\n", -1));
    }

    private static String withCode(String text, Reply reply) {
        if (!reply.screen().hasColor()) {
            return text;
        }
        String[] pieces = text.split("`", -1);
        for (int i = 1; i < pieces.length; i += 2) {
            pieces[i] = reply.styled(Style.NAME, pieces[i]);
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
