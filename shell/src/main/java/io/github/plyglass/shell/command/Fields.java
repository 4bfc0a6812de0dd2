package io.github.plyglass.shell.command;

import java.util.LinkedHashMap;
import java.util.Map;

/** Collects the fields of a {@link Result}, in order. */
public final class Fields {
    private final Map<String, Object> values = new LinkedHashMap<>();

    private Fields() {}

    static Map<String, Object> of(Result result) {
        Fields fields = new Fields();
        result.fields(fields);
        return fields.values;
    }

    /**
     * Sets a field. A value is a number, a boolean, a list, a map, another {@link Result} (a nested object) or an
     * optional (empty is JSON's null). A {@code Duration} becomes milliseconds, and anything else its {@code toString}.
     */
    public Fields put(String name, Object value) {
        values.put(name, Values.plain(value));
        return this;
    }

    public Fields putAll(Map<String, ?> fields) {
        fields.forEach(this::put);
        return this;
    }
}
