package io.github.plyglass.impl.format;

import io.github.plyglass.impl.platform.Resources;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills in the slots of a web page, which are written as {@code @NAME@}. */
public final class PageTemplate {
    private static final Pattern SLOT = Pattern.compile("@([A-Z]+)@");

    private PageTemplate() {}

    /** Returns the colours, type and buttons that the pages about games share. A page puts it before its own style. */
    public static String style() {
        return Resources.text("format/page.css");
    }

    /** Takes the markup for each slot's name. It makes one pass, so that a slot's name in a player's name stays text. */
    public static String fill(String resource, Map<String, String> slots) {
        Matcher slot = SLOT.matcher(Resources.text(resource));
        StringBuffer page = new StringBuffer();
        while (slot.find()) {
            String markup = Objects.requireNonNull(slots.get(slot.group(1)), slot.group());
            slot.appendReplacement(page, Matcher.quoteReplacement(markup));
        }
        return slot.appendTail(page).toString();
    }
}
