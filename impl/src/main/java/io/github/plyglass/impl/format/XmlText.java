package io.github.plyglass.impl.format;

/** Makes any text safe between the tags of an SVG or HTML document. */
public final class XmlText {
    private XmlText() {}

    public static String escape(String text) {
        // XML cannot hold control characters, lone surrogates or these two non-characters, even as entities.
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", " ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
