package io.github.plyglass.shell.game;

import io.github.plyglass.format.PgnNode;
import java.util.List;

/** The symbols of PGN's numeric annotation glyphs, as they can be typed. */
public final class Glyphs {
    private static final List<String> BY_NUMBER = List.of(
            "", "!", "?", "!!", "??", "!?", "?!", "", "", "", "=", "", "", "unclear", "+=", "=+", "+/-", "-/+", "+-",
            "-+");
    private static final int FIRST_FOR_POSITION = 10;

    private Glyphs() {}

    public static List<String> symbols() {
        return BY_NUMBER.stream().filter(symbol -> !symbol.isEmpty()).toList();
    }

    public static int number(String symbol) {
        return BY_NUMBER.indexOf(symbol);
    }

    /** Tells whether two glyphs both judge the move, or both the position. */
    public static boolean exclude(int one, int other) {
        return Math.max(one, other) <= PgnNode.DUBIOUS_MOVE
                || (Math.min(one, other) >= FIRST_FOR_POSITION && Math.max(one, other) < BY_NUMBER.size());
    }

    /** Returns a move's glyphs as they are written after it, such as {@code !? +=}. */
    public static String after(PgnNode node) {
        StringBuilder text = new StringBuilder();
        for (int nag : node.nags()) {
            String symbol = nag < BY_NUMBER.size() ? BY_NUMBER.get(nag) : "";
            text.append(symbol.isEmpty() ? " $" + nag : nag < FIRST_FOR_POSITION ? symbol : " " + symbol);
        }
        return text.toString();
    }
}
