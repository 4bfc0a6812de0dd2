package io.github.plyglass.format;

/**
 * The colour of an {@link Arrow} or a {@link MarkedSquare}, which PGN names by a letter. An open set: two with the same
 * letter are equal.
 */
public final class MarkColor {
    /** {@code G}. */
    public static final MarkColor GREEN = of('G');

    /** {@code R}. */
    public static final MarkColor RED = of('R');

    /** {@code Y}. */
    public static final MarkColor YELLOW = of('Y');

    /** {@code B}. */
    public static final MarkColor BLUE = of('B');

    private final char letter;

    private MarkColor(char letter) {
        this.letter = letter;
    }

    /**
     * Returns the colour with a letter. Most programs know only the four constants.
     *
     * @throws IllegalArgumentException unless the letter is from {@code A} to {@code Z}
     */
    public static MarkColor of(char letter) {
        if (letter < 'A' || letter > 'Z') {
            throw new IllegalArgumentException("a mark's colour is a letter from A to Z");
        }
        return new MarkColor(letter);
    }

    /** Returns the letter. */
    public char letter() {
        return letter;
    }

    /** Returns the colour in which {@link BoardSvg} draws it, as {@code 0xRRGGBB}: grey unless it is a constant. */
    public int rgb() {
        return switch (letter) {
            case 'G' -> 0x1B7A43;
            case 'R' -> 0xC62828;
            case 'Y' -> 0xE69F00;
            case 'B' -> 0x1F5FBF;
            default -> 0x555555;
        };
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MarkColor color && letter == color.letter;
    }

    @Override
    public int hashCode() {
        return letter;
    }

    /** Returns the letter. */
    @Override
    public String toString() {
        return String.valueOf(letter);
    }
}
