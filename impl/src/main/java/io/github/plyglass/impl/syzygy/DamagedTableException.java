package io.github.plyglass.impl.syzygy;

/** A file breaks the format. The message completes a sentence that starts with the file's name. */
final class DamagedTableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    DamagedTableException(String fault) {
        super(fault);
    }

    /** Throws unless a part of the file is as the format demands. */
    static void require(boolean isSound, String part) {
        if (!isSound) {
            throw new DamagedTableException("is damaged in its " + part);
        }
    }
}
