package io.github.plyglass.lab.neural;

import io.github.plyglass.impl.neural.Inputs;
import io.github.plyglass.impl.neural.KingZones;

/** The weights of a model's inputs as a position meets them: the shared row plus the zone's changes. */
final class InputWeights {
    final Model model;

    /** By an input with the bits of a {@link KingZones#view view} flipped. */
    final float[][] rows;

    private final RowMath math;

    InputWeights(Model model, RowMath math) {
        this.model = model;
        this.math = math;
        this.rows = (model.zonesWithChanges() == 0 ? model : model.zeros()).zoneRowsByView();
        refresh();
    }

    void refresh() {
        for (int input = 0; input < Inputs.COUNT; input++) {
            refresh(input);
        }
    }

    /** Follows a change in the model's rows for an input. */
    void refresh(int input) {
        for (int zone = 0; zone < model.zonesWithChanges(); zone++) {
            math.add(
                    rows[zone << KingZones.INPUT_BITS | input],
                    model.rows[input],
                    1,
                    model.rows[model.zoneRow(zone, input)]);
        }
    }
}
