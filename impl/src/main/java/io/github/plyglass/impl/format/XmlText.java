package io.github.plyglass.impl.format;

/** Makes any text safe in an SVG or HTML document, between tags or in an attribute with double quotes. */
public final class XmlText {
    private XmlText() {}

    public static String escape(String text) {
        // XML cannot hold control characters, lone surrogates or these two non-characters, even as entities.
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", " ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** Escapes a user's text, such as a name, and keeps it from reordering what stands around it. */
    public static String isolate(String text) {
        return escape(BidiText.isolate(text));
    }
}
