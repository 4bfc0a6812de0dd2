package io.github.plyglass.impl.hosted;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.time.Durations;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the state of a game from PGN: what {@link SavedGameWriter} wrote, or what another program did. */
final class SavedGameReader {
    private static final Pattern TIME_LEFT =
            Pattern.compile("(\\S+) +after +(\\d{1,9}) +moves?(?:, *(\\d{1,9}) +to +go)?", Pattern.CASE_INSENSITIVE);

    private final PgnGame pgn;
    private final Map<Color, TimeControl> givenControls;

    SavedGameReader(PgnGame pgn, Map<Color, TimeControl> givenControls) {
        this.pgn = pgn;
        this.givenControls = givenControls;
    }

    GameState read() {
        if (!tag(GameTags.VERSION, text -> text)
                .orElse(GameTags.CURRENT_VERSION)
                .equals(GameTags.CURRENT_VERSION)) {
            throw badTag(GameTags.VERSION, "this release reads only version " + GameTags.CURRENT_VERSION);
        }
        Turn turn = replay();
        Optional<Outcome> outcome = outcome(turn.game());
        Duration used = Duration.ZERO;
        Optional<Color> drawOffer = Optional.empty();
        if (isAsSaved()) {
            turn = withSavedTime(withSavedTime(turn, Color.WHITE), Color.BLACK);
            used = tag(GameTags.TURN_TIME, SavedGameReader::time).orElse(used);
            drawOffer = tag(GameTags.DRAW_OFFER, SavedGameReader::side);
        } else if (outcome.equals(Optional.of(Endings.flagFall(turn.game(), turn.mover())))) {
            used = turn.timeLeft(turn.mover()).available();
        }
        return new GameState(turn, used, outcome, drawOffer, true, false, pgn.toString());
    }

    private boolean isAsSaved() {
        return tag(GameTags.SAVED_AT, text -> text)
                .equals(Optional.of(Integer.toString(pgn.end().ply())));
    }

    /** Moves before the first that has a time are an opening, for which no clock was charged. */
    private Turn replay() {
        TimeLeft white = control(Color.WHITE).start();
        TimeLeft black = control(Color.BLACK).start();
        Turn turn = new Turn(Game.from(pgn.root().position()), white, black);
        for (PgnNode node : pgn.mainLine()) {
            Move move = node.move().orElseThrow();
            if (move.isNull()) {
                throw new FormatException("a game cannot be resumed after a null move: " + node);
            }
            turn = turn.lastMove().isEmpty()
                            && node.clock().isEmpty()
                            && node.elapsed().isEmpty()
                    ? new Turn(turn.game().play(move), white, black)
                    : turn.play(move, node.elapsed(), timeAfter(turn.timeLeft(turn.mover()), node));
        }
        return turn;
    }

    private static TimeLeft timeAfter(TimeLeft before, PgnNode node) {
        if (before.isUnlimited()) {
            return before.charge(Duration.ZERO);
        }
        Duration shown = node.clock()
                .or(() -> node.elapsed().map(elapsed -> before.charge(elapsed).remaining()))
                .orElseGet(() -> before.charge(Duration.ZERO).remaining().minus(before.increment()));
        // Only at the end of byo-yomi's main time does the stage depend on how long a move took.
        boolean usedUpMainTime = before.isMainTime()
                && node.elapsed()
                        .map(elapsed -> elapsed.compareTo(before.remaining()) >= 0 && !shown.isZero())
                        .orElse(shown.compareTo(before.remaining()) > 0);
        TimeLeft counted = before.charge(usedUpMainTime ? before.remaining() : Duration.ZERO);
        TimeLeft after = counted.withRemaining(shown);
        // A clock that was rounded down to zero had not run out, since the move was played, and has the increment.
        return after.flagFell() ? counted.withRemaining(before.increment().plus(Micros.toDuration(1))) : after;
    }

    private TimeControl control(Color side) {
        Optional<TimeControl> control = Optional.ofNullable(givenControls.get(side))
                .or(() -> tag(side.displayName() + GameTags.TIME_CONTROL, TimeControl::parsePgn))
                .or(() -> tag(GameTags.TIME_CONTROL, TimeControl::parsePgn))
                .or(() -> tag(side.displayName() + GameTags.EXACT_CONTROL, TimeControl::parse))
                .or(() -> tag(GameTags.EXACT_CONTROL, TimeControl::parse));
        if (control.isEmpty()
                && pgn.result().equals("*")
                && pgn.mainLine().stream().anyMatch(node -> node.clock().isPresent())) {
            throw new FormatException("the game has clock times but no time control; add a tag such as"
                    + " [TimeControl \"300+3\"], in seconds, or [TimeControl \"-\"] to play on without clocks");
        }
        return control.orElse(TimeControl.unlimited());
    }

    private Turn withSavedTime(Turn turn, Color side) {
        TimeControl control = turn.timeLeft(side).control();
        return tag(side.displayName() + GameTags.TIME_LEFT, text -> timeLeft(control, text))
                .map(left -> turn.withTimeLeft(side, left))
                .orElse(turn);
    }

    private static TimeLeft timeLeft(TimeControl control, String text) {
        Matcher match = TIME_LEFT.matcher(text);
        if (!match.matches()) {
            throw new IllegalArgumentException("expected a value such as \"293.2s after 12 moves\"");
        }
        String time = match.group(1);
        Duration remaining = time.startsWith("-") ? time(time.substring(1)).negated() : time(time);
        TimeLeft left = TimeLeft.of(control, Integer.parseInt(match.group(2)), remaining);
        return match.group(3) == null ? left : left.withRemaining(remaining, Integer.parseInt(match.group(3)));
    }

    private Optional<Outcome> outcome(Game game) {
        String result = pgn.result();
        if (result.equals("*")) {
            return Optional.empty();
        } else if (game.position().legalMoves().isEmpty()) {
            Outcome onTheBoard = game.outcome().orElseThrow();
            if (!onTheBoard.result().equals(result)) {
                throw badTag("Result", "the moves end in " + onTheBoard);
            }
        }
        boolean drawn = result.equals("1/2-1/2");
        Termination how = (isAsSaved() ? tag(GameTags.ENDING, Termination::of) : Optional.<Termination>empty())
                .or(() -> tag(GameTags.TERMINATION, text -> text.toLowerCase(Locale.ROOT))
                        .flatMap(Endings::fromPgn))
                .or(() -> Endings.onTheBoard(game, true)
                        .filter(ending -> ending.result().equals(result))
                        .map(Outcome::termination))
                .orElse(
                        drawn
                                ? Termination.AGREEMENT
                                : pgn.isForfeit() ? Termination.ABANDONED : Termination.RESIGNATION);
        return Optional.of(Endings.withResult(result, how));
    }

    private static Duration time(String text) {
        return Durations.parse(text, ChronoUnit.SECONDS);
    }

    private static Color side(String text) {
        return Arrays.stream(Color.values())
                .filter(side -> side.displayName().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("expected White or Black"));
    }

    /** Reads a tag, unless it is missing or says that it is unknown. */
    private <T> Optional<T> tag(String name, Function<String, T> reader) {
        try {
            return pgn.tag(name)
                    .map(String::strip)
                    .filter(text -> !text.isEmpty() && !text.equals("?"))
                    .map(reader);
        } catch (IllegalArgumentException e) {
            throw badTag(name, String.valueOf(e.getMessage()));
        }
    }

    private FormatException badTag(String name, String why) {
        String value = pgn.tag(name).orElse("");
        return new FormatException("the tag [" + name + " \"" + value + "\"] cannot be used: " + why, 0, 0, value);
    }
}
