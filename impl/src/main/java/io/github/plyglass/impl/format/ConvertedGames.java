package io.github.plyglass.impl.format;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnConverter;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The output for some games, made on one thread and written by another. */
public final class ConvertedGames {
    /** The output of a game with so many bytes is not held: EPD may be a hundred times as long. */
    private static final int LONG_GAME = 1 << 16;

    private interface Part {
        void write(TextFile out) throws IOException;
    }

    private final Converter converter;
    private final List<Part> parts = new ArrayList<>();
    private final List<String> notices = new ArrayList<>();
    private StringBuilder text = new StringBuilder();
    private int games;

    public ConvertedGames(PgnConverter converter) {
        this.converter = (Converter) converter;
    }

    /**
     * Adds a game.
     *
     * @throws FormatException if it is bad
     */
    public void add(PgnEntry entry) {
        PgnGame game = entry.game();
        notices.addAll(game.notices());
        games++;
        long number = entry.number();
        if (((GameText) entry).weight() > LONG_GAME) {
            endText();
            parts.add(out -> converter.write(number, game, out.writer()));
            return;
        }
        try {
            converter.write(number, game, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void endText() {
        StringBuilder held = text;
        parts.add(out -> out.write(held.toString()));
        text = new StringBuilder();
    }

    /** Writes the games, passes on what was mended in them, and returns their number. */
    public int writeTo(TextFile out, Consumer<? super String> mended) throws IOException {
        endText();
        notices.forEach(mended);
        for (Part part : parts) {
            part.write(out);
        }
        return games;
    }
}
