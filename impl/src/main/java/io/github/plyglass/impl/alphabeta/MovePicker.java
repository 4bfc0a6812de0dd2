package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.chess.BoardView;
import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.LegalMoves;
import io.github.plyglass.impl.chess.Legality;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.chess.Threats;

/**
 * Hands out a node's moves, the most promising first. It works in stages, since a cutoff usually comes before the later
 * ones are even generated: the table's move, captures that do not lose material, the killer, quiet moves by history,
 * and losing captures.
 */
final class MovePicker {
    private static final int TABLE_MOVE = 0;
    private static final int GENERATE_CAPTURES = 1;
    private static final int GOOD_CAPTURES = 2;
    private static final int KILLER = 3;
    private static final int GENERATE_QUIETS = 4;
    private static final int QUIETS = 5;
    private static final int BAD_CAPTURES = 6;
    private static final int UNORDERED = 7;

    /** Histories learn from at most this many moves of a node. */
    private static final int MOST_REMEMBERED = 32;

    /** Each entry has a move in its low half and its score in the high half. Bad captures collect at the front. */
    private final int[] moves = new int[BoardView.MAX_MOVES];

    private final int[] searched = new int[MOST_REMEMBERED];

    /** The node fills this in for each move that it gets. */
    final MoveInfo current = new MoveInfo();

    private final QuietHints hints = new QuietHints();

    private int stage;
    private int next;
    private int end;
    private int badCaptures;
    private int searchedCount;
    private int tableMove;
    private int killer;
    private boolean tacticalOnly;
    private boolean skipsQuiets;
    private boolean keepsChecks;

    /** Starts on a node. With {@code tacticalOnly}, it gives only captures and promotions, by their victims alone. */
    void begin(State state, int suggestion, boolean onlyTactical, boolean ordered) {
        tacticalOnly = onlyTactical;
        skipsQuiets = onlyTactical;
        keepsChecks = false;
        tableMove = suggestion;
        killer = Moves.NONE;
        searchedCount = 0;
        badCaptures = 0;
        next = 0;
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
    void keepChecks() {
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
            int move = nextGoodCapture(state, histories);
            if (move != Moves.NONE || (tacticalOnly && !keepsChecks)) {
                return move;
            }
            stage = KILLER;
        }
        return stage == UNORDERED ? nextUnordered(state) : nextAfterCaptures(state, frame, histories);
    }

    private int nextAfterCaptures(State state, Frame frame, Histories histories) {
        if (stage == KILLER) {
            stage = GENERATE_QUIETS;
            int move = frame.killer;
            if (!skipsQuiets
                    && move != Moves.NONE
                    && move != tableMove
                    && Histories.isQuiet(state, move)
                    && Legality.isLegal(state, move)) {
                killer = move;
                return move;
            }
        }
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
                if (move != tableMove && move != killer) {
                    return move;
                }
            }
            while (keepsChecks && next < end) {
                int move = moves[next++] & 0xffff;
                if ((move != tableMove || tacticalOnly) && move != killer && Threats.givesCheck(state, move)) {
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

    private int nextGoodCapture(State state, Histories histories) {
        while (next < end) {
            int move = takeBest();
            if (move == tableMove) {
                continue;
            } else if (tacticalOnly
                    || Exchange.atLeast(
                            state,
                            move,
                            histories
                                    .margins()
                                    .goodCapture(
                                            Pieces.value(state.capturedBy(move)), histories.capture(state, move)))) {
                return move;
            }
            moves[badCaptures++] = move;
        }
        return Moves.NONE;
    }

    private void generateQuiets(State state, Frame frame, Histories histories) {
        end = LegalMoves.generate(state, LegalMoves.QUIET, moves, next);
        Margins margins = histories.margins();
        hints.survey(state, frame.threats);
        for (int i = next; i < end; i++) {
            int score = histories.quietOrder(state, frame, moves[i]) + hints.bonus(state, moves[i], margins);
            moves[i] |= score >> 2 << 16;
        }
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
            if (!skipsQuiets || !Histories.isQuiet(state, move) || (keepsChecks && Threats.givesCheck(state, move))) {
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
