package io.github.plyglass.impl.games;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.format.Opening;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Replay;
import io.github.plyglass.impl.chess.State;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Asks for an ECO code or an opening's name, in a game's tags or by the last of its positions that lies on a named line. */
final class WantedOpening implements Condition {
    private static final long serialVersionUID = 1L;

    private final TextColumn column;

    @SuppressWarnings("serial") // the interface is serializable
    private final TextTest text;

    /** The hashes of all those positions in order, and which of them are wanted. */
    private final long[] named;

    private final BitSet wanted = new BitSet();
    private final long[] wantedKeys;
    private final int fewestMen;

    /** The column is that of the codes or that of the names. */
    WantedOpening(TextColumn column, TextTest text, OpeningNames names) {
        this.column = column;
        this.text = text;
        Map<Long, Boolean> passes = new TreeMap<>();
        Set<Long> keys = new HashSet<>();
        int fewest = Integer.MAX_VALUE;
        for (Opening opening : names.openings()) {
            Game line = Game.start();
            for (Move move : opening.moves()) {
                line = line.play(move);
                State state = ImmutablePosition.stateOf(line.position());
                long hash = Replay.placementHash(state);
                Opening name =
                        passes.containsKey(hash) ? null : names.find(line).orElse(null);
                if (name != null) {
                    boolean passed = text.test(column == TextColumn.ECO ? name.eco() : name.name());
                    passes.put(hash, passed);
                    fewest = Math.min(fewest, Long.bitCount(state.occupied()));
                    if (passed) {
                        keys.add(PositionKeys.of(state));
                    }
                }
            }
        }
        named = passes.keySet().stream().mapToLong(Long::longValue).toArray();
        passes.forEach((hash, passed) -> wanted.set(Arrays.binarySearch(named, hash), passed));
        wantedKeys = keys.stream().mapToLong(Long::longValue).toArray();
        fewestMen = fewest;
    }

    @Override
    public boolean test(GameRow game) {
        String tag = game.text(column);
        return text.test(tag) || !(column == TextColumn.ECO && EcoRange.isCode(tag)) && isWantedByMoves(game);
    }

    private boolean isWantedByMoves(GameRow game) {
        boolean found = false;
        for (int ply = 0; wantedKeys.length > 0 && ply <= game.plies(); ply++) {
            State state = game.state(ply);
            if (Long.bitCount(state.occupied()) < fewestMen) {
                break;
            }
            int place = Arrays.binarySearch(named, Replay.placementHash(state));
            found = place < 0 ? found : wanted.get(place);
        }
        return found;
    }

    @Override
    public boolean narrow(IndexRow rows, BitSet games) {
        IndexBlock block = rows.block();
        BitSet possible = block.passing(List.of(column), text);
        for (long key : wantedKeys) {
            possible.or(block.listedUnder(key));
        }
        games.and(possible);
        return false;
    }

    @Override
    public Cost cost() {
        return Cost.MOVES;
    }
}
