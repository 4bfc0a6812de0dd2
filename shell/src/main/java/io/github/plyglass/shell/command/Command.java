package io.github.plyglass.shell.command;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One row of the command table. {@code help}, completion and the manual's reference are all made from these. */
public final class Command {
    /** What a command does. It reads all its arguments, and calls {@link Arguments#end()}, before it changes anything. */
    @FunctionalInterface
    public interface Action {
        Result run(Session session, Arguments arguments) throws IOException, InterruptedException;
    }

    /** An {@link Action} that is also given the state of its group of commands. */
    @FunctionalInterface
    public interface ActionOn<T> {
        Result run(T state, Session session, Arguments arguments) throws IOException, InterruptedException;
    }

    private final String name;
    private final String group;
    private String parameters = "";
    private String summary = "";
    private String help = "";
    private String example = "";
    private Completer completer = Completer.NONE;
    private @Nullable Action action;
    private boolean writes;

    Command(String name, String group) {
        this.name = name;
        this.group = group;
    }

    /** Sets what follows the name, such as {@code DEPTH [divide]}. */
    public Command parameters(String text) {
        parameters = text;
        return this;
    }

    /** Sets one short line for the list of commands, such as "Count the lines of play to a depth". */
    public Command summary(String text) {
        summary = text;
        return this;
    }

    /** Sets the longer help: paragraphs with `code` in backticks. Indented lines are shown as they are. */
    public Command help(String text) {
        help = text.stripTrailing();
        return this;
    }

    /** Sets an example, of one or more lines. */
    public Command example(String text) {
        example = text.stripTrailing();
        return this;
    }

    /** Sets what the Tab key offers for the arguments. */
    public Command completer(Completer value) {
        completer = value;
        return this;
    }

    /** Says that the command writes files, each through {@link Arguments#output}. It then takes {@code --replace}. */
    public Command writes() {
        writes = true;
        return this;
    }

    /** Sets what the command does. One without an action is only described here, as the words of scripts are. */
    public Command runs(Action value) {
        action = value;
        return this;
    }

    /** As {@link #runs(Action)}, for a command that works on more than the session, such as a tree. */
    public <T> Command runs(T state, ActionOn<T> value) {
        return runs((session, arguments) -> value.run(state, session, arguments));
    }

    /** Returns the name: one word, or two as in {@code tree record}. */
    public String name() {
        return name;
    }

    public String group() {
        return group;
    }

    /** Returns the name with its parameters. */
    public String usage() {
        return (parameters.isEmpty() ? name : name + " " + parameters)
                + (writes ? " [" + OutputFile.REPLACE + "]" : "");
    }

    public String summary() {
        return summary;
    }

    public String help() {
        return help;
    }

    public String example() {
        return example;
    }

    public Completer completer() {
        return writes
                ? completer.or(
                        (session, before, typed) -> typed.startsWith("-") ? List.of(OutputFile.REPLACE) : List.of())
                : completer;
    }

    /** Returns how many words the name has. */
    public int nameLength() {
        return name.indexOf(' ') < 0 ? 1 : 2;
    }

    /** Returns a reader of the words that follow this command's name. */
    Arguments arguments(List<String> words) {
        Arguments arguments = new Arguments(words.subList(nameLength(), words.size()), usage());
        if (writes) {
            arguments.readReplace();
        }
        return arguments;
    }

    Optional<Action> action() {
        return Optional.ofNullable(action);
    }
}
