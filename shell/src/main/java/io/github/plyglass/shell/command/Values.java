package io.github.plyglass.shell.command;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The values of fields: text, numbers, booleans, lists, maps and {@link #NOTHING}. */
public final class Values {
    /** An absent value: null in JSON, and the empty text in a script. */
    static final Object NOTHING = Optional.empty();

    private Values() {}

    static Object plain(@Nullable Object value) {
        if (value == null) {
            return NOTHING;
        } else if (value instanceof String || value instanceof Boolean || value instanceof Integer) {
            // These are the commonest, and a failed test for an interface is slow.
            return value;
        } else if (value instanceof Optional<?> optional) {
            return plain(optional.orElse(null));
        } else if (value instanceof OptionalInt number) {
            return number.isPresent() ? number.getAsInt() : NOTHING;
        } else if (value instanceof OptionalLong number) {
            return number.isPresent() ? number.getAsLong() : NOTHING;
        } else if (value instanceof OptionalDouble number) {
            return number.isPresent() ? plain(number.getAsDouble()) : NOTHING;
        } else if (value instanceof Double number) {
            return Double.isFinite(number) ? trimmed(BigDecimal.valueOf(number), 6) : NOTHING;
        } else if (value instanceof Duration time) {
            BigDecimal seconds = BigDecimal.valueOf(time.getSeconds()).add(BigDecimal.valueOf(time.getNano(), 9));
            return trimmed(seconds.movePointRight(3), 3);
        } else if (value instanceof Result result) {
            return Fields.of(result);
        } else if (value instanceof Collection<?> items) {
            return items.stream().map(Values::plain).toList();
        } else if (value instanceof Map<?, ?> map) {
            Map<String, Object> copy = new LinkedHashMap<>();
            map.forEach((key, item) -> copy.put(key.toString(), plain(item)));
            return copy;
        }
        return value instanceof Number || value instanceof Boolean ? value : value.toString();
    }

    /** Rounds a number to at most so many places, and drops the zeros at the end of its fraction. */
    public static BigDecimal trimmed(BigDecimal number, int places) {
        BigDecimal rounded = number.setScale(places, RoundingMode.HALF_UP).stripTrailingZeros();
        return rounded.scale() < 0 ? rounded.setScale(0) : rounded;
    }

    /** Returns a map that keeps its order, from names and values in turn. */
    public static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            map.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return map;
    }

    /** Returns a field's value as a script sees it. A list is its items with spaces between them. */
    public static String text(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(Values::text).collect(Collectors.joining(" "));
        } else if (value instanceof Map<?, ?> map) {
            return Json.write(map);
        }
        return NOTHING.equals(value) ? "" : value.toString();
    }
}
