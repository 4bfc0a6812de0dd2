package io.github.plyglass.impl.games;

import java.util.BitSet;
import java.util.List;

/** Asks that one of some columns pass a test. */
record WantedText(List<TextColumn> columns, TextTest text) implements Condition {
    WantedText(TextColumn column, TextTest text) {
        this(List.of(column), text);
    }

    @Override
    public boolean test(GameRow game) {
        for (TextColumn column : columns) {
            if (text.test(game.text(column))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean narrow(IndexRow rows, BitSet games) {
        games.and(rows.block().passing(columns, text));
        return true;
    }
}
