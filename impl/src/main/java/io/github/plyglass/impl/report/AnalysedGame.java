package io.github.plyglass.impl.report;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.impl.chances.WinningChances;
import io.github.plyglass.impl.review.PgnAnnotations;
import io.github.plyglass.impl.review.Standing;
import io.github.plyglass.impl.review.StoredVerdict;
import io.github.plyglass.play.Judgement;
import io.github.plyglass.play.Phase;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * Reads a game with evaluations from either player's side. For the table of {@link Peers} they may be another program's,
 * and then the errors go by the evaluations alone and have no reasons.
 */
public final class AnalysedGame {
    private static final double LEAST_INACCURACY = 0.05;
    private static final double LEAST_MISTAKE = 0.10;

    private final PgnEntry entry;
    private final long number;
    private final PgnGame game;
    private final List<PgnNode> line;
    private final boolean hasVerdicts;
    private final List<Optional<StoredVerdict>> verdicts;
    private final Clocks clocks;

    /** Takes a good game that has moves, and its number in the user's file. */
    public AnalysedGame(PgnEntry entry, long number) {
        this.entry = entry;
        this.number = number;
        game = entry.gameLeniently();
        line = game.mainLine();
        hasVerdicts = PgnAnnotations.isAnalysed(game);
        verdicts = PgnAnnotations.verdicts(game);
        clocks = new Clocks(game);
    }

    public PlayedGame of(Color side, OpeningNames names) {
        OptionalDouble points = points(side);
        Set<Topic> possible = topicsOfMoves();
        Set<Topic> happened = clockTopics(side);
        int wonAt = firstWinningPly(side);
        if (points.isPresent() && wonAt < line.size()) {
            possible.add(Topic.SLIPPED);
            addIf(points.getAsDouble() < 1, happened, Topic.SLIPPED);
        }
        if (points.isPresent() && firstWinningPly(side.opposite()) < line.size()) {
            possible.add(Topic.SAVED);
            addIf(points.getAsDouble() > 0, happened, Topic.SAVED);
        }
        if (clocks.areKnown()) {
            possible.add(Topic.SHORT_OF_TIME);
            addIf(game.tag("Termination").isPresent(), possible, Topic.FLAGGED);
        }
        List<PlayedMove> moves = new ArrayList<>();
        for (int ply = mover(0) == side ? 0 : 1; ply < line.size(); ply += 2) {
            if (!line.get(ply).move().orElseThrow().isNull()
                    && before(ply).legalMoves().size() > 1) {
                moves.add(move(ply, ply > wonAt));
            }
        }
        return new PlayedGame(
                number,
                name(side),
                side,
                entry.rating(side),
                entry.rating(side.opposite()),
                points,
                names.find(game.end().game())
                        .map(opening -> opening.name().split("[:,]", -1)[0].strip())
                        .orElse("Unnamed Opening"),
                moves,
                phase(game.end().position()),
                possible,
                happened,
                clockTopics(side.opposite()));
    }

    private static void addIf(boolean condition, Set<Topic> topics, Topic topic) {
        if (condition) {
            topics.add(topic);
        }
    }

    private Set<Topic> topicsOfMoves() {
        Set<Topic> topics = EnumSet.allOf(Topic.class);
        topics.removeIf(topic -> !topic.part.sharesErrors() || (topic.part == Part.REASONS && !hasVerdicts));
        // An ignored threat is seldom the chief reason, which is all that 1.0.0 stored.
        if (verdicts.stream()
                .anyMatch(verdict -> verdict.filter(StoredVerdict::isUnsigned).isPresent())) {
            topics.remove(Topic.IGNORED_THREAT);
        }
        return topics;
    }

    private Set<Topic> clockTopics(Color side) {
        Set<Topic> topics = EnumSet.noneOf(Topic.class);
        boolean flagged = points(side).orElse(1) == 0
                && game.tag("Termination").orElse("").toLowerCase(Locale.ROOT).matches("(.* on )?time( forfeit)?");
        addIf(flagged, topics, Topic.FLAGGED);
        addIf(clocks.areKnown() && (flagged || clocks.ranShort(mover(0) == side ? 0 : 1)), topics, Topic.SHORT_OF_TIME);
        return topics;
    }

    private String name(Color side) {
        return game.tag(side.displayName()).orElse("?").strip();
    }

    private OptionalDouble points(Color side) {
        return switch (game.result()) {
            case "1-0" -> OptionalDouble.of(side == Color.WHITE ? 1 : 0);
            case "0-1" -> OptionalDouble.of(side == Color.WHITE ? 0 : 1);
            case "1/2-1/2" -> OptionalDouble.of(0.5);
            default -> OptionalDouble.empty();
        };
    }

    private Position before(int ply) {
        return line.get(ply).parent().orElseThrow().position();
    }

    private Color mover(int ply) {
        return before(ply).sideToMove();
    }

    private static Topic phase(Position position) {
        return Topic.valueOf(Phase.of(position).name());
    }

    /**
     * Returns the first ply after which its mover was winning, or the number of plies. A win that was there for one move
     * and not seen is a missed chance, and no won position. Nor is a game at odds won from the start.
     */
    private int firstWinningPly(Color side) {
        boolean wasOpen = false;
        for (int ply = 0; ply < line.size(); ply++) {
            boolean isWinning = Standing.of(chances(line.get(ply), side).orElse(0.5)) == Standing.WINNING;
            if (isWinning && wasOpen && mover(ply) == side) {
                return ply;
            }
            wasOpen |= !isWinning;
        }
        return line.size();
    }

    private Optional<Double> chances(PgnNode node, Color side) {
        Position position = node.position();
        WinningChances curve = hasVerdicts ? WinningChances.NEURAL : WinningChances.PLAIN;
        return position.isCheckmate()
                ? Optional.of(position.sideToMove() == side ? 0.0 : 1.0)
                : node.evaluation().map(score -> curve.of(side == Color.WHITE ? score : score.negate(), position));
    }

    private PlayedMove move(int ply, boolean wasWon) {
        PgnNode node = line.get(ply);
        Color side = mover(ply);
        Optional<StoredVerdict> verdict = verdicts.get(ply);
        Optional<Double> after = chances(node, side);
        // Nothing is stored for the first position, but the better line has its worth.
        double before = chances(node.parent().orElseThrow(), side)
                .or(() -> verdict.flatMap(StoredVerdict::betterLine).flatMap(better -> chances(better, side)))
                .or(() -> after)
                .orElse(0.5);
        double drop = Math.max(0, before - after.orElse(before));
        double loss = hasVerdicts && verdict.isEmpty() ? Math.min(drop, LEAST_INACCURACY) : drop;
        Optional<StoredVerdict> error =
                verdict.filter(known -> known.judgement() != Judgement.INACCURACY && before >= PlayedMove.HOPELESS);
        Optional<Themes.ChiefReason> reason = error.map(Themes::of);

        Set<Topic> topics = clocks.topics(ply);
        topics.add(phase(before(ply)));
        reason.ifPresent(chief -> topics.add(chief.theme()));
        addIf(error.filter(Themes::ignoresThreat).isPresent(), topics, Topic.IGNORED_THREAT);
        return new PlayedMove(
                topics,
                before,
                wasWon,
                loss,
                hasVerdicts ? error.isPresent() : drop >= LEAST_MISTAKE,
                reason.flatMap(Themes.ChiefReason::kind),
                error.map(known -> FoundExample.of(number, name(side.opposite()), node, known, loss)));
    }
}
