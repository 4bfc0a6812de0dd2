package io.github.plyglass.lab.neural;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/**
 * Labelled games on disk: a header, then rounds of games, each with its length and checksum in front. A round that a
 * kill left half written does not count, and the next one overwrites it.
 */
final class GameFile implements Closeable {
    /** "PLYGAME" and the format's version. */
    private static final long HEADER = 0x504c5947414d4501L;

    private static final int ROUND_HEADER_BYTES = 2 * Integer.BYTES;

    private final Path path;
    private final RandomAccessFile file;
    private final List<Long> roundStarts = new ArrayList<>();
    private long end = Long.BYTES;

    private GameFile(Path path, String mode) throws IOException {
        this.path = path;
        this.file = new RandomAccessFile(path.toFile(), mode);
        if (file.length() == 0 && mode.equals("rw")) {
            file.writeLong(HEADER);
        } else if (file.length() < Long.BYTES || file.readLong() != HEADER) {
            file.close();
            throw new IOException(path + " is not a file of labelled games");
        }
        while (end + ROUND_HEADER_BYTES <= file.length()) {
            file.seek(end);
            long next = end + ROUND_HEADER_BYTES + Integer.toUnsignedLong(file.readInt());
            if (next > file.length()) {
                break;
            }
            roundStarts.add(end);
            end = next;
        }
    }

    static GameFile forReading(Path path) throws IOException {
        return new GameFile(path, "r");
    }

    static GameFile forAppending(Path path) throws IOException {
        return new GameFile(path, "rw");
    }

    int rounds() {
        return roundStarts.size();
    }

    void append(List<LabelledGame> round) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        for (LabelledGame game : round) {
            game.write(out);
        }
        byte[] body = bytes.toByteArray();
        file.setLength(end);
        file.seek(end);
        file.writeInt(body.length);
        file.writeInt(checksum(body));
        file.write(body);
        roundStarts.add(end);
        end = file.getFilePointer();
    }

    List<LabelledGame> read(int round) throws IOException {
        file.seek(roundStarts.get(round));
        byte[] body = new byte[file.readInt()];
        int checksum = file.readInt();
        file.readFully(body);
        if (checksum != checksum(body)) {
            throw new IOException(path + " is damaged in round " + (round + 1));
        }
        List<LabelledGame> games = new ArrayList<>();
        for (ByteBuffer in = ByteBuffer.wrap(body); in.hasRemaining(); ) {
            games.add(LabelledGame.read(in));
        }
        return games;
    }

    private static int checksum(byte[] body) {
        CRC32 crc = new CRC32();
        crc.update(body);
        return (int) crc.getValue();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
