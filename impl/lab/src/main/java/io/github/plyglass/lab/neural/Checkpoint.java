package io.github.plyglass.lab.neural;

import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.impl.job.JobIdentity;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/**
 * The file from which a training run resumes.
 *
 * @param run all that the run depends on, so that no other resumes from it
 */
record Checkpoint(Path file, JobIdentity run, List<Model> parts) {
    /** "PLYSTEP" and the format's version. */
    private static final long HEADER = 0x504c595354455002L;

    private static final long FIRST_HEADER = 0x504c595354455001L;

    /** How version 1 stored the run, with the names of the settings in place of their values. */
    private static final String FIRST_RUN = "width <width>, <buckets> buckets, <the number of families> families and "
            + "Plan[epochs=<epochs>, batch=<batch>, rate=<rate>, decay=<decay>, sharedDiscount=<discount>, "
            + "threads=<threads>, seed=<seed>]";

    void save(long steps) throws IOException {
        try (AtomicFile target = AtomicFile.create(file)) {
            CRC32 crc = new CRC32();
            DataOutputStream out = new DataOutputStream(new CheckedOutputStream(target.stream(), crc));
            out.writeLong(HEADER);
            out.writeUTF(run.toLines());
            out.writeLong(steps);
            for (Model part : parts) {
                ByteBuffer bytes = ByteBuffer.allocate(part.rows[0].length * Float.BYTES);
                for (float[] row : part.rows) {
                    bytes.asFloatBuffer().put(row);
                    out.write(bytes.array());
                }
            }
            out.writeLong(crc.getValue());
            out.flush();
            target.commit();
        }
    }

    /** Fills the parts from the file, if there is one, and returns the steps that they have had. */
    long restore() throws IOException {
        if (!Files.exists(file)) {
            return 0;
        }
        CRC32 crc = new CRC32();
        try (DataInputStream in =
                new DataInputStream(new CheckedInputStream(new BufferedInputStream(Files.newInputStream(file)), crc))) {
            long header = in.readLong();
            if (header != HEADER && header != FIRST_HEADER) {
                throw new IOException(file + " is not a checkpoint");
            }
            String saved = in.readUTF();
            Optional<String> changes =
                    header == HEADER ? run.changesSince(JobIdentity.fromLines(saved)) : changesSinceFirst(saved);
            if (changes.isPresent()) {
                throw new IOException(file + " is from another run: " + changes.get() + ". Delete it to start afresh");
            }
            long steps = in.readLong();
            for (Model part : parts) {
                ByteBuffer bytes = ByteBuffer.allocate(part.rows[0].length * Float.BYTES);
                for (float[] row : part.rows) {
                    in.readFully(bytes.array());
                    bytes.asFloatBuffer().get(row);
                }
            }
            if (crc.getValue() != in.readLong()) {
                throw new IOException(file + " is damaged: its checksum does not match");
            }
            return steps;
        } catch (EOFException e) {
            throw new IOException(file + " is cut short", e);
        }
    }

    private Optional<String> changesSinceFirst(String saved) {
        String expected = FIRST_RUN;
        for (Map.Entry<String, String> setting : run.settings().entrySet()) {
            expected = expected.replace("<" + setting.getKey() + ">", setting.getValue());
        }
        return saved.equals(expected) ? Optional.empty() : Optional.of("it had " + saved);
    }
}
