package io.github.plyglass.impl.rating;

import io.github.plyglass.eval.Score;
import io.github.plyglass.impl.chess.Exchange;
import io.github.plyglass.impl.chess.Material;
import io.github.plyglass.impl.chess.Moves;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.State;
import io.github.plyglass.impl.chess.Threats;
import io.github.plyglass.impl.rating.FeatureSpace.Scale;
import io.github.plyglass.impl.rating.FeatureSpace.Table;
import java.util.List;

/** What a {@link Calculation} found of each candidate: how much it loses, how soon that shows, and by what reply. */
public final class CalculationFeatures {
    private static final FeatureSpace SPACE = new FeatureSpace();

    private static final Scale RATING = SPACE.ratingScale();
    private static final Scale BEST_SCORE = SPACE.scale(-900, -450, -200, -70, 70, 200, 450, 900, 1800);
    private static final Scale PIECES_LEFT = SPACE.scale(7, 14, 26, 44, 60);
    private static final Scale DEPTH = SPACE.scale(3, 4, 5, 6, 8);

    /** In thousandths, as are the losses. */
    private static final Scale INSTINCT = SPACE.scale(1, 4, 8, 16, 32, 64, 125, 250, 500, 750);

    private static final List<Scale> EARLY_LOSSES = List.of(lossScale(), lossScale(), lossScale());
    private static final Scale LOSS = lossScale();
    private static final Scale CENTIPAWNS_LOST = SPACE.scale(1, 15, 35, 70, 130, 220, 400, 700, 1500);
    private static final Table NOTICED_AT = SPACE.table(6);
    private static final Table MATE = SPACE.table(2, 4);
    private static final Table PIECE = SPACE.table(6);
    private static final int CAPTURES = SPACE.flag();
    private static final int CHECKS = SPACE.flag();
    private static final int SEEMS_TO_LOSE_MATERIAL = SPACE.flag();
    private static final int REPLY_TAKES_MOVER = SPACE.flag();
    private static final int REPLY_TAKES_ANOTHER = SPACE.flag();

    private CalculationFeatures() {}

    private static Scale lossScale() {
        return SPACE.scale(4, 10, 20, 35, 55, 80, 120, 180, 260, 380);
    }

    public static int count() {
        return SPACE.size();
    }

    public static FeatureLists of(Calculation calculation) {
        State state = calculation.state();
        FeatureLists lists = new FeatureLists(calculation.candidates().size());
        RATING.addTo(lists, calculation.rating());
        BEST_SCORE.addTo(lists, calculation.bestScore());
        PIECES_LEFT.addTo(lists, Material.pieceUnits(state, Pieces.WHITE) + Material.pieceUnits(state, Pieces.BLACK));
        DEPTH.addTo(lists, calculation.depth());
        lists.endList();
        for (ConsideredMove move : calculation.candidates()) {
            addScores(lists, calculation, move);
            addLooks(lists, state, move);
            lists.endList();
        }
        return lists;
    }

    private static void addScores(FeatureLists lists, Calculation calculation, ConsideredMove move) {
        lists.add(NOTICED_AT.at(move.noticedAt));
        for (int plies = Math.max(1, move.noticedAt); plies <= EARLY_LOSSES.size(); plies++) {
            double loss = calculation.loss(move, Math.min(plies, calculation.depth()));
            EARLY_LOSSES.get(plies - 1).addTo(lists, (int) (1000 * loss));
        }
        LOSS.addTo(lists, (int) (1000 * calculation.loss(move, calculation.depth())));
        CENTIPAWNS_LOST.addTo(lists, calculation.centipawnsLost(move));
        Score.of(calculation.score(move))
                .mateInMoves()
                .ifPresent(moves -> lists.add(MATE.at(moves > 0 ? 0 : 1, Math.abs(moves) - 1)));
    }

    private static void addLooks(FeatureLists lists, State state, ConsideredMove move) {
        INSTINCT.addTo(lists, (int) (1000 * move.instinct));
        lists.add(PIECE.at(state.typeAt(Moves.from(move.code)) - 1));
        lists.addIf(state.capturedBy(move.code) != Pieces.NONE, CAPTURES);
        lists.addIf(Threats.givesCheck(state, move.code), CHECKS);
        lists.addIf(!Exchange.atLeast(state, move.code, 0), SEEMS_TO_LOSE_MATERIAL);
        if (move.line.length > 1) {
            int target = Moves.to(move.line[1]);
            long staying = state.own() & ~(1L << Moves.from(move.code));
            lists.addIf(target == Moves.to(move.code), REPLY_TAKES_MOVER);
            lists.addIf((staying >>> target & 1) != 0, REPLY_TAKES_ANOTHER);
        }
    }
}
