package io.github.plyglass.impl.io;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** A SHA-256 of some content, by which a stored job knows it again. */
public final class Fingerprint {
    private static final int BRIEF_DIGITS = 16;

    private final MessageDigest digest;

    public Fingerprint() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }

    /** Returns the {@linkplain #brief brief} fingerprint of a file. */
    public static String of(Path file) throws IOException {
        Fingerprint content = new Fingerprint();
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = new byte[1 << 16];
            for (int count = in.read(bytes); count >= 0; count = in.read(bytes)) {
                content.digest.update(bytes, 0, count);
            }
        }
        return content.brief();
    }

    /** Adds a text, in UTF-8. */
    public Fingerprint add(String text) {
        digest.update(text.getBytes(StandardCharsets.UTF_8));
        return this;
    }

    /** Ends the content, and returns 64 hexadecimal digits. */
    public String whole() {
        return String.format("%064x", new BigInteger(1, digest.digest()));
    }

    /** Ends the content, and returns the first 16 digits, which are short enough for a message. */
    public String brief() {
        return whole().substring(0, BRIEF_DIGITS);
    }
}
