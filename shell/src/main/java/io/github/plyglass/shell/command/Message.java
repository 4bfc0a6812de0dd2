package io.github.plyglass.shell.command;

import java.util.List;
import java.util.Map;

/** A result that is too simple to need a type of its own. */
record Message(List<String> lines, Map<String, Object> values) implements Result {
    @Override
    public void text(Page page) {
        lines.forEach(page::line);
    }

    @Override
    public void fields(Fields fields) {
        fields.putAll(values);
    }
}
