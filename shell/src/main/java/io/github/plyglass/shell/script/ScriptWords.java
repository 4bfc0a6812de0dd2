package io.github.plyglass.shell.script;

import io.github.plyglass.shell.command.CommandTable;
import io.github.plyglass.shell.command.Completer;
import io.github.plyglass.shell.command.Result;
import java.util.List;

/** Describes the words of the script language. The {@link Interpreter} runs them. */
public final class ScriptWords {
    private static final String GROUP = "Scripts";

    private ScriptWords() {}

    public static void register(CommandTable table) {
        table.add(GROUP, "let")
                .parameters("NAME = EXPRESSION")
                .summary("Set a variable")
                .help("""
                        `$NAME` then stands for the value. A name that is no variable is a field of the last result, \
                        such as `$nodes` after `go`, and `$1`, `$2` and so on are a script's arguments.

                        An expression has spaces round its operators. From the tightest to the loosest they are:

                            ( )    * / %    + -    == != < <= > >= in    not    and    or""")
                .example("let total = 0\ngo depth 5; let total = $total + $nodes");
        table.add(GROUP, "echo")
                .parameters("[TEXT...]")
                .summary("Print a line")
                .help("`${NAME:<8}` and `${NAME:>8}` pad a value to eight columns, for tables.")
                .example("go depth 5; echo ${san:<6} ${nodes:>10}");
        table.add(GROUP, "expect")
                .parameters("CONDITION")
                .summary("Fail unless a condition holds")
                .help("A script then ends with exit status 1. `help let` lists the operators.")
                .example("perft 3; expect $nodes == 8902");
        table.add(GROUP, "if")
                .parameters("CONDITION; ...; [else if CONDITION; ...;] [else; ...;] end")
                .summary("Run commands if a condition holds")
                .help("A new line serves as well as a semicolon. `help let` lists the operators.")
                .example("go depth 5\nif $score > 1; echo winning; else; echo not yet; end");
        table.add(GROUP, "repeat")
                .parameters("N; ...; end")
                .summary("Run commands several times")
                .help("A new line serves as well as a semicolon.")
                .example("repeat 4; go depth 5; move best; end");
        table.add(GROUP, "for")
                .parameters("NAME (in ITEM... | from FILE); ...; end")
                .summary("Run commands for each item of a list, or each position of a file")
                .help("`from` sets up each position in turn, and puts its FEN into the variable: each record of an EPD"
                        + " or FEN file, or the end of each game of a `.pgn` file. `${NAME.id}` is then an operation of"
                        + " the record, or `${NAME.White}` a tag of the game.")
                .example("for d in 2 4 6; go depth $d; end")
                .completer((session, before, typed) -> before.size() == 1
                        ? List.of("in", "from")
                        : before.contains("from") ? Completer.files().complete(session, before, typed) : List.of());
        table.add(GROUP, "source")
                .parameters("FILE [ARGUMENT...]")
                .summary("Run a script in this session")
                .help("The file is looked for beside the script that names it, then in the current directory."
                        + " Variables are shared.")
                .example("source clocks.ply 500ms")
                .completer(Completer.files());
        table.add(GROUP, "quiet")
                .parameters("[on | off]")
                .summary("Hide what commands print")
                .help("Errors and `echo` are still shown, and the fields of results are still set.")
                .example("quiet on; go depth 6; echo $san; quiet off")
                .completer(Completer.first("on", "off"))
                .runs((session, arguments) -> {
                    boolean quiet = !arguments.hasNext() || arguments.onOff();
                    arguments.end();
                    session.output().setQuiet(quiet);
                    return Result.none();
                });
        table.add(GROUP, "quit")
                .parameters("[STATUS]")
                .summary("Leave the shell, or end the script")
                .help(
                        "`exit` does the same, and so does Ctrl-D. At the prompt they first warn of notes that are not saved.")
                .example("quit");
    }
}
