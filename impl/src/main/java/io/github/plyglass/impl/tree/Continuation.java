package io.github.plyglass.impl.tree;

import static io.github.plyglass.impl.chess.MaterialChange.name;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.chess.MaterialChange;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.visit.TrackedVisit;
import io.github.plyglass.tree.BoundedScore;
import io.github.plyglass.tree.BoundedScore.Bound;
import io.github.plyglass.tree.NodeReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tells what happened after a move was made: the line behind its score, or why there is none. */
final class Continuation {
    /** The tail of a line that sets a bound says little. */
    private static final int LONGEST_BOUND_LINE = 8;

    private final Position before;
    private final Node visit;
    private final String side;
    private final String opponent;
    private final List<Move> line = new ArrayList<>();
    private final Node end;

    Continuation(Node parent, Node visit) {
        this.before = parent.position();
        this.visit = visit;
        this.side = before.sideToMove().displayName();
        this.opponent = before.sideToMove().opposite().displayName();
        boolean exact = visit.score().orElseThrow().isExact();
        line.add(visit.move().orElseThrow());
        Node reached = visit;
        for (Node next = visit.best(); next != null; next = next.best()) {
            if (next.move().equals(Optional.of(Move.NULL)) || (!exact && line.size() == LONGEST_BOUND_LINE)) {
                break;
            }
            next.move().ifPresent(line::add);
            reached = next;
        }
        end = reached;
        List<Move> principal = parent.iteration().principalVariation();
        boolean isPrincipal = parent.parent == null && exact && !principal.isEmpty();
        if (isPrincipal && principal.get(0).equals(line.get(0))) {
            line.clear();
            line.addAll(principal);
        }
    }

    List<Move> line() {
        return line;
    }

    List<String> sentences(BoundedScore score) {
        List<String> sentences = new ArrayList<>();
        if (line.size() == 1) {
            sentences.add(withoutReply());
            if (score.bound() == Bound.UPPER && !visit.isTrimmed()) {
                hangingPiece().or(this::earlierReply).ifPresent(sentences::add);
            }
            return sentences;
        }
        String moves = before.sanLine(line) + ending();
        if (score.isExact()) {
            sentences.add("The search expects " + moves + ".");
            material(score).ifPresent(sentences::add);
        } else if (score.bound() == Bound.LOWER) {
            sentences.add("No reply that was tried did enough for " + opponent + example(score) + ".");
        } else {
            sentences.add("The reply " + visit.position().san(line.get(1)) + " was enough to show that" + example(score)
                    + ". The search did not look for " + opponent + "'s best reply.");
        }
        return sentences;
    }

    /** The moves behind a bound are only good enough, and not the best. They are shown only if they end the game. */
    private String example(BoundedScore score) {
        boolean ends = !ending().isEmpty() || Phrases.provesMate(score);
        return ends ? ", as in " + before.sanLine(line) + ending() : "";
    }

    private String ending() {
        if (end.ply() - visit.ply() + 1 != line.size() || end.endedBy(NodeReason.CHECKMATE)) {
            return "";
        }
        return Wording.OUTCOME
                .of(end.reason(), end.facts(before.sideToMove()))
                .map(outcome -> ", which is " + outcome)
                .orElse("");
    }

    private String withoutReply() {
        Wording.Facts facts = visit.facts(before.sideToMove());
        Optional<String> outcome = Wording.OUTCOME.of(visit.reason(), facts);
        if (outcome.isPresent()) {
            return "It is " + outcome.get() + ".";
        } else if (visit.endedBy(NodeReason.STAND_PAT) || visit.endedBy(NodeReason.HORIZON)) {
            return "The depth ran out after it, so the result rests on an estimate of the position" + facts.evaluation()
                    + ", not on a line.";
        } else if (visit.isTrimmed() && visit.mayHaveTriedMoves()) {
            return "The tree's limits left out the line that follows.";
        }
        String lead = visit.nodes() > 1 ? "No reply was searched in full: " : "No reply was searched: ";
        return (TrackedVisit.BY_WINDOW.contains(visit.reason()) ? "There is no line after it: " : lead)
                + Wording.cause(visit.reason(), facts) + testedReply() + ".";
    }

    private String testedReply() {
        for (Node test : visit.below()) {
            Node reply = test.isRevisit() && test.endedBy(NodeReason.BETA_CUTOFF) ? test.best() : null;
            if (reply != null) {
                return "; a test found " + reply.label();
            }
        }
        return "";
    }

    /** A reader wonders about the obvious capture, even if the search had no need of it. */
    private Optional<String> hangingPiece() {
        Position after = visit.position();
        int most = before.capturedPiece(line.get(0))
                        .map(piece -> piece.type().value())
                        .orElse(0)
                + PieceType.PAWN.value();
        Move capture = null;
        for (Move reply : after.legalMoves()) {
            if (after.isCapture(reply) && after.staticExchange(reply) > most) {
                most = after.staticExchange(reply);
                capture = reply;
            }
        }
        return capture == null
                ? Optional.empty()
                : Optional.of("On the board, " + after.san(capture) + " would take a "
                        + name(after.capturedPiece(capture).orElseThrow().type()) + ".");
    }

    /** Looks back for a visit by the same moves that did search the position. */
    private Optional<String> earlierReply() {
        List<Move> path = visit.path();
        List<Node> roots = visit.tree().tops();
        for (int i = roots.size() - 1; i >= 0; i--) {
            Node earlier = roots.get(i);
            for (int ply = 0; ply < path.size() && earlier != null; ply++) {
                earlier = (Node) earlier.child(path.get(ply)).orElse(null);
            }
            boolean answered = earlier != null
                    && isBefore(earlier)
                    && earlier.score()
                            .map(score -> score.bound() != Bound.UPPER)
                            .orElse(false);
            Node reply = earlier != null && answered ? earlier.best() : null;
            if (reply != null && reply.move().filter(move -> !move.isNull()).isPresent()) {
                return Optional.of("In the search to depth " + reply.iteration().depth() + ", " + opponent
                        + "'s answer was " + reply.label() + ".");
            }
        }
        return Optional.empty();
    }

    private boolean isBefore(Node other) {
        int order = Integer.compare(other.iteration().index, visit.iteration().index);
        return order < 0 || (order == 0 && other.at < visit.at);
    }

    /** Says who wins material in a line with an exact score, if the line ends in a quiet position. */
    private Optional<String> material(BoundedScore score) {
        PlayedLine played = new PlayedLine(Game.from(before), line);
        MaterialChange change = new MaterialChange(played, played.length());
        int gain = change.gain(before.sideToMove());
        if (gain == 0
                || score.value().isMate()
                || !MaterialChange.isQuiet(played.end().position())) {
            return Optional.empty();
        }
        String words = gain > 0 ? change.asGain(before.sideToMove()) : change.asLoss(before.sideToMove());
        boolean sacrifice = score.value().value() > 0;
        return Optional.of(
                "In that line " + side + " " + (sacrifice ? words.replace("loses ", "gives up ") : words) + ".");
    }
}
