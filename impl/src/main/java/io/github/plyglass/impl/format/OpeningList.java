package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.Opening;
import io.github.plyglass.format.OpeningNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The API's opening names: a map from positions to their names. */
final class OpeningList implements OpeningNames {
    /** An opening, and the key of the position that its moves reach. */
    record Entry(
            @Override String eco,
            @Override String name,
            @Override List<Move> moves,
            long key) implements Opening {
        static Entry of(String eco, String name, List<Move> moves) {
            long key = Game.start().playAll(moves).position().repetitionKey();
            return new Entry(Texts.oneLine(eco), Texts.oneLine(name), List.copyOf(moves), key);
        }

        @Override
        public String toString() {
            return eco.isEmpty() ? name : eco + " " + name;
        }
    }

    private final Map<Long, Opening> byPosition = new LinkedHashMap<>();
    private final List<Opening> openings;

    OpeningList(List<Entry> entries) {
        entries.forEach(entry -> byPosition.putIfAbsent(entry.key(), entry));
        openings = List.copyOf(byPosition.values());
    }

    @Override
    public List<Opening> openings() {
        return openings;
    }

    @Override
    public Optional<Opening> find(Position position) {
        return Optional.ofNullable(byPosition.get(position.repetitionKey()));
    }

    @Override
    public Optional<Opening> find(Game game) {
        Game rest = game;
        while (rest.plies() > 0 && find(rest.position()).isEmpty()) {
            rest = rest.undo();
        }
        return find(rest.position());
    }
}
