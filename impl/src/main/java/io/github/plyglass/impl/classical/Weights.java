package io.github.plyglass.impl.classical;

import io.github.plyglass.impl.platform.Resources;
import java.util.StringTokenizer;

/** The weights of the classical evaluation, from the file that the tuner writes: each group's name, then its pairs. */
public final class Weights {
    static final String RESOURCE = "classical/weights.txt";

    private static final int SIZE = 2048;
    private static final int[] PACKED = load();

    private Weights() {}

    /** Returns a feature's weight as a {@link Tapered} pair. */
    public static int of(int feature) {
        return PACKED[feature & (SIZE - 1)];
    }

    private static int[] load() {
        StringTokenizer tokens = new StringTokenizer(Resources.text(RESOURCE), " ,\r\n");
        int[] packed = new int[SIZE];
        for (Features.Group group : Features.groups()) {
            if (!tokens.nextToken().equals(group.name())) {
                throw new IllegalStateException("weights.txt does not have the group " + group.name() + " in place");
            }
            for (int i = group.start(); i < group.start() + group.size(); i++) {
                packed[i] = Tapered.of(Integer.parseInt(tokens.nextToken()), Integer.parseInt(tokens.nextToken()));
            }
        }
        return packed;
    }
}
