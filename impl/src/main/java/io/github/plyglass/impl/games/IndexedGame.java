package io.github.plyglass.impl.games;

import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.Replay;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.format.GamePlace;
import java.util.Arrays;

/** What an index will hold of one game, on its way from the thread that read it to its block. */
final class IndexedGame {
    private static final TextColumn[] COLUMNS = TextColumn.values();

    final GamePlace place;
    final String[] texts = new String[TextColumn.COUNT];
    final int facts;
    int ratings;
    short[] moves = {};

    /** The high halves of the game's keys. */
    int[] keys = {};

    int keyCount;

    /** A game that cannot be read. */
    IndexedGame(PgnEntry bad) {
        place = GamePlace.of(bad);
        facts = BlockLayout.BAD | BlockLayout.IRREGULAR;
        Arrays.fill(texts, "");
    }

    IndexedGame(TextRow game) {
        place = GamePlace.of(game.entry());
        facts = game.date()
                | game.result().ordinal() << BlockLayout.RESULT_SHIFT
                | (GamePlace.suffices(game.entry()) ? 0 : BlockLayout.IRREGULAR);
        ratings = game.rating(Pieces.WHITE) | game.rating(Pieces.BLACK) << Short.SIZE;
        for (TextColumn column : COLUMNS) {
            texts[column.ordinal()] = game.text(column);
        }
        addLine(game.line());
    }

    long head() {
        long head = texts[TextColumn.START.ordinal()].isEmpty() ? 0 : BlockLayout.OTHER_START;
        for (int ply = 0; ply < BlockLayout.HEAD_PLIES; ply++) {
            head |= (long) (ply < moves.length ? moves[ply] : BlockLayout.NO_MOVE) << ply * Short.SIZE;
        }
        return head;
    }

    private void addLine(Replay line) {
        moves = line.moves();
        keys = new int[moves.length + 2 + Math.min(moves.length, Long.SIZE * 2)];
        int men = 0;
        long last = 0;
        for (int ply = 0; ply <= moves.length; ply++) {
            State state = line.state(ply);
            int left = Long.bitCount(state.occupied());
            if (left != men || Moves.isPromotion(moves[ply - 1])) {
                keys[keyCount++] = (int) (PositionKeys.ofMaterial(PositionKeys.material(state)) >>> Integer.SIZE);
            }
            long key = PositionKeys.of(state);
            keys[keyCount] = (int) (key >>> Integer.SIZE);
            keyCount += key != last || ply == 0 ? 1 : 0;
            men = left;
            last = key;
        }
    }
}
