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

    public ConvertedGames(PgnConverter converter) {
        this.converter = (Converter) converter;
    }

    /**
     * Adds a game.
     *
     * @throws FormatException if it is bad
     */
    public void add(PgnEntry entry) {
        try {
            parts.add(convert((GameText) entry));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Part convert(GameText entry) throws IOException {
        boolean isLong = entry.weight() > LONG_GAME;
        byte[] plain = isLong ? null : converter.writePlain(entry);
        if (plain != null) {
            return out -> out.write(plain);
        }
        PgnGame game = entry.game();
        long number = entry.number();
        notices.addAll(game.notices());
        if (isLong) {
            return out -> {
                converter.write(number, game, out.writer());
                out.writer().flush();
            };
        }
        Utf8Text text = new Utf8Text();
        converter.write(number, game, text);
        byte[] bytes = text.toBytes();
        return out -> out.write(bytes);
    }

    /** Writes the games, passes on what was mended in them, and returns their number. */
    public int writeTo(TextFile out, Consumer<? super String> mended) throws IOException {
        notices.forEach(mended);
        for (Part part : parts) {
            part.write(out);
        }
        return parts.size();
    }
}
