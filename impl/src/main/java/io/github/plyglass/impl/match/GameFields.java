package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.hosted.Endings;
import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.play.HostedGame;
import java.time.LocalDate;
import java.util.ArrayList;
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
        int number = Integer.parseInt(fields.get(1));
        HostedGame game = settings.host(number);
        List<PlayedPly> plies = new ArrayList<>();
        for (String ply :
                fields.get(4).isEmpty() ? new String[0] : fields.get(4).split(" ", -1)) {
            String[] parts = ply.split(",", -1);
            if (parts.length != 5) {
                throw new IllegalArgumentException(ply + " is not a move with its search");
            }
            plies.add(PlayedPly.play(
                    game,
                    game.state().game().position().parseUci(parts[0]),
                    Score.of(Integer.parseInt(parts[1])),
                    Integer.parseInt(parts[2]),
                    Long.parseLong(parts[3]),
                    Micros.toDuration(Long.parseLong(parts[4]))));
        }
        Optional<String> fault = Optional.of(fields.get(3)).filter(text -> !text.isEmpty());
        Outcome outcome = Endings.withResult(fields.get(6), Termination.of(fields.get(5)));
        LocalDate date = LocalDate.parse(fields.get(2));
        return new PlayedGame(settings, number, game.state().game(), List.copyOf(plies), outcome, fault, date, true);
    }
}
