package io.github.plyglass.impl.chess;

import java.util.List;

/** Numbers, plurals and lists in English, for every sentence that the library writes. */
public final class English {
    private English() {}

    public static String number(long number) {
        StringBuilder text = new StringBuilder(Long.toString(number));
        for (int i = text.length() - 3; i > (number < 0 ? 1 : 0); i -= 3) {
            text.insert(i, ',');
        }
        return text.toString();
    }

    public static String count(long number, String noun) {
        return number(number) + " " + (number == 1 ? noun : noun.equals("ply") ? "plies" : noun + "s");
    }

    public static String ordinal(int number) {
        int last = number / 10 % 10 == 1 ? 0 : number % 10;
        return number == 1 ? "first" : number + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
    }

    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
