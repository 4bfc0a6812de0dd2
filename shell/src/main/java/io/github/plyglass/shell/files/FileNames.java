package io.github.plyglass.shell.files;

import java.nio.file.Path;
import java.util.Locale;

/** What the name of a file says. */
final class FileNames {
    private FileNames() {}

    static boolean isEpd(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".epd") || name.endsWith(".epd.gz") || name.endsWith(".fen");
    }
}
