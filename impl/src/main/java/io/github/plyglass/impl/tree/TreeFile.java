package io.github.plyglass.impl.tree;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.impl.io.AtomicFile;
import io.github.plyglass.impl.platform.Backports;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * The envelope of a saved tree: a signature, the version, the deflated {@link TreeBody}, its CRC-32 and an end mark. A
 * missing end mark tells a truncated file from a damaged one.
 */
final class TreeFile {
    private static final int VERSION = 1;
    private static final byte[] SIGNATURE = "PLYGTREE".getBytes(StandardCharsets.US_ASCII);
    private static final byte[] END_MARK = "TREE.END".getBytes(StandardCharsets.US_ASCII);
    private static final int BUFFER = 1 << 16;

    private TreeFile() {}

    static void write(RecordedTree tree, Path file) throws IOException {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (AtomicFile target = AtomicFile.create(file)) {
            DataOutputStream out = new DataOutputStream(target.stream());
            out.write(SIGNATURE);
            out.writeInt(VERSION);
            CRC32 checksum = new CRC32();
            DeflaterOutputStream packed =
                    new DeflaterOutputStream(new CheckedOutputStream(out, checksum), deflater, BUFFER);
            DataOutputStream body = new DataOutputStream(new BufferedOutputStream(packed, BUFFER));
            TreeBody.write(tree, body);
            body.flush();
            packed.finish();
            out.writeInt((int) checksum.getValue());
            out.write(END_MARK);
            target.commit();
        } finally {
            deflater.end();
        }
    }

    static RecordedTree read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "is a folder, not a saved tree");
        }
        byte[] rest;
        try (InputStream in = Files.newInputStream(file)) {
            checkHeader(file, Backports.readNBytes(in, SIGNATURE.length + Integer.BYTES));
            rest = Backports.readAllBytes(in);
        }
        int length = rest.length - Integer.BYTES - END_MARK.length;
        if (length < 0 || !Arrays.equals(Arrays.copyOfRange(rest, length + Integer.BYTES, rest.length), END_MARK)) {
            throw new FormatException(file + " is truncated, or damaged at its end: the end mark is missing");
        }
        CRC32 checksum = new CRC32();
        checksum.update(rest, 0, length);
        if ((int) checksum.getValue() != ByteBuffer.wrap(rest).getInt(length)) {
            throw new FormatException(file + " is damaged: its checksum is wrong");
        }
        try (InputStream body = new InflaterInputStream(new ByteArrayInputStream(rest, 0, length))) {
            return TreeBody.read(new DataInputStream(new BufferedInputStream(body, BUFFER)));
        } catch (IOException | IllegalArgumentException | IllegalStateException e) {
            throw new FormatException(
                    file + " is damaged: " + (e.getMessage() == null ? "its content ends early" : e.getMessage()));
        }
    }

    private static void checkHeader(Path file, byte[] header) {
        int known = Math.min(header.length, SIGNATURE.length);
        if (header.length == 0) {
            throw new FormatException(file + " is empty, not a saved tree");
        } else if (!Arrays.equals(Arrays.copyOf(header, known), Arrays.copyOf(SIGNATURE, known))) {
            throw new FormatException(file + " is not a saved Plyglass tree (exports cannot be loaded)");
        } else if (header.length < SIGNATURE.length + Integer.BYTES) {
            throw new FormatException(file + " is truncated: it ends inside its header");
        }
        int version = ByteBuffer.wrap(header).getInt(SIGNATURE.length);
        if (version > VERSION) {
            throw new FormatException(file + " is from a newer Plyglass: it has tree format " + version
                    + ", and this version reads format " + VERSION);
        } else if (version < 1) {
            throw new FormatException(file + " is damaged: there is no tree format " + version);
        }
    }
}
