package io.github.plyglass.lab.neural;

import io.github.plyglass.impl.io.ResumableLog;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Labelled games on disk: a header, and then a record for each round of games. */
final class GameFile implements Closeable {
    /** The last byte is the format's version. */
    private static final byte[] HEADER = "PLYGAME\1".getBytes(StandardCharsets.US_ASCII);

    private final ResumableLog log;
    private int rounds;

    private GameFile(ResumableLog log) {
        this.log = log;
    }

    /** Opens or creates a file, at its first round. */
    static GameFile open(Path path) throws IOException {
        ResumableLog log = ResumableLog.open(path, "another training run is using this file");
        try {
            if (!log.isOfKind(HEADER)) {
                throw new IOException(path + " is not a file of labelled games");
            } else if (log.readBytes(HEADER.length).length < HEADER.length) {
                log.restart(HEADER);
            }
            return new GameFile(log);
        } catch (IOException e) {
            log.close();
            throw e;
        }
    }

    /** Returns the number of rounds that have been read, skipped or appended. */
    int rounds() {
        return rounds;
    }

    /** Returns the games of the next round; none at the end. */
    List<LabelledGame> readRound() throws IOException {
        List<LabelledGame> games = new ArrayList<>();
        for (ByteBuffer in = ByteBuffer.wrap(nextRecord().orElse(new byte[0])); in.hasRemaining(); ) {
            games.add(LabelledGame.read(in));
        }
        return games;
    }

    /** Passes the rounds that the file has, so that more can be appended. */
    void skipToEnd() throws IOException {
        while (nextRecord().isPresent()) {
            // Only the count matters.
        }
    }

    private Optional<byte[]> nextRecord() throws IOException {
        Optional<byte[]> body = log.readRecord();
        if (log.isDamaged()) {
            throw new IOException(log.path() + " is damaged in round " + (rounds + 1));
        }
        rounds += body.isPresent() ? 1 : 0;
        return body;
    }

    void append(List<LabelledGame> round) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        for (LabelledGame game : round) {
            game.write(out);
        }
        log.append(ResumableLog.asRecord(bytes.toByteArray()));
        rounds++;
    }

    @Override
    public void close() throws IOException {
        log.close();
    }
}
