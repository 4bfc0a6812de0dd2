package io.github.plyglass.impl.games;

import java.io.Serializable;

/** A test of one tag's value. An index asks it once for each different value. */
interface TextTest extends Serializable {
    boolean test(String value);

    /** Tells whether a value with this {@link TypedText#signature} could pass. */
    default boolean mayPass(long signature) {
        return true;
    }
}
