package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.impl.chess.Checks;
import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.Legality;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;

/**
 * Hands out a node's moves, the most promising first. It works in stages, since a cutoff usually comes before the later
 * ones are even generated: the table's move, captures that do not lose material, quiet moves by their promise,
 * and losing captures.
 */
final class MovePicker {
    private static final int TABLE_MOVE = 0;
    private static final int GENERATE_CAPTURES = 1;
    private static final int GOOD_CAPTURES = 2;
    private static final int GENERATE_QUIETS = 3;
    private static final int QUIETS = 4;
    private static final int BAD_CAPTURES = 5;
    private static final int UNORDERED = 6;

    /** A quiet move's promise loses so many bits, to fit into half an entry. */
    private static final int PROMISE_SHIFT = 4;

    /** Histories learn from at most this many moves of a node. */
    private static final int MOST_REMEMBERED = 32;

    /** Each entry has a move in its low half and its score in the high half. Bad captures collect at the front. */
    private final int[] moves = new int[BoardView.MAX_MOVES];

    private final int[] searched = new int[MOST_REMEMBERED];

    private final MoveInfo current = new MoveInfo();
    private final Checks checks = new Checks();
    private final QuietHints hints = new QuietHints();

    private int stage;
    private int next;
    private int end;
    private int badCaptures;
    private int searchedCount;
    private int tableMove;
    private boolean tacticalOnly;
    private boolean skipsQuiets;
    private boolean keepsChecks;

    /** Starts on a node. With {@code tacticalOnly}, it gives only captures and promotions, by their victims alone. */
    void begin(State state, int suggestion, boolean onlyTactical, boolean ordered) {
        tacticalOnly = onlyTactical;
        skipsQuiets = onlyTactical;
        keepsChecks = false;
        tableMove = suggestion;
        searchedCount = 0;
        badCaptures = 0;
        next = 0;
        if (!onlyTactical) {
            checks.survey(state);
        }
        stage = ordered ? TABLE_MOVE : UNORDERED;
        end = ordered ? 0 : LegalMoves.generate(state, onlyTactical ? LegalMoves.TACTICAL : LegalMoves.ALL, moves, 0);
    }

    boolean skipsQuiets() {
        return skipsQuiets;
    }

    void skipQuiets() {
        skipsQuiets = true;
    }

    /** Has it hand out the quiet checks even when it skips the other quiet moves. */
    void keepChecks(State state) {
        checks.survey(state);
        keepsChecks = true;
    }

    /** Returns the next move, or {@link Moves#NONE} after the last. */
    int next(State state, Frame frame, Histories histories) {
        if (stage == TABLE_MOVE) {
            stage = GENERATE_CAPTURES;
            if (tableMove != Moves.NONE
                    && Legality.isLegal(state, tableMove)
                    && !(tacticalOnly && Histories.isQuiet(state, tableMove))) {
                return tableMove;
            }
        }
        if (stage == GENERATE_CAPTURES) {
            stage = GOOD_CAPTURES;
            generateCaptures(state, histories);
        }
        if (stage == GOOD_CAPTURES) {
            int move = nextGoodCapture(state, frame, histories);
            if (move != Moves.NONE || (tacticalOnly && !keepsChecks)) {
                return move;
            }
            stage = GENERATE_QUIETS;
        }
        return stage == UNORDERED ? nextUnordered(state) : nextAfterCaptures(state, frame, histories);
    }

    /** Describes a move of a node that began with all its moves. The description is good until the next. */
    MoveInfo describe(State state, Frame frame, Histories histories, int move, int number) {
        current.move = move;
        current.number = number;
        current.isQuiet = Histories.isQuiet(state, move);
        current.isGoodCapture = stage == GOOD_CAPTURES;
        current.givesCheck = checks.isGivenBy(state, move);
        current.history = current.isQuiet ? histories.quiet(state, frame, move) : histories.capture(state, move);
        return current;
    }

    private int nextAfterCaptures(State state, Frame frame, Histories histories) {
        if (stage == GENERATE_QUIETS) {
            stage = QUIETS;
            if (!skipsQuiets) {
                generateQuiets(state, frame, histories);
            } else if (keepsChecks) {
                end = LegalMoves.generate(state, LegalMoves.QUIET, moves, next);
            }
        }
        if (stage == QUIETS) {
            while (!skipsQuiets && next < end) {
                int move = takeBest();
                if (move != tableMove) {
                    return move;
                }
            }
            while (keepsChecks && next < end) {
                int move = moves[next++] & 0xffff;
                if ((move != tableMove || tacticalOnly) && checks.isGivenBy(state, move)) {
                    return move;
                }
            }
            stage = BAD_CAPTURES;
            next = 0;
        }
        return next < badCaptures ? moves[next++] : Moves.NONE;
    }

    private void generateCaptures(State state, Histories histories) {
        end = LegalMoves.generate(state, LegalMoves.TACTICAL, moves, 0);
        for (int i = 0; i < end; i++) {
            int move = moves[i];
            int gain = Pieces.value(state.capturedBy(move))
                    + (Moves.isPromotion(move) ? Pieces.value(Moves.promoted(move)) : 0);
            int score = 8 * gain - state.typeAt(Moves.from(move)) + (histories.capture(state, move) >> 3);
            moves[i] = score << 16 | move;
        }
    }

    private int nextGoodCapture(State state, Frame frame, Histories histories) {
        while (next < end) {
            int move = takeBest();
            if (move == tableMove) {
                continue;
            } else if (tacticalOnly || !frame.isExposed(move) || isGoodCapture(state, histories, move)) {
                return move;
            }
            moves[badCaptures++] = move;
        }
        return Moves.NONE;
    }

    private static boolean isGoodCapture(State state, Histories histories, int move) {
        int victim = Pieces.value(state.capturedBy(move));
        return Exchange.atLeast(state, move, histories.margins().goodCapture(victim, histories.capture(state, move)));
    }

    private void generateQuiets(State state, Frame frame, Histories histories) {
        end = LegalMoves.generateQuiets(state, frame.threats, moves, next);
        hints.survey(state, frame.threats);
        for (int i = next; i < end; i++) {
            moves[i] |= promise(state, frame, histories, moves[i]) >> PROMISE_SHIFT << 16;
        }
    }

    /** Says how likely a quiet move is to be the best. The node's quiet moves must have been generated. */
    int promise(State state, Frame frame, Histories histories, int move) {
        Margins margins = histories.margins();
        int isKiller = (move ^ frame.killer) - 1 >>> 31;
        return histories.quietOrder(state, frame, move)
                + hints.bonus(state, checks, move, margins)
                + isKiller * margins.killerBonus;
    }

    /** One step of a selection sort. The index rides in the low byte, so the scan has no branch to mispredict. */
    private int takeBest() {
        int best = Integer.MIN_VALUE;
        for (int i = next; i < end; i++) {
            best = Math.max(best, moves[i] & ~0xff | i);
        }
        int move = moves[best & 0xff] & 0xffff;
        moves[best & 0xff] = moves[next++];
        return move;
    }

    private int nextUnordered(State state) {
        while (next < end) {
            int move = moves[next++];
            if (!skipsQuiets || !Histories.isQuiet(state, move) || (keepsChecks && checks.isGivenBy(state, move))) {
                return move;
            }
        }
        return Moves.NONE;
    }

    /** Notes a move that was searched. The last one is always kept, since it may have caused the cutoff. */
    void remember(int move) {
        searchedCount = Math.min(searchedCount + 1, MOST_REMEMBERED);
        searched[searchedCount - 1] = move;
    }

    int searchedCount() {
        return searchedCount;
    }

    int searched(int index) {
        return searched[index];
    }
}
