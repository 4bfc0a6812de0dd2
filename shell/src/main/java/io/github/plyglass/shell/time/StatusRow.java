package io.github.plyglass.shell.time;

import io.github.plyglass.shell.command.Fields;
import io.github.plyglass.shell.command.Page;
import io.github.plyglass.shell.command.Result;
import io.github.plyglass.shell.command.Text;
import io.github.plyglass.shell.command.Values;
import java.util.Map;

/** A labelled line of {@code status} and the other time commands, with the fields that say the same. */
record StatusRow(String label, String value, Map<String, Object> values) implements Result {
    private static final int LABEL_WIDTH = 11;

    static Result of(String label, Object value, Object... namesAndValues) {
        return new StatusRow(label, value.toString(), Values.object(namesAndValues));
    }

    @Override
    public void text(Page page) {
        page.line(Text.left(label, LABEL_WIDTH) + value);
    }

    @Override
    public void fields(Fields fields) {
        fields.putAll(values);
    }
}
