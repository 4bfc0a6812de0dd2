package io.github.plyglass.lab.tablebase;

import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Tablebase;
import io.github.plyglass.eval.TablebaseFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Damages copies of real files in memory. Each copy must be refused by name, or else give no exception. */
final class DamageCheck {
    private static final int TRIALS_PER_FILE = 12;
    private static final int POSITIONS_PER_TRIAL = 40;

    /** The reader verifies no checksum above this size, so padding lets damage through to the decoder. */
    private static final int LARGEST_COPY = 4 << 20;

    private static final int UNCHECKED_SIZE = (256 << 20) + 80;

    private DamageCheck() {}

    private record Copy(String name, ByteBuffer bytes) implements TablebaseFile {
        @Override
        public long size() {
            return bytes.remaining();
        }

        @Override
        public ByteBuffer map(long offset, int length) {
            return bytes;
        }
    }

    static boolean passes(Tablebase sound, Path folder) throws IOException {
        List<Copy> files = new ArrayList<>();
        for (String name : sound.files()) {
            if (Files.size(folder.resolve(name)) < LARGEST_COPY) {
                files.add(new Copy(name, ByteBuffer.wrap(Files.readAllBytes(folder.resolve(name)))));
            }
        }
        Random random = new Random(3);
        RandomEndings positions = new RandomEndings(3);
        byte[] unchecked = new byte[UNCHECKED_SIZE];
        int refused = 0;
        int faults = 0;
        for (int trial = 0; trial < TRIALS_PER_FILE * files.size(); trial++) {
            Copy victim = files.get(trial / TRIALS_PER_FILE);
            boolean isChecked = trial % 4 == 0;
            List<Copy> copies = new ArrayList<>(files);
            copies.set(
                    trial / TRIALS_PER_FILE,
                    damaged(victim, isChecked ? new byte[(int) victim.size()] : unchecked, random));
            try (Tablebase tables = Tablebase.of(copies)) {
                for (int i = 0; i < POSITIONS_PER_TRIAL; i++) {
                    Position position = positions.of(victim.name.substring(0, victim.name.indexOf('.')));
                    var distance = tables.dtz(position);
                    faults += isChecked && distance.isPresent() && !distance.equals(sound.dtz(position)) ? 1 : 0;
                }
                refused += tables.problems().size();
                faults += tables.problems().stream().allMatch(problem -> problem.startsWith(victim.name)) ? 0 : 1;
            }
        }
        System.out.printf(
                "%,d damaged files, %,d refused: %,d faults%n", TRIALS_PER_FILE * files.size(), refused, faults);
        return faults == 0 && refused > 0;
    }

    private static Copy damaged(Copy file, byte[] bytes, Random random) {
        int size = (int) file.size();
        file.bytes.get(0, bytes, 0, size);
        int reach = Math.min(size, 16 << random.nextInt(18));
        for (int changes = 1 + random.nextInt(1 + reach / 32); changes > 0; changes--) {
            bytes[random.nextInt(reach)] = (byte) random.nextInt(256);
        }
        return new Copy(file.name, ByteBuffer.wrap(bytes));
    }
}
