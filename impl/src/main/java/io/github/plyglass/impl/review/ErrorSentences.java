package io.github.plyglass.impl.review;

import io.github.plyglass.eval.Wdl;
import io.github.plyglass.impl.platform.Backports;
import io.github.plyglass.play.Judgement;
import io.github.plyglass.play.Reason;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Puts the reasons for an inaccuracy, a mistake or a blunder into words, with the two lines. */
final class ErrorSentences {
    private static final int PLIES_WITHOUT_POINT = 6;

    private final Verdict verdict;
    private final BestPlay played;
    private final BestPlay best;
    private final List<Reason> allowed;
    private final List<Reason> missed;
    private final boolean isOmission;
    private final Standing before;
    private final Standing after;

    ErrorSentences(MoveFacts facts, List<Reason> reasons) {
        verdict = facts.verdict();
        played = facts.played();
        best = facts.best();
        allowed = reasons.stream()
                .filter(reason -> reason.role() == Reason.Role.ALLOWED)
                .collect(Backports.toList());
        missed = reasons.stream()
                .filter(reason -> reason.role() == Reason.Role.MISSED)
                .collect(Backports.toList());
        isOmission = !reasons.isEmpty() && reasons.get(0).role() == Reason.Role.MISSED;
        before = verdict.best().standing();
        after = verdict.played().standing();
    }

    /** Returns what is wrong with the move, in words that can follow "it". They hold no full stop. */
    String headline() {
        if (isOmission) {
            return "misses "
                    + (best.isMateBy(best.side())
                            ? best.mateFromFirstMove()
                            : best.san(0) + (isNested(missed) ? ", a move that " : ", which ") + joined(missed));
        }
        return allowed.isEmpty()
                ? changeOfStanding() + ", for a reason that lies deep"
                : allowed.get(0).phrase();
    }

    List<String> sentences() {
        String article = verdict.judgement() == Judgement.INACCURACY ? "an " : "a ";
        List<String> sentences = new ArrayList<>();
        sentences.add(played.san(0) + " is " + article + verdict.judgement() + ": it " + headline() + ".");
        if (isOmission) {
            if (best.tellingPlies(plies(missed, best)) > 1) {
                sentences.add("That line is " + best.text(plies(missed, best)) + ".");
            }
            for (Reason reason : allowed) {
                sentences.add((reason.equals(allowed.get(0)) ? played.san(0) : "It") + " " + reason.phrase() + ".");
            }
            outcome().ifPresent(sentences::add);
        } else {
            allowed.stream().skip(1).forEach(reason -> sentences.add("It " + reason.phrase() + "."));
            outcome().ifPresent(sentences::add);
            sentences.add(betterMove());
        }
        return sentences;
    }

    private static boolean isNested(List<Reason> reasons) {
        return reasons.stream().anyMatch(reason -> reason.phrase().contains(", which "));
    }

    /** Joins the phrases of reasons, which share their subject. */
    static String joined(List<Reason> reasons) {
        List<String> phrases = reasons.stream().map(Reason::phrase).collect(Backports.toList());
        // Words that follow a clause such as "which pins the knight" would seem to belong to it.
        String and = phrases.get(0).contains(",")
                ? "; it also "
                : phrases.stream().anyMatch(phrase -> phrase.contains(" and ")) ? ", and " : " and ";
        return String.join(and, phrases);
    }

    /** Returns how many plies of a line it takes to show some reasons. Threats and side lines are named, and not shown. */
    static int plies(List<Reason> reasons, BestPlay line) {
        return reasons.stream()
                .map(Reason::line)
                .mapToInt(moves -> (int) IntStream.rangeClosed(1, moves.size())
                        .filter(plies -> moves.subList(0, plies).equals(line.moves(plies)))
                        .count())
                .max()
                .orElse(0);
    }

    private Optional<String> outcome() {
        String line = played.text(Math.max(plies(allowed, played), played.pointPlies() > 0 ? 0 : PLIES_WITHOUT_POINT));
        if (played.isMateBy(played.side())) {
            return Optional.of(played.san(0) + " still forces " + played.mate() + ".");
        } else if (played.isMate() || played.draw().isPresent()) {
            return Optional.of("The line is " + line + ".").filter(sentence -> played.length() > 2);
        } else if (verdict.played().tablebase().isPresent()) {
            boolean isCursed = verdict.played().tablebase().equals(Optional.of(Wdl.CURSED_WIN));
            return Optional.of("After " + line + ", " + after.inTablebases(played.side())
                    + (isCursed ? " by the 50-move rule." : "."));
        }
        boolean shrinks = after == Standing.SLIGHTLY_BETTER && before != after;
        String adverb = shrinks ? "only " : after.isAhead() ? "still " : "";
        return Optional.of("After " + line + ", " + after.describe(played.side(), adverb) + ".");
    }

    private String betterMove() {
        String move = best.san(0);
        if (best.isMateBy(best.side()) && best.length() == 1) {
            return "Instead, " + move.replace("#", "") + " " + joined(missed) + ".";
        } else if (verdict.best().movesUntilMated() != Integer.MAX_VALUE) {
            return move + " loses too, but holds out longer.";
        }
        String outlook = verdict.best().tablebase().isPresent()
                ? before == Standing.WINNING ? "wins" : "holds the draw"
                : before == Standing.LOST
                        ? "holds out longer"
                        : before.isBehind() ? "limits the damage" : "keeps " + before.advantage();
        boolean isPlain =
                played.isMate() && !missed.isEmpty() && missed.get(0).kind().equals(ReasonKind.DEFENCE);
        String line = isPlain || best.length() == 1 ? "" : ": " + best.text(plies(missed, best));
        return "Better is " + move + (isNested(missed) ? ", a move that " : ", which ")
                + (missed.isEmpty() ? outlook : joined(missed)) + line + ".";
    }

    private String changeOfStanding() {
        String mover = played.side().displayName();
        String opponent = played.side().opposite().displayName();
        if (after.isAhead()) {
            return "gives away " + (verdict.loss() >= Verdict.BLUNDER ? "much" : "part") + " of " + mover
                    + "'s advantage";
        } else if (after == Standing.LEVEL) {
            return before.isAhead() ? "gives away " + mover + "'s advantage" : "makes " + opponent + "'s game easier";
        }
        return after == before ? "adds to " + opponent + "'s advantage" : "gives " + opponent + " " + after.advantage();
    }
}
