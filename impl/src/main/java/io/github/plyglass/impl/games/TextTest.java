package io.github.plyglass.impl.games;

import java.io.Serializable;

/** A test of one tag's value. An index asks it once for each different value. */
interface TextTest extends Serializable {
    boolean test(String value);

    /** Returns sets of bits, of which the {@link TypedText#signature} of a value that passes has at least one whole. */
    default long[] neededBits() {
        return new long[1];
    }
}
