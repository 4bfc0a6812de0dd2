package io.github.plyglass.shell.files;

import io.github.plyglass.format.Opening;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Names the opening in a game that is being saved. */
final class OpeningTags {
    private OpeningTags() {}

    /**
     * Writes a game with ECO and Opening tags, unless it names its opening already. The game itself stays as it was,
     * since more moves may yet change the name.
     */
    static void write(PgnGame game, OpeningNames names, Path file) throws IOException {
        Runnable restore = add(game, names);
        try {
            PgnWriter.standard().write(List.of(game), file);
        } finally {
            restore.run();
        }
    }

    /** Returns what {@link #write} would write. */
    static String text(PgnGame game, OpeningNames names) {
        Runnable restore = add(game, names);
        try {
            return game.toString();
        } finally {
            restore.run();
        }
    }

    /** Adds the tags, and returns the way to take them off again. */
    private static Runnable add(PgnGame game, OpeningNames names) {
        Map<String, String> before = Map.copyOf(game.tags());
        Optional<Opening> opening = isKnown(game, "Opening")
                ? Optional.empty()
                : names.find(game.end().game());
        opening.ifPresent(found -> {
            if (!isKnown(game, "ECO") && !found.eco().isEmpty()) {
                game.setTag("ECO", found.eco());
            }
            game.setTag("Opening", found.name());
        });
        return () -> {
            for (String tag : List.of("ECO", "Opening")) {
                Optional.ofNullable(before.get(tag))
                        .ifPresentOrElse(value -> game.setTag(tag, value), () -> game.removeTag(tag));
            }
        };
    }

    private static boolean isKnown(PgnGame game, String tag) {
        return game.tag(tag)
                .filter(value -> !value.isBlank() && !value.equals("?"))
                .isPresent();
    }
}
