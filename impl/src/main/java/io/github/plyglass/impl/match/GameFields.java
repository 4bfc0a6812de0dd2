package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.time.Micros;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** A game as the fields of a state file's line. Its opening and its clocks follow from the settings. */
final class GameFields {
    static final String KIND = "game";

    private GameFields() {}

    static List<String> of(PlayedGame game) {
        StringJoiner plies = new StringJoiner(" ");
        for (PlayedPly ply : game.played()) {
            plies.add(ply.move() + "," + ply.score().value() + "," + ply.depth() + "," + ply.nodes() + ","
                    + Micros.of(ply.elapsed()));
        }
        return List.of(
                KIND,
                Integer.toString(game.number()),
                game.date().toString(),
                game.fault().orElse(""),
                plies.toString(),
                game.outcome().termination().name(),
                game.outcome().result());
    }

    /** Throws an {@link IllegalArgumentException} or a {@link DateTimeException} if the fields are not a game's. */
    static PlayedGame read(List<String> fields, MatchSettings settings) {
        if (fields.size() != 7 || !fields.get(0).equals(KIND) || Integer.parseInt(fields.get(1)) < 1) {
            throw new IllegalArgumentException("it is not a game");
        }
        Scoresheet sheet = new Scoresheet(settings, Integer.parseInt(fields.get(1)));
        for (String ply :
                fields.get(4).isEmpty() ? new String[0] : fields.get(4).split(" ", -1)) {
            String[] parts = ply.split(",", -1);
            if (parts.length != 5) {
                throw new IllegalArgumentException(ply + " is not a move with its search");
            }
            sheet.add(
                    sheet.game().position().parseUci(parts[0]),
                    Score.of(Integer.parseInt(parts[1])),
                    Integer.parseInt(parts[2]),
                    Long.parseLong(parts[3]),
                    Micros.toDuration(Long.parseLong(parts[4])));
        }
        Optional<String> fault = Optional.of(fields.get(3)).filter(text -> !text.isEmpty());
        return sheet.finish(
                outcome(fields.get(6), Termination.of(fields.get(5))), fault, LocalDate.parse(fields.get(2)), true);
    }

    private static Outcome outcome(String result, Termination how) {
        return switch (result) {
            case "1-0" -> Outcome.win(Color.WHITE, how);
            case "0-1" -> Outcome.win(Color.BLACK, how);
            case "1/2-1/2" -> Outcome.draw(how);
            default -> throw new IllegalArgumentException(result + " is not a result");
        };
    }
}
