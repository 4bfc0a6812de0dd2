package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.platform.Backports;
import io.github.plyglass.impl.strategy.EndingRules;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.impl.strategy.Trait;
import io.github.plyglass.play.Phase;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Names the rule of a textbook ending that a line brings about, if the result bears the rule out. */
final class EndingIdeas {
    private static final int LATEST_PLY = 6;
    private static final int ZUGZWANG = 150;

    private EndingIdeas() {}

    /**
     * Returns the rules that come to favour a side.
     *
     * @param standing how that side stands in the line
     * @param others positions in which a rule must not apply already
     */
    static List<Idea> rules(BestPlay line, Color side, Standing standing, List<Position> others) {
        List<Trait> known = new ArrayList<>();
        EndingRules.of(line.position(0)).stream()
                .filter(rule -> !EndingRules.isDecisive(rule))
                .forEach(known::add);
        others.forEach(position -> known.addAll(EndingRules.of(position)));
        List<Idea> ideas = new ArrayList<>();
        for (int ply = 1; ply <= Math.min(LATEST_PLY, line.length()); ply++) {
            for (Trait rule : EndingRules.of(line.position(ply))) {
                boolean isDecisive = EndingRules.isDecisive(rule);
                boolean isBorneOut = EndingRules.promisesDraw(rule)
                        ? standing == Standing.LEVEL
                        : !isDecisive || standing == Standing.WINNING;
                if (rule.owner() == side
                        && isBorneOut
                        && (isDecisive
                                || (ply <= 2
                                        && line.position(ply - 1).sideToMove() == side
                                        && line.taken(ply - 1) == 0
                                        && line.before(ply - 1).typeAt(line.from(ply - 1)) == Pieces.ROOK))
                        && known.stream().noneMatch(rule::isLike)) {
                    String phrase =
                            (ply > 1 ? "leads to " + line.san(ply - 1) + ", when " : "means that ") + rule.noun();
                    ideas.add(Idea.of(rule.kind(), rule.weight(), phrase, rule.squares(), line.moves(ply)));
                    known.add(rule);
                }
            }
        }
        return ideas;
    }

    /** Returns the rook's good placings that a move gives up, and that another move keeps. */
    static List<Idea> givenUp(BestPlay line, BestPlay other) {
        List<Trait> after = EndingRules.of(line.position(1));
        List<Trait> otherwise = EndingRules.of(other.position(1));
        return EndingRules.of(line.position(0)).stream()
                .filter(rule -> rule.owner() == line.side() && !EndingRules.isDecisive(rule))
                .filter(rule -> after.stream().noneMatch(rule::isLike)
                        && otherwise.stream().anyMatch(rule::isLike))
                .map(rule -> Idea.of(
                        rule.kind(),
                        rule.weight(),
                        "means that " + rule.noun().replace(" is ", " is no longer "),
                        rule.squares(),
                        line.moves(1)))
                .collect(Backports.toList());
    }

    /** Returns the positions of a line in which {@link #rules} looks. */
    static List<Position> positions(BestPlay line) {
        List<Position> positions = new ArrayList<>();
        for (int ply = 1; ply <= Math.min(LATEST_PLY, line.length()); ply++) {
            positions.add(line.position(ply));
        }
        return positions;
    }

    /** Returns the opposition or another zugzwang, if a search shows that the opponent would rather pass after the move. */
    static Optional<Idea> zugzwang(BestPlay line, Trials trials) throws InterruptedException {
        Position after = line.position(1);
        if (Phase.of(after) != Phase.ENDGAME || !trials.isZugzwang(line.game(1))) {
            return Optional.empty();
        }
        List<Square> kings = List.of(after.kingSquare(after.sideToMove()), after.kingSquare(line.side()));
        return Optional.of(
                EndingRules.hasOpposition(after)
                        ? new Idea(
                                ReasonKind.OPPOSITION,
                                ZUGZWANG + 100,
                                (kings.contains(line.move(0).to()) ? "takes" : "gains") + " the opposition",
                                kings,
                                line.moves(1))
                        : new Idea(
                                ReasonKind.ZUGZWANG,
                                ZUGZWANG,
                                "puts " + after.sideToMove().displayName() + " in zugzwang",
                                kings,
                                line.moves(1)));
    }
}
