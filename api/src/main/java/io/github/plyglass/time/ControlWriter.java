package io.github.plyglass.time;

import io.github.plyglass.time.TimeControl.Stage;
import java.util.List;
import java.util.StringJoiner;

/** Writes time controls. */
final class ControlWriter {
    private ControlWriter() {}

    static String control(List<Stage> stages) {
        StringJoiner text = new StringJoiner(":").setEmptyValue("unlimited");
        for (Stage stage : stages) {
            if (stage.carriesOver) {
                text.add(moves(stage)
                        + inUnit(stage.time, Times.MINUTE)
                        + (stage.increment == 0 ? "" : "+" + inUnit(stage.increment, Times.SECOND))
                        + (stage.delay == 0 ? "" : "d" + inUnit(stage.delay, Times.SECOND)));
            } else if (stages.size() == 1 && stage.moves == 1) {
                text.add(Durations.exact(stage.time()) + "/move");
            } else {
                text.add("byo" + moves(stage) + inUnit(stage.time, Times.MINUTE));
            }
        }
        return text.toString();
    }

    static String pgn(List<Stage> stages) {
        StringJoiner text = new StringJoiner(":").setEmptyValue("-");
        for (Stage stage : stages) {
            if (!stage.carriesOver || stage.delay != 0) {
                return "?";
            }
            text.add(moves(stage)
                    + Durations.inSeconds(stage.time)
                    + (stage.increment == 0 ? "" : "+" + Durations.inSeconds(stage.increment)));
        }
        return text.toString();
    }

    private static String moves(Stage stage) {
        return stage.moves == 0 ? "" : stage.moves + "/";
    }

    private static String inUnit(long micros, long bareUnit) {
        return micros % bareUnit == 0 ? Long.toString(micros / bareUnit) : Durations.exact(Times.duration(micros));
    }
}
