package io.github.plyglass.lab.option;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option that is a whole number from 1 up. */
public final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
        if (!text.matches("[1-9]\\d{0,8}")) {
            throw new TypeConversionException("expected a whole number from 1 up, not '" + text + "'");
        }
        return Integer.valueOf(text);
    }
}
