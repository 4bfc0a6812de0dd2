package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceLetters;
import io.github.plyglass.format.Epd;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnConverter;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.format.PgnWriter;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.impl.io.OrderedWork;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Copies the good games of a file into another, in some notation. */
final class Converter implements PgnConverter {
    private interface Notation {
        void write(long number, PgnGame game, Appendable out) throws IOException;
    }

    private record Batch(ConvertedGames games, List<FormatException> faults) {}

    private final Notation notation;

    /** Absent unless the notation is PGN with English letters. */
    private final @Nullable PgnExport format;

    /** Threads borrow these, so that their buffers are made only once. */
    private final Queue<PlainExport> idle = new ConcurrentLinkedQueue<>();

    private Converter(Notation notation, @Nullable PgnExport format) {
        this.format = format;
        this.notation = notation;
    }

    static Converter toPgn(PgnWriter writer) {
        return new Converter(
                (number, game, out) -> writer.write(game, out),
                writer instanceof PgnExport export && export.letters().equals(PieceLetters.ENGLISH) ? export : null);
    }

    static Converter toEpd(boolean onlyFinal) {
        return new Converter(
                (number, game, out) -> {
                    Optional<PgnNode> node = Optional.of(onlyFinal ? game.end() : game.root());
                    for (; node.isPresent(); node = node.get().next()) {
                        Epd record = new EpdRecord(node.get().position())
                                .with(
                                        "id",
                                        "game " + number + ", ply " + node.get().ply())
                                .with("c9", game.result());
                        Move played = node.get().next().flatMap(PgnNode::move).orElse(Move.NULL);
                        out.append((played.isNull() ? record : record.withMoves("sm", List.of(played))) + "\n");
                    }
                },
                null);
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
        int threads = Runtime.getRuntime().availableProcessors();
        try (PgnReader reader = PgnReader.open(input);
                TextFile out = TextFile.create(output);
                OrderedWork<Batch> work = new OrderedWork<>(new Batches<>(reader, this::convert), threads)) {
            for (Batch batch = work.next(); batch != null; batch = work.next()) {
                bad += batch.faults.size();
                batch.faults.forEach(badGames);
                good += batch.games.writeTo(out, notices);
            }
            if (good > 0 || bad == 0) {
                out.commit();
            }
        }
        return good;
    }

    private Batch convert(List<PgnEntry> entries) {
        Batch batch = new Batch(new ConvertedGames(this), new ArrayList<>());
        for (PgnEntry entry : entries) {
            try {
                batch.games.add(entry);
            } catch (FormatException e) {
                batch.faults.add(e);
            }
        }
        return batch;
    }

    void write(long number, PgnGame game, Appendable out) throws IOException {
        notation.write(number, game, out);
    }

    /** Returns an ordinary game in UTF-8, if the notation has a quick way to it; otherwise null. */
    byte @Nullable [] writePlain(GameText game) throws IOException {
        if (format == null) {
            return null;
        }
        PlainExport known = idle.poll();
        PlainExport export = known == null ? new PlainExport(format) : known;
        byte[] text = export.write(game);
        idle.add(export);
        return text;
    }
}
