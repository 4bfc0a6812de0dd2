package io.github.plyglass.impl.analysis;

import io.github.plyglass.impl.io.ResumableLog;
import io.github.plyglass.impl.job.JobIdentity;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The {@code .partial} file of an analysis: a title line, a record of the job's identity, and a record for each finished
 * game, in order. A game's record is its counts of inaccuracies, mistakes and blunders as ints, and then its PGN.
 *
 * <p>Version 1 had no record of the identity, and a {@linkplain FirstFingerprint fingerprint} in its title instead.
 */
final class Journal implements Closeable {
    private static final String KIND = "Plyglass partial analysis, ";
    private static final String TITLE = KIND + "version 2";
    private static final String FIRST_TITLE = KIND + "version 1, ";
    private static final int COUNTS_BYTES = 3 * Integer.BYTES;

    private final ResumableLog log;
    private Optional<String> notice = Optional.empty();

    private Journal(ResumableLog log) {
        this.log = log;
    }

    /** Opens or creates the journal of a job, at its first game. */
    static Journal open(Path path, AnalysisJob job) throws IOException, InterruptedException {
        Journal journal = new Journal(ResumableLog.open(path, "it is in use by another analysis"));
        try {
            journal.begin(job);
            return journal;
        } catch (IOException | InterruptedException | RuntimeException e) {
            journal.close();
            throw e;
        }
    }

    private void begin(AnalysisJob job) throws IOException, InterruptedException {
        if (!log.isOfKind(KIND.getBytes(StandardCharsets.UTF_8))) {
            throw new IOException(
                    log.path() + " is in the way, and is not a partial analysis; move it or choose another output");
        }
        String title = log.readLine().orElse(TITLE);
        boolean isFirstVersion = title.startsWith(FIRST_TITLE);
        if (!isFirstVersion && !title.equals(TITLE)) {
            throw refusal("by a newer version of Plyglass");
        }
        JobIdentity stored = isFirstVersion
                ? new JobIdentity()
                : JobIdentity.fromLines(new String(log.readRecord().orElse(new byte[0]), StandardCharsets.UTF_8));
        if (next().isEmpty()) {
            // Without a game there is nothing to resume, whatever the job was.
            restart(job.identity());
            return;
        } else if (isFirstVersion) {
            if (!FirstFingerprint.matches(title.substring(FIRST_TITLE.length()), job)) {
                throw refusal("of another input or with other settings");
            }
        } else {
            Optional<String> changes = job.identity().changesSince(stored);
            if (changes.isPresent()) {
                throw refusal("of another input or with other settings: " + changes.get());
            }
        }
        notice = job.identity().noticeSince(stored, "analysis");
        rewind();
    }

    private void restart(JobIdentity identity) throws IOException {
        byte[] title = (TITLE + "\n").getBytes(StandardCharsets.UTF_8);
        byte[] record = ResumableLog.asRecord(identity.toLines().getBytes(StandardCharsets.UTF_8));
        log.restart(ByteBuffer.allocate(title.length + record.length)
                .put(title)
                .put(record)
                .array());
    }

    private IOException refusal(String which) {
        return new IOException(log.path() + " holds an unfinished analysis " + which
                + ". Finish it as it was begun, or delete it to start afresh");
    }

    /** Returns what the user should be told, if the finished games are the work of another version. */
    Optional<String> notice() {
        return notice;
    }

    /** Goes back to the first game. */
    void rewind() throws IOException {
        log.rewind();
        if (log.readLine().equals(Optional.of(TITLE))) {
            log.readRecord();
        }
    }

    /** Returns the next game. A damaged one ends the journal as a torn one does, and the rest are analysed again. */
    Optional<FinishedGame> next() throws IOException {
        return log.readRecord().filter(body -> body.length >= COUNTS_BYTES).map(body -> {
            ByteBuffer counts = ByteBuffer.wrap(body);
            String text = new String(body, COUNTS_BYTES, body.length - COUNTS_BYTES, StandardCharsets.UTF_8);
            return new FinishedGame(text, counts.getInt(), counts.getInt(), counts.getInt());
        });
    }

    void append(FinishedGame game) throws IOException {
        byte[] text = game.text().getBytes(StandardCharsets.UTF_8);
        log.append(ResumableLog.asRecord(ByteBuffer.allocate(COUNTS_BYTES + text.length)
                .putInt(game.inaccuracies())
                .putInt(game.mistakes())
                .putInt(game.blunders())
                .put(text)
                .array()));
    }

    void delete() throws IOException {
        log.delete();
    }

    @Override
    public void close() throws IOException {
        log.close();
    }
}
