package io.github.plyglass.impl.rating;

import java.util.Arrays;

/** The features that hold in one position. List 0 is shared by all moves, and list {@code i + 1} is that of move {@code i}. */
public final class FeatureLists {
    /** The feature that holds in every position. */
    public static final int ALWAYS = 0;

    private short[] features;
    private final int[] starts;
    private int lists;
    private int size;

    FeatureLists(int moves) {
        features = new short[64 + 24 * moves];
        starts = new int[moves + 2];
        add(ALWAYS);
    }

    void add(int feature) {
        if (size == features.length) {
            features = Arrays.copyOf(features, 2 * size);
        }
        features[size++] = (short) feature;
    }

    void addIf(boolean holds, int feature) {
        if (holds) {
            add(feature);
        }
    }

    void endList() {
        starts[++lists] = size;
    }

    public int moves() {
        return lists - 1;
    }

    /** Returns the index at which a list begins, which is where the one before it ends. */
    public int start(int list) {
        return starts[list];
    }

    public int feature(int index) {
        return features[index];
    }
}
