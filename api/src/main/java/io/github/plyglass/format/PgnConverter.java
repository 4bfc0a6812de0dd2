package io.github.plyglass.format;

import io.github.plyglass.spi.Implementation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;

/** Turns a PGN file of any size into clean PGN or EPD, on all processors. Immutable and thread-safe. Not for users to implement. */
public interface PgnConverter {
    /** Returns a converter to PGN, as a writer writes it. */
    static PgnConverter toPgn(PgnWriter writer) {
        return Implementation.get().format().pgnConverter(Objects.requireNonNull(writer, "writer"));
    }

    /**
     * Returns a converter to EPD, with a record for every position of each main line. A record names its game in
     * {@code id}, the game's result in {@code c9} and the move played in {@code sm}.
     */
    static PgnConverter toEpd() {
        return Implementation.get().format().epdConverter(false);
    }

    /** As {@link #toEpd()}, with only the last position of each main line. */
    static PgnConverter toFinalEpd() {
        return Implementation.get().format().epdConverter(true);
    }

    /**
     * Converts the good games and returns how many there were. The output is gzipped if its name ends in {@code .gz}.
     * It is left as it was if reading or writing fails, if {@code badGames} throws, or if every game is bad.
     *
     * @param input the PGN file
     * @param output the file to replace
     * @param badGames is told of each game that is left out, in order, on the calling thread
     * @throws IllegalArgumentException if the output is the input, or is named as a book or another kind of archive is
     * @throws java.io.InterruptedIOException if the thread is interrupted; its flag stays set
     */
    default long convert(Path input, Path output, Consumer<? super FormatException> badGames) throws IOException {
        return convert(input, output, badGames, notice -> {});
    }

    /** As {@link #convert(Path, Path, Consumer)}, and passes on each game's {@linkplain PgnGame#notices() notices}. */
    long convert(Path input, Path output, Consumer<? super FormatException> badGames, Consumer<? super String> notices)
            throws IOException;
}
