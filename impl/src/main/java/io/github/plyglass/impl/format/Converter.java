package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Move;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnConverter;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.format.PgnWriter;
import io.github.plyglass.impl.io.AtomicFile;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** Copies the good games of a file into another, in some notation. */
final class Converter implements PgnConverter {
    private interface Notation {
        void write(long number, PgnGame game, Appendable out) throws IOException;
    }

    private final Notation notation;

    private Converter(Notation notation) {
        this.notation = notation;
    }

    static Converter toPgn(PgnWriter writer) {
        return new Converter((number, game, out) -> writer.write(game, out));
    }

    static Converter toEpd(boolean onlyFinal) {
        return new Converter((number, game, out) -> {
            Optional<PgnNode> node = Optional.of(onlyFinal ? game.end() : game.root());
            for (; node.isPresent(); node = node.get().next()) {
                Epd record = new EpdRecord(node.get().position())
                        .with("id", "game " + number + ", ply " + node.get().ply())
                        .with("c9", game.result());
                Move played = node.get().next().flatMap(PgnNode::move).orElse(Move.NULL);
                out.append((played.isNull() ? record : record.withMoves("sm", List.of(played))) + "\n");
            }
        });
    }

    @Override
    public long convert(
            Path input, Path output, Consumer<? super FormatException> badGames, Consumer<? super String> notices)
            throws IOException {
        Objects.requireNonNull(badGames, "badGames");
        Objects.requireNonNull(notices, "notices");
        AtomicFile.requireDifferent(input, output);
        long good = 0;
        long bad = 0;
        try (PgnReader reader = PgnReader.open(input);
                TextFile out = TextFile.create(output)) {
            for (Optional<PgnEntry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new InterruptedIOException("interrupted; " + output + " is as it was");
                }
                try {
                    PgnGame game = entry.get().game();
                    game.notices().forEach(notices);
                    notation.write(entry.get().number(), game, out.writer());
                    good++;
                } catch (FormatException e) {
                    bad++;
                    badGames.accept(e);
                }
            }
            if (good > 0 || bad == 0) {
                out.commit();
            }
        }
        return good;
    }
}
