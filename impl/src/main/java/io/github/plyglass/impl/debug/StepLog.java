package io.github.plyglass.impl.debug;

import java.util.Arrays;

/**
 * The fingerprints of the steps that a search has taken, against which a replay is checked. A fingerprint covers all
 * steps before it, so a sample is enough: the first steps, the latest ones, and one in a thousand between them.
 */
final class StepLog {
    private static final int DENSE_STEPS = 1 << 15;
    private static final int SPACING = 1 << 10;

    private final int[] first = new int[DENSE_STEPS];
    private final int[] latest = new int[DENSE_STEPS];
    private int[] spaced = new int[64];
    private long lastStep = -1;
    private long trustedFrom;

    /** Returns the furthest step so far; -1 before the first. */
    long lastStep() {
        return lastStep;
    }

    /**
     * Notes a new step, or checks one that was taken before. If that one differs, the log forgets what followed it and
     * goes on with this search.
     *
     * @return false if the step differs
     */
    boolean agrees(long step, long fingerprint) {
        int print = Long.hashCode(fingerprint);
        boolean differs = step <= lastStep && differs(step, print);
        if (differs) {
            trustedFrom = step;
        }
        if (differs || step > lastStep) {
            add(step, print);
        }
        return !differs;
    }

    private boolean differs(long step, int print) {
        if (step < DENSE_STEPS) {
            return first[(int) step] != print;
        } else if (step > lastStep - DENSE_STEPS && step >= trustedFrom) {
            return latest[(int) (step % DENSE_STEPS)] != print;
        }
        return step % SPACING == 0 && spaced[(int) (step / SPACING)] != print;
    }

    private void add(long step, int print) {
        lastStep = step;
        latest[(int) (step % DENSE_STEPS)] = print;
        if (step < DENSE_STEPS) {
            first[(int) step] = print;
        } else if (step % SPACING == 0) {
            int index = (int) (step / SPACING);
            spaced = index < spaced.length ? spaced : Arrays.copyOf(spaced, 2 * index);
            spaced[index] = print;
        }
    }
}
