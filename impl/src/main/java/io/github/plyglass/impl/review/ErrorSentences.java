package io.github.plyglass.impl.review;

import static io.github.plyglass.impl.chess.MaterialChange.name;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.eval.Wdl;
import io.github.plyglass.play.Judgement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Explains an inaccuracy, a mistake or a blunder: what it allows or misses, the line, and the better move. */
final class ErrorSentences {
    /** Material below this is a side issue beside a mate, a draw or a threat. */
    private static final int NOTABLE_GAIN = 200;

    private final MoveFacts facts;
    private final Verdict verdict;
    private final Line played;
    private final Line best;
    private final Color side;
    private final Standing before;
    private final Standing after;
    private final List<String> details = new ArrayList<>();
    private final String reason;

    ErrorSentences(MoveFacts facts) {
        this.facts = facts;
        this.verdict = facts.verdict();
        this.played = facts.played();
        this.best = facts.best();
        this.side = facts.side();
        this.before = verdict.best().standing();
        this.after = verdict.played().standing();
        this.reason = explain();
    }

    /** Returns what is wrong with the move, in words that can follow "it". They hold no full stop. */
    String reason() {
        return reason;
    }

    List<String> sentences() {
        String article = verdict.judgement() == Judgement.INACCURACY ? "an " : "a ";
        List<String> sentences = new ArrayList<>(details);
        sentences.add(0, played.san(0) + " is " + article + verdict.judgement() + ": it " + reason + ".");
        return sentences;
    }

    /** Picks the most telling reason, and adds the details that go with it. */
    private String explain() {
        if (played.moves().size() == 1 && played.draw().isPresent()) {
            return drawsAtOnce(played.draw().get());
        } else if (played.isMateBy(side.opposite())) {
            return allowsMate();
        } else if (verdict.played().tablebase().isPresent() && after.compareTo(before) < 0) {
            return changesResult();
        }
        int lost = isAboutMaterial() ? -played.gain() : 0;
        int missed = isAboutMaterial() && !takesTheSamePiece() ? best.gain() : 0;
        if (best.isMateBy(side) && (lost <= 0 || after == Standing.WINNING)) {
            return missesMate();
        } else if (played.draw().isPresent() && before.isAhead() && lost < NOTABLE_GAIN) {
            return allowsDraw(played.draw().get());
        } else if (lost > 0 && lost >= missed) {
            return losesMaterial();
        } else if (missed > 0 && isWorthTelling(missed - played.gain())) {
            return missesMaterial();
        }
        return worsensPosition();
    }

    /** Tells whether the best line comes out with more material, and the scores bear that out. */
    private boolean isAboutMaterial() {
        int material = best.gain() - played.gain();
        int drop = verdict.best().score().value() - verdict.played().score().value();
        return material > 0 && 3 * drop >= material;
    }

    /** A pawn that was missed is no news beside a gain of the move's own, or a reply that takes a piece. */
    private boolean isWorthTelling(int missed) {
        return missed >= NOTABLE_GAIN || (played.gain() <= 0 && replyThatTakes().isEmpty());
    }

    private boolean takesTheSamePiece() {
        return best.first().to() == played.first().to() && facts.position().isCapture(played.first());
    }

    private String drawsAtOnce(Termination draw) {
        addBetterMove();
        String outcome = before == Standing.WINNING ? "throws away the win" : "gives up " + before.advantage();
        return draw.equals(Termination.STALEMATE)
                ? "stalemates " + side.opposite().displayName() + " and " + outcome
                : outcome + ", since the game is now drawn by " + Purpose.ending(draw);
    }

    private String allowsMate() {
        Line mate = played.rest();
        if (mate.moves().size() > 1) {
            details.add("The line is " + played.text() + ".");
            new Purpose(mate).firstTactic().ifPresent(tactic -> details.add(mate.san(0) + " " + tactic + "."));
        }
        addBetterMove();
        return "allows " + mate.mateFromFirstMove();
    }

    private String changesResult() {
        String result = after == Standing.LOST
                ? "a win for " + side.opposite().displayName()
                : verdict.played().tablebase().equals(Optional.of(Wdl.CURSED_WIN))
                        ? "a draw by the 50-move rule"
                        : "a draw";
        details.add("After " + played.text() + ", the tablebases show " + result + ".");
        if (verdict.best().tablebase().isEmpty()) {
            addBetterMove();
            return "leads to a " + (after == Standing.LEVEL ? "drawn" : "lost") + " ending";
        }
        details.add(best.san(0) + (before == Standing.WINNING ? " wins." : " holds the draw."));
        if (before == Standing.WINNING) {
            return after == Standing.LEVEL ? "throws away the win" : "throws away the win, and even loses";
        }
        return "throws away the draw";
    }

    private String missesMate() {
        addBestLine();
        if (played.isMateBy(side)) {
            details.add(played.san(0) + " still forces " + played.mate() + ".");
        } else {
            addOutcome();
        }
        return "misses " + best.mateFromFirstMove();
    }

    private String allowsDraw(Termination draw) {
        details.add("The line is " + played.text() + ".");
        addBetterMove();
        return played.isPerpetualCheckBy(side.opposite())
                ? "allows a perpetual check"
                : "allows a draw by " + Purpose.ending(draw);
    }

    private String losesMaterial() {
        Line refutation = played.rest();
        Purpose purpose = new Purpose(refutation);
        addOutcome();
        purpose.laterTactic().ifPresent(details::add);
        addBetterMove();
        String loss = played.material().asLoss(side);
        String reply = refutation.san(0);
        if (purpose.firstTactic().isPresent()) {
            return loss + (loss.startsWith("loses") && !loss.contains(" lets ") ? " to " : " after ") + reply
                    + ", which " + purpose.firstTactic().get();
        } else if (played.tellingPlies() > 2 || !loss.startsWith("loses") || loss.contains(" lets ")) {
            return loss + " after " + reply;
        }
        return hangingPiece(refutation).orElse(loss + " to " + reply);
    }

    /** Tells how a piece that did not move comes to be taken for nothing by the reply. */
    private Optional<String> hangingPiece(Line refutation) {
        Position position = refutation.position(0);
        Move capture = refutation.first();
        Optional<Piece> victim = position.pieceAt(capture.to());
        if (victim.isEmpty()
                || capture.to() == verdict.move().to()
                || facts.position().isCapture(verdict.move())
                || facts.position().isCastling(verdict.move())) {
            return Optional.empty();
        }
        boolean undefended = Geometry.of(position).defenders(capture.to()).isEmpty();
        return Optional.of("leaves the " + name(victim.get().type()) + " on " + capture.to()
                + (undefended ? " undefended" : " under attack") + ", and " + refutation.san(0) + " wins it");
    }

    private String missesMaterial() {
        Purpose purpose = new Purpose(best);
        addBestLine();
        purpose.laterTactic().ifPresent(details::add);
        addOutcome();
        return "misses " + best.san(0) + ", which " + purpose.win().orElseThrow();
    }

    private String worsensPosition() {
        if (after.isAhead()) {
            addOutcome();
        } else {
            details.add("The line is " + played.text() + ".");
        }
        facts.replyThreat()
                .filter(threat -> threat.isMate()
                        || !played.position(1).isCapture(played.moves().get(1)))
                .filter(threat -> new Purpose(played.rest()).creates(threat))
                .ifPresent(threat -> details.add(played.san(1) + " " + Purpose.threatening(threat) + "."));
        addBetterMove();
        if (played.entersPawnEnding() && !after.isAhead()) {
            return "leads to a " + (after == Standing.LOST ? "lost" : after.isBehind() ? "worse" : "level")
                    + " pawn ending";
        }
        return replyThatTakes()
                .map(reply -> "allows " + reply + " and so " + changeOfStanding())
                .orElseGet(this::changeOfStanding);
    }

    /** Returns words such as "Qxg5, taking the knight,", if the reply captures and is no recapture. */
    private Optional<String> replyThatTakes() {
        if (played.moves().size() < 2 || new Purpose(played.rest()).isRecapture()) {
            return Optional.empty();
        }
        return played.position(1)
                .capturedPiece(played.moves().get(1))
                .map(piece -> played.san(1) + ", taking the " + name(piece.type()) + ",");
    }

    private String changeOfStanding() {
        String opponent = side.opposite().displayName();
        if (after.isAhead()) {
            return "gives away " + (verdict.loss() >= Verdict.BLUNDER ? "much" : "part") + " of " + side.displayName()
                    + "'s advantage";
        } else if (after == Standing.LEVEL) {
            return before.isAhead()
                    ? "gives away " + side.displayName() + "'s advantage"
                    : "makes " + opponent + "'s game easier";
        }
        return after == before ? "adds to " + opponent + "'s advantage" : "gives " + opponent + " " + after.advantage();
    }

    private void addBestLine() {
        if (best.tellingPlies() > 1) {
            details.add("That line is " + best.text() + ".");
        }
    }

    private void addOutcome() {
        boolean shrinks = after == Standing.SLIGHTLY_BETTER && before != after;
        String adverb = shrinks ? "only " : after.isAhead() ? "still " : "";
        details.add("After " + played.text() + ", " + after.describe(side, adverb) + ".");
    }

    private void addBetterMove() {
        Purpose purpose = new Purpose(best);
        String move = best.san(0);
        Optional<String> gain = purpose.achievement();
        Optional<String> defence =
                facts.threatBefore().flatMap(threat -> purpose.defence(threat, isCarriedOut(threat)));
        if (gain.isPresent() && (best.isMate() || purpose.draw().isPresent() || best.gain() >= NOTABLE_GAIN)) {
            String line = best.tellingPlies() > 1 ? ": " + best.text() : "";
            details.add(
                    gain.get().startsWith("is ")
                            ? "Instead, " + move.replace("#", "") + " " + gain.get() + "."
                            : "Instead, " + move + " " + gain.get() + line + ".");
        } else if (verdict.best().movesUntilMated() != Integer.MAX_VALUE) {
            details.add(move + " loses too, but holds out longer.");
        } else if (defence.isPresent()) {
            boolean answersReason =
                    isCarriedOut(facts.threatBefore().orElseThrow()) && (played.isMate() || played.gain() < 0);
            details.add((answersReason ? move + " " : "Better is " + move + ", which ")
                    + defence.get()
                    + (before == Standing.LOST ? ", though the position stays lost." : "."));
        } else if (played.isMateBy(side.opposite())) {
            String outlook =
                    before.isBehind() ? ", though " + before.describe(side) : ", and keeps " + before.advantage();
            details.add(move + (before == Standing.LOST ? " holds out longer." : " avoids that" + outlook + "."));
        } else {
            String merit = gain.or(
                            () -> facts.bestThreat().filter(purpose::creates).map(Purpose::threatening))
                    .map(words -> words + (words.contains(",") ? ", and " : " and "))
                    .orElse("");
            details.add("Better is " + move + ", which " + merit
                    + (before.isBehind() ? "limits the damage" : "keeps " + before.advantage()) + ".");
        }
    }

    private boolean isCarriedOut(Line threat) {
        return played.moves().size() > 1 && played.moves().get(1).equals(threat.first());
    }
}
