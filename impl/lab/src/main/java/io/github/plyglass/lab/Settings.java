package io.github.plyglass.lab;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A program's arguments: plain words, and settings written as NAME=VALUE. */
public final class Settings {
    private final List<String> words = new ArrayList<>();
    private final Map<String, String> given = new LinkedHashMap<>();
    private final List<String> known = new ArrayList<>();

    public Settings(String... arguments) {
        for (String argument : arguments) {
            if (argument.matches("[a-z]+=.*")) {
                int equals = argument.indexOf('=');
                given.put(argument.substring(0, equals), argument.substring(equals + 1));
            } else {
                words.add(argument);
            }
        }
    }

    public List<String> words(int fewest, String usage) {
        if (words.size() < fewest) {
            throw new IllegalArgumentException("usage: lab.sh " + usage);
        }
        return words;
    }

    public String text(String name, String unlessGiven) {
        known.add(name);
        return given.getOrDefault(name, unlessGiven);
    }

    /** Returns a setting that is a whole number from 1 up. */
    public int count(String name, int unlessGiven) {
        String text = text(name, Integer.toString(unlessGiven));
        if (!text.matches("[1-9]\\d{0,8}")) {
            throw new IllegalArgumentException(name + " is a whole number from 1 up, not '" + text + "'");
        }
        return Integer.parseInt(text);
    }

    /** Returns a setting that is a number from 0 to 1. */
    public double number(String name, double unlessGiven) {
        String text = text(name, "");
        if (!text.isEmpty() && !text.matches("0|1|0?\\.\\d+|1\\.0+")) {
            throw new IllegalArgumentException(name + " is a number from 0 to 1, not '" + text + "'");
        }
        return text.isEmpty() ? unlessGiven : Double.parseDouble(text);
    }

    /** Refuses any setting that has not been asked for. */
    public void requireAllKnown() {
        for (String name : given.keySet()) {
            if (!known.contains(name)) {
                throw new IllegalArgumentException("there is no setting '" + name + "'; there are " + known);
            }
        }
    }
}
