package io.github.plyglass.impl.alphabeta;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lets a subclass declare each number in one line: as a final field, which the tuner can list and replace. */
abstract class Tunables {
    private final Map<String, Integer> replacements;
    private final List<Tunable> declared = new ArrayList<>();

    Tunables(Map<String, Integer> replacements) {
        this.replacements = replacements;
    }

    final int tunable(String name, int value, int least, int most, int step) {
        int chosen = replacements.getOrDefault(name, value);
        if (chosen < least || chosen > most) {
            throw new IllegalArgumentException(name + " must be from " + least + " to " + most + ", not " + chosen);
        }
        declared.add(new Tunable(name, chosen, least, most, step));
        return chosen;
    }

    /** Call this once all are declared. */
    final void refuseUnknownNames() {
        for (String name : replacements.keySet()) {
            if (declared.stream().noneMatch(tunable -> tunable.name().equals(name))) {
                throw new IllegalArgumentException("the search has no margin '" + name + "'");
            }
        }
    }

    final List<Tunable> declared() {
        return List.copyOf(declared);
    }
}
