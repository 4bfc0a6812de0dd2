package io.github.plyglass.impl.hosted;

import static java.util.Objects.requireNonNull;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.play.HostedGame;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Builds a hosted game, new or resumed. */
public final class HostedGameBuilder implements HostedGame.Builder {
    private final PgnGame notes;
    private final @Nullable Game start; // null if the notes are a game to resume
    private final Map<Color, TimeControl> controls = new EnumMap<>(Color.class);
    private LongSupplier nanoTime = System::nanoTime;
    private boolean paused;
    private boolean automaticClaims;

    public HostedGameBuilder(Game start) {
        this.start = start;
        String today = LocalDate.now(ZoneId.systemDefault()).toString().replace('-', '.');
        notes = PgnGame.from(start.initialPosition()).setTag("Date", today);
    }

    public HostedGameBuilder(PgnGame saved) {
        start = null;
        notes = PgnGame.parse(saved.toString());
    }

    @Override
    public HostedGame.Builder control(TimeControl control) {
        return control(Color.WHITE, control).control(Color.BLACK, control);
    }

    @Override
    public HostedGame.Builder control(Color side, TimeControl control) {
        controls.put(requireNonNull(side, "side"), requireNonNull(control, "control"));
        return this;
    }

    @Override
    public HostedGame.Builder timeSource(LongSupplier source) {
        nanoTime = requireNonNull(source, "nanoTime");
        return this;
    }

    @Override
    public HostedGame.Builder paused(boolean value) {
        paused = value;
        return this;
    }

    @Override
    public HostedGame.Builder automaticClaims(boolean automatic) {
        automaticClaims = automatic;
        return this;
    }

    @Override
    public HostedGame.Builder tag(String name, String value) {
        if (GameTags.OWN.contains(name)) {
            throw new IllegalArgumentException("a hosted game writes the tag " + name + " itself");
        }
        notes.setTag(name, value);
        return this;
    }

    @Override
    public HostedGame build() {
        GameState first = start == null ? new SavedGameReader(notes, controls).read() : newGame(start);
        return new GameHost(first, nanoTime, paused, automaticClaims);
    }

    private GameState newGame(Game game) {
        Turn turn = new Turn(game, fullTime(Color.WHITE), fullTime(Color.BLACK));
        return new GameState(turn, Duration.ZERO, Optional.empty(), Optional.empty(), true, false, notes.toString());
    }

    private TimeLeft fullTime(Color side) {
        return controls.getOrDefault(side, TimeControl.unlimited()).start();
    }
}
