package io.github.plyglass.impl.games;

import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;
import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks that a game reach a position with just these men, for either colour. */
record WantedMaterial(long material, int men) implements Condition {
    private static final Pattern SIDES = Pattern.compile("K([QRBNP]{0,15})(?:VS?|[-:])?K([QRBNP]{0,15})");

    static WantedMaterial parse(String text) {
        Matcher sides = SIDES.matcher(text.toUpperCase(Locale.ROOT).replaceAll("[\\s+]", ""));
        if (!sides.matches()) {
            throw FilterWords.expected("material such as KRPvKR", text);
        }
        long material = 0;
        int men = 2;
        for (int side = Pieces.WHITE; side <= Pieces.BLACK; side++) {
            for (char letter : sides.group(side + 1).toCharArray()) {
                material += PositionKeys.man(side, Pieces.PAWN + "PNBRQ".indexOf(letter));
                men++;
            }
        }
        return new WantedMaterial(material, men);
    }

    @Override
    public boolean test(GameRow game) {
        for (int ply = 0, plies = game.plies(); ply <= plies; ply++) {
            State state = game.state(ply);
            int left = Long.bitCount(state.occupied());
            if (left < men) {
                break;
            } else if (left == men) {
                long found = PositionKeys.material(state);
                if (found == material || found == PositionKeys.exchanged(material)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public boolean narrow(IndexRow rows, BitSet games) {
        games.and(rows.block().listedUnder(PositionKeys.ofMaterial(material)));
        return false;
    }

    @Override
    public Cost cost() {
        return Cost.MOVES;
    }
}
