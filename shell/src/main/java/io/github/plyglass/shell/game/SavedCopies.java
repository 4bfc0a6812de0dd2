package io.github.plyglass.shell.game;

import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Where a game stands in the files that it was read from or saved to, so that saving it again replaces just that. */
public final class SavedCopies {
    private record Copy(long number, String text) {}

    private final Map<Path, Copy> byFile = new HashMap<>();

    /** Notes that an entry of a file is this game. */
    public void add(Path file, PgnEntry entry) throws IOException {
        if (Files.isRegularFile(file)) {
            byFile.put(file.toRealPath(), new Copy(entry.number(), entry.text()));
        }
    }

    /** Notes that the game has just been written as a file's Nth, or as its last if it has fewer. */
    public void add(Path file, long number) throws IOException {
        if (Files.isRegularFile(file)) {
            try (PgnReader reader = PgnReader.open(file)) {
                Optional<PgnEntry> entry = reader.stream().limit(number).reduce((earlier, later) -> later);
                if (entry.isPresent()) {
                    add(file, entry.get());
                }
            }
        }
    }

    /** Tells whether the game was read from a file, or saved to it. */
    public boolean wasIn(Path file) throws IOException {
        return Files.isRegularFile(file) && byFile.containsKey(file.toRealPath());
    }

    /** Finds the game in a file. It may have moved there, but it is not found if anyone has changed it. */
    public Optional<PgnEntry> findIn(Path file) throws IOException {
        Copy copy = Files.isRegularFile(file) ? byFile.get(file.toRealPath()) : null;
        Optional<PgnEntry> found = Optional.empty();
        if (copy != null) {
            try (PgnReader reader = PgnReader.open(file)) {
                for (PgnEntry entry : reader) {
                    found = entry.text().equals(copy.text()) ? Optional.of(entry) : found;
                    if (found.isPresent() && entry.number() >= copy.number()) {
                        break;
                    }
                }
            }
        }
        return found;
    }
}
