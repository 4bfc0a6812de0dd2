package io.github.plyglass.impl.syzygy;

/**
 * A move's code, with what the tables say of it for the side that makes it.
 *
 * @param zeroes whether the move is a capture or a pawn move
 */
public record RankedMove(int move, Finding finding, boolean zeroes, boolean mates) {
    /** More than any distance. */
    private static final int RESULT_STEP = 1 << 20;

    /** Returns a number that is higher for a better move: by result, then the quickest win or the slowest loss. */
    public int rank() {
        int result = finding.result();
        // A move whose distance is unknown does not zero, so it is slower than every move that does.
        int plies = finding.knowsDistance() ? finding.distance() : Integer.signum(result) * RESULT_STEP / 4;
        return result * RESULT_STEP - plies + (mates ? 1 : 0);
    }
}
