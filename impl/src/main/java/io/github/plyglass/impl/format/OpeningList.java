package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.Opening;
import io.github.plyglass.format.OpeningNames;
import java.util.HashMap;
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

    private final Map<Long, Opening> named = new LinkedHashMap<>();

    /** Every position on a listed line, with the last name on the way to it. */
    private final Map<Long, Opening> onLines = new HashMap<>();

    private final List<Opening> openings;

    OpeningList(List<Entry> entries) {
        entries.forEach(entry -> named.putIfAbsent(entry.key(), entry));
        openings = List.copyOf(named.values());
        entries.forEach(this::addLine);
        onLines.putAll(named);
    }

    /** Where lines cross, the name that was reached later counts, since it says more. */
    private void addLine(Entry entry) {
        Position position = Position.start();
        Opening last = null;
        for (Move move : entry.moves()) {
            position = position.play(move);
            long key = position.repetitionKey();
            last = named.getOrDefault(key, last);
            Opening other = onLines.get(key);
            if (last != null
                    && (other == null || other.moves().size() < last.moves().size())) {
                onLines.put(key, last);
            }
        }
    }

    @Override
    public List<Opening> openings() {
        return openings;
    }

    @Override
    public Optional<Opening> find(Position position) {
        return Optional.ofNullable(named.get(position.repetitionKey()));
    }

    @Override
    public Optional<Opening> find(Game game) {
        Game rest = game;
        while (rest.plies() > 0 && !onLines.containsKey(rest.position().repetitionKey())) {
            rest = rest.undo();
        }
        return Optional.ofNullable(onLines.get(rest.position().repetitionKey()));
    }

    @Override
    public String toString() {
        return openings.size() + (openings.size() == 1 ? " opening name" : " opening names");
    }
}
