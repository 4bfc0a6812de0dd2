package io.github.plyglass.shell.command;

import java.util.Map;
import java.util.function.Consumer;

/**
 * What a command returns. It is a value with two renderings: text for people, and fields for {@code --json} and for a
 * script's {@code $name}. Rendering changes nothing, and either rendering may be skipped.
 */
public interface Result {
    /** Writes the result for a person. */
    void text(Page page);

    /** Gives the result's fields. A key that was released is never removed or renamed. */
    void fields(Fields fields);

    /** Tells whether a script's {@code $name} goes on reading the fields of the command before. */
    default boolean keepsLastResult() {
        return false;
    }

    /** Returns the result of a command that has nothing to say. */
    static Result none() {
        return ofFields();
    }

    /** Returns a result of one line, with its fields as names and values in turn. The line is made printable. */
    static Result of(String line, Object... namesAndValues) {
        return new Message(page -> page.line(Text.printable(line)), Values.object(namesAndValues));
    }

    /** Returns a result that is only text, for a part of an answer that programs do not need. */
    static Result ofText(Consumer<Page> text) {
        return new Message(text, Map.of());
    }

    /** Returns a result that has only fields, given as names and values in turn. */
    static Result ofFields(Object... namesAndValues) {
        return new Message(page -> {}, Values.object(namesAndValues));
    }

    /** Returns this result followed by another. Where both have a field, the other's value wins. */
    default Result and(Result next) {
        return new CombinedResult(this, next);
    }
}
