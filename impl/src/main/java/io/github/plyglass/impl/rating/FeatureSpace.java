package io.github.plyglass.impl.rating;

/** Numbers the yes-or-no features of one network, in the order in which their groups are declared. */
final class FeatureSpace {
    private int size = FeatureLists.ALWAYS + 1;

    /** Features of which one holds. An index outside the table counts as the nearest one inside. */
    record Table(int first, int rows, int columns) {
        int at(int column) {
            return at(0, column);
        }

        int at(int row, int column) {
            return first + Math.max(0, Math.min(rows - 1, row)) * columns + Math.max(0, Math.min(columns - 1, column));
        }
    }

    /** A feature for each threshold that a number reaches, so that close numbers share most of what is learnt. */
    static final class Scale {
        private final int first;
        private final int[] thresholds;

        private Scale(int first, int[] thresholds) {
            this.first = first;
            this.thresholds = thresholds;
        }

        void addTo(FeatureLists lists, int value) {
            for (int i = 0; i < thresholds.length && value >= thresholds[i]; i++) {
                lists.add(first + i);
            }
        }
    }

    int flag() {
        return size++;
    }

    Table table(int columns) {
        return table(1, columns);
    }

    Table table(int rows, int columns) {
        Table table = new Table(size, rows, columns);
        size += rows * columns;
        return table;
    }

    Scale scale(int... ascendingThresholds) {
        Scale scale = new Scale(size, ascendingThresholds);
        size += ascendingThresholds.length;
        return scale;
    }

    Scale ratingScale() {
        int[] hundreds = new int[18];
        for (int i = 0; i < hundreds.length; i++) {
            hundreds[i] = 850 + 100 * i;
        }
        return scale(hundreds);
    }

    int size() {
        return size;
    }
}
