package io.github.plyglass.shell.command;

import java.util.Map;
import java.util.function.Consumer;

/** A result that is too simple to need a type of its own. */
record Message(Consumer<Page> writer, Map<String, Object> values) implements Result {
    @Override
    public void text(Page page) {
        writer.accept(page);
    }

    @Override
    public void fields(Fields fields) {
        fields.putAll(values);
    }
}
