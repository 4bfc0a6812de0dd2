package io.github.plyglass.impl.platform;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/**
 * Reads the files in the library's jar. They are found by their full path, because a shrinker may move a class to
 * another package and leave its resources behind.
 */
public final class Resources {
    private static final String ROOT = "/io/github/plyglass/impl/";

    private Resources() {}

    /**
     * Opens a resource, such as {@code neural/plyglass.net}.
     *
     * @throws IllegalStateException if the program was packaged without it
     */
    public static InputStream open(String name) {
        InputStream in = Resources.class.getResourceAsStream(ROOT + name);
        if (in == null) {
            throw missing(name);
        }
        return in;
    }

    /** Throws an {@link IllegalStateException} if the program was packaged without a resource. */
    public static void require(String name) {
        if (Resources.class.getResource(ROOT + name) == null) {
            throw missing(name);
        }
    }

    private static IllegalStateException missing(String name) {
        return new IllegalStateException("Plyglass cannot find its resource " + ROOT + name
                + ". It is in plyglass-impl's jar: keep the files under " + ROOT + " when you package your program");
    }

    /** Returns a resource that is text in UTF-8. */
    public static String text(String name) {
        try (InputStream in = open(name)) {
            return new String(Backports.readAllBytes(in), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the resource " + ROOT + name, e);
        }
    }
}
