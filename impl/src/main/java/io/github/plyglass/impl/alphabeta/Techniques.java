package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.tree.Technique;
import java.util.Set;

/** Which techniques are on and with which margins, as fields that the search can test at no cost. */
final class Techniques {
    final boolean iterativeDeepening;
    final boolean principalVariationSearch;
    final boolean aspirationWindows;
    final boolean moveOrdering;
    final boolean continuationHistory;
    final boolean captureHistory;
    final boolean mateDistancePruning;
    final boolean transpositionTable;
    final boolean quiescence;
    final boolean nullMove;
    final boolean lateMoveReductions;
    final boolean checkExtension;
    final boolean reverseFutilityPruning;
    final boolean razoring;
    final boolean futilityPruning;
    final boolean lateMovePruning;
    final boolean historyPruning;
    final boolean exchangePruning;
    final boolean singularExtensions;
    final boolean internalIterativeReductions;
    final boolean correctionHistory;
    final boolean hindsight;
    final boolean pawnHistory;
    final boolean unfinishedIterations;
    final boolean probcut;
    final boolean upcomingRepetition;
    final boolean singleReplyExtension;
    final boolean kingHunt;
    final boolean fiftyMoveFade;
    final boolean cutoffDamping;

    /** Set in a mate proof, whose last move can only be a check. */
    final boolean provesMate;

    final Margins margins;

    private final Set<Technique> inUse;

    Techniques(Set<Technique> inUse, Margins margins) {
        this(inUse, margins, false);
    }

    private Techniques(Set<Technique> inUse, Margins margins, boolean provesMate) {
        this.margins = margins;
        this.inUse = Set.copyOf(inUse);
        this.provesMate = provesMate;
        iterativeDeepening = isOn(Technique.ITERATIVE_DEEPENING);
        principalVariationSearch = isOn(Technique.PRINCIPAL_VARIATION_SEARCH);
        aspirationWindows = isOn(Technique.ASPIRATION_WINDOWS);
        moveOrdering = isOn(Technique.MOVE_ORDERING);
        continuationHistory = isOn(Technique.CONTINUATION_HISTORY);
        captureHistory = isOn(Technique.CAPTURE_HISTORY);
        mateDistancePruning = isOn(Technique.MATE_DISTANCE_PRUNING);
        transpositionTable = isOn(Technique.TRANSPOSITION_TABLE);
        quiescence = isOn(Technique.QUIESCENCE);
        nullMove = isOn(Technique.NULL_MOVE);
        lateMoveReductions = isOn(Technique.LATE_MOVE_REDUCTIONS);
        checkExtension = isOn(Technique.CHECK_EXTENSION);
        reverseFutilityPruning = isOn(Technique.REVERSE_FUTILITY_PRUNING);
        razoring = isOn(Technique.RAZORING) && quiescence;
        futilityPruning = isOn(Technique.FUTILITY_PRUNING);
        lateMovePruning = isOn(Technique.LATE_MOVE_PRUNING);
        historyPruning = isOn(Technique.HISTORY_PRUNING);
        exchangePruning = isOn(Technique.EXCHANGE_PRUNING);
        singularExtensions = isOn(Technique.SINGULAR_EXTENSIONS);
        internalIterativeReductions = isOn(Technique.INTERNAL_ITERATIVE_REDUCTIONS) && transpositionTable;
        correctionHistory = isOn(Technique.CORRECTION_HISTORY);
        hindsight = isOn(Technique.HINDSIGHT);
        pawnHistory = isOn(Technique.PAWN_HISTORY);
        unfinishedIterations = isOn(Technique.UNFINISHED_ITERATIONS);
        probcut = isOn(Technique.PROBCUT);
        upcomingRepetition = isOn(Technique.UPCOMING_REPETITION);
        singleReplyExtension = isOn(Technique.SINGLE_REPLY_EXTENSION);
        kingHunt = isOn(Technique.KING_HUNT);
        fiftyMoveFade = isOn(Technique.FIFTY_MOVE_FADE);
        cutoffDamping = isOn(Technique.CUTOFF_DAMPING);
    }

    boolean isOn(Technique technique) {
        return inUse.contains(technique) && (technique.isExact() || !provesMate);
    }

    /** Returns only the exact ones, which can miss no mate. */
    Techniques forMateProof() {
        return new Techniques(inUse, margins, true);
    }
}
