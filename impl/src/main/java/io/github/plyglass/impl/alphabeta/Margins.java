package io.github.plyglass.impl.alphabeta;

import io.github.plyglass.impl.chess.Moves;
import java.util.Map;

/**
 * Every margin and threshold of the search. Scores are centipawns, and depths are plies still to search. A tunable number
 * is declared with its name, value, range and step.
 */
final class Margins extends Tunables {
    static final int ASPIRATION_MIN_DEPTH = 4;
    static final int NULL_MOVE_MIN_DEPTH = 4;
    static final int PROBCUT_REDUCTION = 3;

    /** The table's move is tested for being singular only if its entry is at most this much shallower. */
    static final int SINGULAR_ENTRY_SLACK = 3;

    /** After so many captures, quiescence tries only recaptures, promotions and checks. */
    static final int QUIESCENCE_MOVES = 2;

    /** From this far beyond the horizon, that limit holds for promotions, checks and answers to checks too. */
    static final int QUIESCENCE_NARROW_PLIES = 2;

    /** From this far on it tries only recaptures, or a board full of queens would never come to rest. */
    static final int QUIESCENCE_RECAPTURE_PLIES = 5;

    /** A move that was reduced by so many plies gets one back if it raised the evaluation. */
    static final int HINDSIGHT_MIN_REDUCTION = 3;

    /** From this halfmove clock on, a stored score may have missed the 50-move rule. */
    static final int FIFTY_MOVES_NEAR = 90;

    /** Reductions are added up in fractions of a ply. */
    static final int PLY = 1024;

    private static final int[] LOGARITHMS = new int[256];

    static {
        for (int i = 1; i < LOGARITHMS.length; i++) {
            LOGARITHMS[i] = (int) (32 * StrictMath.log(i));
        }
    }

    static final Margins STANDARD = new Margins(Map.of());

    private final int aspirationWindow = tunable("aspiration-window", 10, 4, 30, 4);
    private final int aspirationGrowth = tunable("aspiration-growth", 9, 0, 64, 4);

    // The greatest depths at which to prune, and the least for the singular test and the internal reduction.
    final int reverseFutilityDepth = tunable("reverse-futility-depth", 10, 4, 16, 2);
    final int razoringDepth = tunable("razoring-depth", 3, 1, 8, 1);
    final int futilityDepth = tunable("futility-depth", 7, 2, 14, 2);
    final int captureFutilityDepth = tunable("capture-futility-depth", 5, 1, 10, 2);
    final int historyPruningDepth = tunable("history-pruning-depth", 2, 0, 8, 1);
    final int singularDepth = tunable("singular-depth", 5, 4, 10, 1);
    final int internalReductionDepth = tunable("internal-reduction-depth", 5, 2, 10, 1);

    // Pruning a whole node.
    private final int reverseFutilityBase = tunable("reverse-futility-base", 5, 0, 80, 12);
    private final int reverseFutilityPerPly = tunable("reverse-futility-per-ply", 40, 20, 140, 14);
    private final int reverseFutilityImproving = tunable("reverse-futility-improving", 2, 0, 120, 20);
    private final int reverseFutilityCorrection = tunable("reverse-futility-correction", 10, 0, 32, 8);
    private final int reverseFutilityNew = tunable("reverse-futility-new", 8, 0, 19, 6);
    private final int reverseFutilityTableMove = tunable("reverse-futility-table-move", 10, 0, 30, 6);
    private final int reverseFutilityThreat = tunable("reverse-futility-threat", 22, 0, 80, 12);
    private final int razoringPerPly = tunable("razoring-per-ply", 220, 80, 500, 60);
    private final int nullMoveLead = tunable("null-move-lead", 54, 0, 200, 30);
    private final int nullMoveLeadPerPly = tunable("null-move-lead-per-ply", 12, 0, 24, 4);
    private final int nullMoveBase = tunable("null-move-base", 4500, 2048, 6144, 600);
    private final int nullMovePerPly = tunable("null-move-per-ply", 520, 128, 600, 80);
    private final int nullMoveSurplus = tunable("null-move-surplus", 237, 50, 400, 50);
    final int probcut = tunable("probcut", 154, 60, 400, 40);

    /** A side that expects to be this far ahead is the hunter, even if its own king is cornered. */
    final int hunterLead = tunable("hunter-lead", 150, 0, 600, 80);

    // Pruning a move.
    private final int futilityBase = tunable("futility-base", 79, 0, 250, 30);
    private final int futilityPerPly = tunable("futility-per-ply", 62, 25, 160, 18);
    private final int futilityHistory = tunable("futility-history", 5, 0, 24, 3);

    /** With this much more to make up, the quiet moves are dropped unseen, checks and all. */
    final int futilityOfAllQuiets = tunable("futility-of-all-quiets", 71, 0, 300, 30);

    private final int captureFutilityBase = tunable("capture-futility-base", 70, 0, 350, 50);
    private final int captureFutilityPerPly = tunable("capture-futility-per-ply", 94, 40, 250, 30);
    private final int lateMoveBase = tunable("late-move-base", 70, 16, 192, 20);
    private final int lateMoveGrowth = tunable("late-move-growth", 18, 6, 48, 4);
    private final int badHistoryPerPly = tunable("bad-history-per-ply", 5200, 500, 9000, 600);

    /** In the second half of the moves that a node may try, a mildly bad history is enough. */
    final int lateBadHistory = tunable("late-bad-history", 2400, 0, 8000, 1000);

    private final int quietExchange = tunable("quiet-exchange", 26, 5, 60, 8);
    private final int captureExchange = tunable("capture-exchange", 118, 30, 200, 24);

    /** What a capture in quiescence may gain beyond the piece that it takes. */
    final int quiescenceFutility = tunable("quiescence-futility", 134, 20, 300, 40);

    /** In sixteenths of a centipawn. */
    private final int singularPerPly = tunable("singular-per-ply", 15, 4, 48, 6);

    private final int singularFormerPv = tunable("singular-former-pv", 6, 0, 32, 6);

    // A move this much better than singular is extended by two plies, or by three.
    private final int doubleExtension = tunable("double-extension", 9, 0, 60, 10);
    private final int doubleExtensionInPv = tunable("double-extension-in-pv", 104, 0, 250, 30);
    private final int tripleExtension = tunable("triple-extension", 73, 0, 200, 20);
    private final int tripleExtensionOfCapture = tunable("triple-extension-of-capture", 154, 0, 400, 40);

    // Reductions, in fractions of a ply.
    private final int quietReduction = tunable("quiet-reduction", 1240, -512, 2048, 300);
    private final int quietReductionGrowth = tunable("quiet-reduction-growth", 430, 200, 800, 80);
    private final int captureReduction = tunable("capture-reduction", -149, -1536, 1536, 400);
    private final int captureReductionGrowth = tunable("capture-reduction-growth", 350, 100, 700, 100);
    private final int historyReduction = tunable("history-reduction", 124, 30, 320, 30);
    final int badCaptureReduction = tunable("bad-capture-reduction", 900, 0, 2048, 400);
    final int cutNodeReduction = tunable("cut-node-reduction", 1180, 0, 3072, 400);
    final int worseningReduction = tunable("worsening-reduction", 680, 0, 1536, 300);
    final int childCutoffsReduction = tunable("child-cutoffs-reduction", 850, 0, 2048, 300);
    final int tableCaptureReduction = tunable("table-capture-reduction", 940, 0, 2048, 400);
    final int pvRelief = tunable("pv-relief", 1120, 0, 2048, 300);
    final int openWindowRelief = tunable("open-window-relief", 1150, 0, 2048, 300);
    final int alphaRaisedReduction = tunable("alpha-raised-reduction", 440, 0, 2048, 400);
    final int tableFailsLowReduction = tunable("table-fails-low-reduction", 720, 0, 2048, 300);
    final int deepEntryRelief = tunable("deep-entry-relief", 630, 0, 2048, 300);
    final int killerRelief = tunable("killer-relief", 590, 0, 2048, 400);
    private final int shortfallReduction = tunable("shortfall-reduction", 9, 0, 16, 3);
    final int checkRelief = tunable("check-relief", 520, 0, 2048, 400);
    private final int correctionRelief = tunable("correction-relief", 8, 0, 32, 6);
    private final int deeperLead = tunable("deeper-lead", 26, 0, 100, 16);
    private final int shallowerLead = tunable("shallower-lead", 4, 0, 30, 6);

    /** A reduced move that lowered the evaluation by this much loses one more ply. */
    final int hindsightLoss = tunable("hindsight-loss", 93, 0, 250, 40);

    // The order of quiet moves. The ratios were fitted to which moves reach beta, and then refined in games.
    final int escapeBonus = tunable("escape-bonus", 11_500, 0, 40_000, 4000);
    final int outrankedBonus = tunable("outranked-bonus", 17_500, 0, 40_000, 4000);
    final int usefulBonus = tunable("useful-bonus", 9800, 0, 40_000, 4000);
    final int checkBonus = tunable("check-bonus", 23_000, 0, 50_000, 4000);
    final int killerBonus = tunable("killer-bonus", 8000, 0, 40_000, 4000);
    final int riskPenalty = tunable("risk-penalty", 7800, 0, 20_000, 2000);

    // Histories.
    private final int bonusPerPly = tunable("bonus-per-ply", 281, 60, 500, 60);
    private final int mostBonus = tunable("most-bonus", 2410, 800, 4000, 500);
    private final int penaltyPerPly = tunable("penalty-per-ply", 560, 60, 700, 70);
    private final int mostPenalty = tunable("most-penalty", 1750, 600, 4000, 500);
    private final int gainBonus = tunable("gain-bonus", 8, 0, 24, 4);
    private final int tableCutoffBonus = tunable("table-cutoff-bonus", 8, 0, 32, 4);
    final int secondSearchBonus = tunable("second-search-bonus", 910, 0, 3000, 300);
    private final int goodCaptureByVictim = tunable("good-capture-by-victim", 33, 0, 96, 12);

    /** A result this far from what was expected teaches the histories more. */
    final int historyBonusMargin = tunable("history-bonus-margin", 28, 0, 200, 30);

    // How much of each table's remembered error is corrected, in 1,024ths.
    final int pawnCorrection = tunable("pawn-correction", 20, 0, 120, 12);
    final int pieceCorrection = tunable("piece-correction", 34, 0, 120, 12);
    final int continuationCorrection = tunable("continuation-correction", 41, 0, 120, 12);

    Margins(Map<String, Integer> replacements) {
        super(replacements);
        refuseUnknownNames();
    }

    /** A large score moves further between iterations. */
    int aspirationWindow(int expected) {
        return aspirationWindow + (int) ((long) aspirationGrowth * expected * expected >> 16);
    }

    /**
     * A position that is new to the table seldom matters, and a move that has held before probably holds again. A lead is less
     * safe while a piece is attacked.
     */
    int reverseFutility(int depth, Frame frame, long entry, boolean isThreatened) {
        boolean hasMove = TranspositionTable.move(entry) != Moves.NONE;
        return reverseFutilityBase
                + (reverseFutilityPerPly - (entry == TranspositionTable.MISS ? reverseFutilityNew : 0)) * depth
                + (isThreatened ? reverseFutilityThreat : 0)
                - (frame.improving ? reverseFutilityImproving : 0)
                - (hasMove ? reverseFutilityTableMove << (frame.tableMoveIsCapture ? 1 : 0) : 0)
                + (reverseFutilityCorrection * frame.correctionSize >> 4);
    }

    int razoring(int depth) {
        return razoringPerPly * depth;
    }

    /** How far above beta the evaluation must be for a pass to be worth a try. */
    int nullMoveLead(int depth) {
        return nullMoveLead - nullMoveLeadPerPly * depth;
    }

    /** The further ahead, the less proof a pass needs. */
    int nullMoveReduction(int depth, int lead) {
        return (nullMoveBase + nullMovePerPly * depth) / PLY + Math.min(lead / nullMoveSurplus, 3);
    }

    int futility(int depth) {
        return futilityBase + futilityPerPly * depth;
    }

    /** What a capture may gain beyond the piece that it takes. */
    int captureFutility(int depth) {
        return captureFutilityBase + captureFutilityPerPly * depth;
    }

    int lateMoveCount(int depth, boolean improving) {
        return (lateMoveBase + lateMoveGrowth * depth * depth) >> (improving ? 4 : 5);
    }

    int badHistory(int depth) {
        return -badHistoryPerPly * depth;
    }

    int quietExchange(int depth, int history) {
        int trusted = Math.max(0, depth - historyReduction(history) / PLY);
        return -quietExchange * trusted * trusted;
    }

    int captureExchange(int depth, int history) {
        return -captureExchange * depth - allowedRisk(history);
    }

    /** What a capture's exchange must gain for it to be tried before the quiet moves. */
    int goodCapture(int victim, int history) {
        return -8 - (victim * goodCaptureByVictim >> 7) - allowedRisk(history);
    }

    /** A capture that has done well may risk some centipawns more. */
    private static int allowedRisk(int history) {
        return history / 64;
    }

    int singular(int depth, boolean isFormerPv) {
        return Math.max(1, (singularPerPly + (isFormerPv ? singularFormerPv : 0)) * depth >> 4);
    }

    int futilityByHistory(int history) {
        return history * futilityHistory >> 10;
    }

    int doubleExtension(boolean isPv) {
        return isPv ? doubleExtensionInPv : doubleExtension;
    }

    int tripleExtension(boolean isQuiet) {
        return isQuiet ? tripleExtension : tripleExtensionOfCapture;
    }

    /** Grows with the logarithms of both the depth and the move's place in the order. In fractions of a ply. */
    int baseReduction(int depth, int moveNumber, boolean quiet) {
        int product = LOGARITHMS[depth & 255] * LOGARITHMS[moveNumber & 255];
        return quiet
                ? quietReduction + (product * quietReductionGrowth >> 10)
                : captureReduction + (product * captureReductionGrowth >> 10);
    }

    /** Returns roughly the depth that a quiet move would be searched to. */
    int expectedDepth(int depth, int moveNumber) {
        return Math.max(0, depth - baseReduction(depth, moveNumber, true) / PLY);
    }

    int historyReduction(int history) {
        return -history * historyReduction >> 10;
    }

    /** The further the evaluation is below alpha, the less a quiet move can help. */
    int shortfallReduction(int shortfall) {
        return shortfallReduction * Math.max(-60, Math.min(80, shortfall));
    }

    /** Where the evaluation is known to be unreliable, the search must look for itself. */
    int correctionRelief(int correctionSize) {
        return correctionRelief * correctionSize;
    }

    /** A reduced move that beats the best by far is searched again a ply deeper, and one that just does a ply less. */
    int secondSearchChange(int depth, int lead) {
        return lead > deeperLead + 3 * depth / 2 ? 1 : lead < shallowerLead ? -1 : 0;
    }

    /** The side to move has a tempo, so a move that seems to lose a little is an average one. */
    int gainBonus(int gain) {
        return Math.max(-600, Math.min(600, gainBonus * (gain + 25)));
    }

    int historyBonus(int depth) {
        return Math.min(bonusPerPly * (2 * depth - 1) / 2, mostBonus);
    }

    int tableCutoffBonus(int depth) {
        return historyBonus(depth) * tableCutoffBonus >> 4;
    }

    /** A cutoff by a late move shows that the order was far off. */
    int historyBonus(int depth, int movesBefore) {
        return historyBonus(depth) * (6 + Math.min(movesBefore, 8)) / 6;
    }

    /** Late moves get a smaller penalty. */
    int historyPenalty(int depth, int movesBefore) {
        return Math.min(penaltyPerPly * (2 * depth - 1) / 2, mostPenalty) * 6 / (5 + movesBefore);
    }
}
