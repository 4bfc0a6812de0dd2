package io.github.plyglass.lab.neural;

import io.github.plyglass.impl.job.JobIdentity;
import io.github.plyglass.impl.neural.Inputs;
import io.github.plyglass.impl.neural.KingZones;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Fits a model to a dataset by Adam with weight decay. The step size falls in a straight line to nothing. */
final class Trainer {
    /**
     * How to train.
     *
     * @param batch the families in one step
     * @param rate the first step size
     * @param decay the share of a weight that a step of size 1 would take away
     * @param sharedDiscount see {@link Learner}
     */
    record Plan(int epochs, int batch, double rate, double decay, double sharedDiscount, int threads, long seed) {}

    private static final float MEAN_DECAY = 0.9f;
    private static final float SQUARE_DECAY = 0.995f;

    /** The step size rises over the first steps, while Adam's averages fill. */
    private static final int RISING_STEPS = 300;

    /** A zone's changes decay faster, so that they hold only what many of its positions agree on. */
    private static final int ZONE_DECAY = 5;

    private final Model model;
    private final InputWeights inputs;
    private final Dataset data;
    private final Plan plan;
    private final RowMath math = RowMath.vectorised();
    private final Model means;
    private final Model squares;
    private final List<Learner> learners = new ArrayList<>();

    Trainer(Model model, Dataset data, Plan plan) {
        if (data.training().size() < plan.batch()) {
            throw new IllegalArgumentException("there are too few games for one batch");
        }
        this.model = model;
        this.data = data;
        this.plan = plan;
        this.inputs = new InputWeights(model, math);
        this.means = model.zeros();
        this.squares = model.zeros();
        for (int i = 0; i < plan.threads(); i++) {
            learners.add(new Learner(inputs, math, plan.sharedDiscount()));
        }
    }

    private JobIdentity identity(String origin) {
        JobIdentity identity = new JobIdentity()
                .setting("width", model.width)
                .setting("buckets", model.buckets)
                .setting("the first network", origin)
                .setting("the number of families", data.training().size())
                .setting("epochs", plan.epochs())
                .setting("batch", plan.batch())
                .setting("rate", Double.toString(plan.rate()))
                .setting("decay", Double.toString(plan.decay()))
                .setting("discount", Double.toString(plan.sharedDiscount()))
                .setting("threads", plan.threads())
                .setting("seed", plan.seed());
        return model.zonesWithChanges() == 0 ? identity : identity.setting("zones", model.zones.count());
    }

    /**
     * Trains the epochs that the checkpoint does not have yet. Each is saved, and then reported.
     *
     * @param origin identifies the network with which the run began
     */
    void train(Path checkpointFile, String origin, Consumer<String> log) throws IOException {
        Checkpoint checkpoint = new Checkpoint(checkpointFile, identity(origin), List.of(model, means, squares));
        int stepsPerEpoch = data.training().size() / plan.batch();
        long allSteps = (long) stepsPerEpoch * plan.epochs();
        long step = checkpoint.restore();
        inputs.refresh();
        while (step < allSteps) {
            List<short[]> shuffled = new ArrayList<>(data.training());
            Collections.shuffle(shuffled, new Random(plan.seed() * 1_000_003 + step));
            for (int i = 0; i < stepsPerEpoch; i++, step++) {
                share(byZones(shuffled.subList(i * plan.batch(), (i + 1) * plan.batch())), true);
                descend(plan.rate() * Math.min(1, (step + 1.0) / RISING_STEPS) * (allSteps - step) / allSteps);
            }
            checkpoint.save(step);
            Errors training = takeErrors();
            log.accept(String.format(
                    Locale.ROOT,
                    "epoch %d: %,d positions, error %s, held out %s",
                    step / stepsPerEpoch,
                    training.positions(),
                    training,
                    heldOutErrors()));
        }
    }

    Errors heldOutErrors() {
        share(data.heldOut(), false);
        return takeErrors();
    }

    /** Families with the same zones follow each other, so that their rows stay in the processor's cache. */
    private List<short[]> byZones(List<short[]> batch) {
        Map<Integer, List<short[]>> groups = new TreeMap<>();
        for (short[] family : batch) {
            int key = zone(family, 0) * KingZones.SQUARES + zone(family, 1);
            groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(family);
        }
        return groups.values().stream().flatMap(List::stream).toList();
    }

    private int zone(short[] family, int side) {
        return model.zones.view(side, Families.king(family[0], side)) >> KingZones.INPUT_BITS;
    }

    /** Each learner takes a fixed part, so the sums do not depend on which thread is quicker. */
    private void share(List<short[]> families, boolean learns) {
        onEachThread(thread -> {
            Learner learner = learners.get(thread);
            for (int i = thread; i < families.size(); i += plan.threads()) {
                if (learns) {
                    learner.learn(families.get(i));
                } else {
                    learner.predict(families.get(i));
                }
            }
        });
    }

    private void descend(double size) {
        RowMath.Step step = step(size, plan.decay());
        RowMath.Step zoneStep = step(size, ZONE_DECAY * plan.decay());
        onEachThread(thread -> {
            for (int row = thread; row < model.sharedRows; row += plan.threads()) {
                float[] total = totalGradient(row);
                for (int zone = 0; row < Inputs.COUNT && zone < model.zonesWithChanges(); zone++) {
                    float[] inZone = totalGradient(model.zoneRow(zone, row));
                    math.add(total, total, 1, inZone);
                    descend(model.zoneRow(zone, row), inZone, zoneStep);
                }
                descend(row, total, step);
                if (row < Inputs.COUNT) {
                    inputs.refresh(row);
                }
            }
        });
    }

    private static RowMath.Step step(double size, double decay) {
        return new RowMath.Step((float) size, (float) (1 - size * decay), MEAN_DECAY, SQUARE_DECAY);
    }

    /** Moves all learners' gradients of a row into the first's. */
    private float[] totalGradient(int row) {
        float[] total = learners.get(0).gradient.rows[row];
        for (Learner other : learners.subList(1, plan.threads())) {
            math.transfer(other.gradient.rows[row], total, other.gradient.rows[row]);
        }
        return total;
    }

    private void descend(int row, float[] gradient, RowMath.Step step) {
        math.descend(model.rows[row], gradient, means.rows[row], squares.rows[row], step, model.limit(row));
    }

    private void onEachThread(IntConsumer work) {
        IntStream.range(0, plan.threads()).parallel().forEach(work);
    }

    private Errors takeErrors() {
        Errors sum = new Errors();
        learners.forEach(learner -> sum.add(learner.takeErrors()));
        return sum;
    }
}
