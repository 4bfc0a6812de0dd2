package io.github.plyglass.impl.hosted;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Move;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.impl.hosted.Turn.TimedMove;
import io.github.plyglass.time.Durations;
import io.github.plyglass.time.TimeControl;
import io.github.plyglass.time.TimeLeft;
import java.time.Duration;
import java.util.Optional;

/** Puts a hosted game into PGN, for {@link SavedGameReader} to resume. */
public final class SavedGameWriter {
    private static final Duration LONGEST_TIME = Duration.ofHours(999_999);

    private SavedGameWriter() {}

    static PgnGame write(GameState state, String notes) {
        PgnGame pgn = PgnGame.parse(notes);
        writeMoves(pgn, state.turn());
        GameTags.OWN.forEach(pgn::removeTag);
        String plies = Integer.toString(state.game().plies());
        pgn.setTag(GameTags.VERSION, GameTags.CURRENT_VERSION).setTag(GameTags.SAVED_AT, plies);
        if (pgn.tag("PlyCount").isPresent()) {
            pgn.setTag("PlyCount", plies);
        }
        state.outcome()
                .ifPresent(outcome -> pgn.setResult(outcome.result())
                        .setTag(GameTags.TERMINATION, Endings.toPgn(outcome.termination()))
                        .setTag(GameTags.ENDING, outcome.termination().name()));
        state.drawOffer().ifPresent(side -> pgn.setTag(GameTags.DRAW_OFFER, side.displayName()));
        writeClocks(pgn, state);
        return pgn;
    }

    /** Makes the game the main line. Moves of the notes that were taken back stay as a variation. */
    private static void writeMoves(PgnGame pgn, Turn last) {
        PgnNode node = pgn.root();
        for (Move move : last.game().moves()) {
            node = node.play(move).promote();
        }
        LineEnd.makeLast(node);
        for (Turn turn = last; turn.lastMove().isPresent(); node = node.parent().orElseThrow()) {
            TimedMove move = turn.lastMove().get();
            if (!move.after().isUnlimited()) {
                Optional.of(move.after().remaining())
                        .filter(SavedGameWriter::fitsPgn)
                        .ifPresent(node::setClock);
                move.elapsed().filter(SavedGameWriter::fitsPgn).ifPresent(node::setElapsed);
            }
            turn = move.before();
        }
    }

    /** Tells whether a time can go into a {@code [%clk]} or {@code [%emt]} comment. */
    public static boolean fitsPgn(Duration time) {
        return !time.isNegative() && time.compareTo(LONGEST_TIME) < 0;
    }

    private static void writeClocks(PgnGame pgn, GameState state) {
        TimeControl white = state.turn().timeLeft(Color.WHITE).control();
        TimeControl black = state.turn().timeLeft(Color.BLACK).control();
        GameTags.setForBoth(pgn, GameTags.TIME_CONTROL, white.toPgn(), black.toPgn());
        if (white.toPgn().equals("?") || black.toPgn().equals("?")) {
            GameTags.setForBoth(pgn, GameTags.EXACT_CONTROL, white.toString(), black.toString());
        }
        for (Color side : Color.values()) {
            TimeLeft left = state.turn().timeLeft(side);
            if (left.isUnlimited()) {
                continue;
            }
            pgn.setTag(side.displayName() + GameTags.TIME_LEFT, describe(left));
            if (side == state.turn().mover() && !state.used().isZero()) {
                pgn.setTag(GameTags.TURN_TIME, Durations.exact(state.used()));
            }
        }
    }

    private static String describe(TimeLeft left) {
        return Durations.exact(left.remaining()) + " after " + left.movesPlayed()
                + (left.movesPlayed() == 1 ? " move" : " moves")
                + (left.movesToGo().isPresent() ? ", " + left.movesToGo().getAsInt() + " to go" : "");
    }
}
