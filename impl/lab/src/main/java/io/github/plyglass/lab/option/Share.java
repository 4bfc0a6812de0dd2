package io.github.plyglass.lab.option;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option that is a number from 0 to 1. */
public final class Share implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
        if (!text.matches("0|1|0?\\.\\d+|1\\.0+")) {
            throw new TypeConversionException("expected a number from 0 to 1, not '" + text + "'");
        }
        return Double.valueOf(text);
    }
}
