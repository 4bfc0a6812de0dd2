package io.github.plyglass.impl;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/** The files that release 1.0.0 stored. The README beside them says how each was made. */
public final class Release {
    private Release() {}

    /** Copies one of the files into a folder, and returns the copy. A name that ends in .gz is unpacked. */
    public static Path copy(String name, Path folder) throws IOException {
        try (InputStream in = Release.class.getResourceAsStream("release-1.0.0/" + name)) {
            Files.copy(name.endsWith(".gz") ? new GZIPInputStream(in) : in, folder.resolve(name));
        }
        return folder.resolve(name);
    }
}
