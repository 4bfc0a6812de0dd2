package io.github.plyglass.impl.protocol.client;

/**
 * An engine cannot do what is asked of it, which shows only once it is searching. That is not a lost game, so a match
 * must stop rather than score it.
 */
public final class UnusableEngineException extends UnsupportedOperationException {
    private static final long serialVersionUID = 1L;

    UnusableEngineException(String message) {
        super(message);
    }
}
