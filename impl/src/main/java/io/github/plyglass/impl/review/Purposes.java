package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.impl.chess.Bitboards;
import io.github.plyglass.impl.chess.MaterialChange;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.impl.strategy.MoveIdeas;
import io.github.plyglass.impl.strategy.Traits;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lists what the first move of a line is for: what it forces, what it threatens, and what it does for the position. */
final class Purposes {
    /** The weight of a mate, above that of any material. */
    static final int MATE = 5_000;

    /** A longer line that ends in a draw is only one of many ways in which a level game may go. */
    private static final int LONGEST_FORCED_DRAW = 7;

    private static final int PARRIED = 30;

    private static final List<ReasonKind> SLIGHT = List.of(
            ReasonKind.PRESSURE, ReasonKind.ACTIVITY, ReasonKind.CENTRE, ReasonKind.SPACE, ReasonKind.OPEN_FILE);

    /** The ideas that are worth more if the opponent must spend a move on something else. */
    private static final List<ReasonKind> PROGRESS = List.of(
            ReasonKind.DEVELOPMENT,
            ReasonKind.ACTIVITY,
            ReasonKind.CENTRE,
            ReasonKind.SPACE,
            ReasonKind.OPEN_FILE,
            ReasonKind.SEVENTH_RANK,
            ReasonKind.OUTPOST,
            ReasonKind.KING_ATTACK);

    private final BestPlay line;
    private final Optional<Threat> threat;
    private final Color side;

    /** Takes what the side would threaten after the move. */
    Purposes(BestPlay line, Optional<Threat> threat) {
        this.line = line;
        this.threat = threat.filter(found -> found.isMadeBy(line));
        this.side = line.side();
    }

    /** Returns the mate, the saving draw or the material that the line forces. */
    Optional<Idea> forced() {
        return mate().or(this::savingDraw)
                .or(() -> material()
                        .map(won -> won.line().size() > 4 ? wonPawnEnding().orElse(won) : won));
    }

    Optional<Idea> mate() {
        if (!line.isMateBy(side)) {
            return Optional.empty();
        }
        String pattern = line.matePattern();
        String phrase = line.length() > 1
                ? afterTactic("forces " + line.mate())
                : pattern.isEmpty() ? "is checkmate" : "is a " + pattern + "mate";
        return Optional.of(new Idea(ReasonKind.MATE, MATE, phrase, line.lastSquares(), line.moves()));
    }

    private Optional<Idea> savingDraw() {
        boolean isPerpetual = line.isPerpetualCheckBy(side);
        return line.draw()
                .filter(draw -> isPerpetual
                        || (line.lead(0) < 0
                                && line.length() <= LONGEST_FORCED_DRAW
                                && line.isForcing(0)
                                && line.end().occurrences() == 1))
                .map(draw -> drawIdea(line, isPerpetual, "draws by "));
    }

    /** Returns the idea of a line that ends in a draw, with words such as "stalemate" after a verb. */
    static Idea drawIdea(BestPlay line, boolean isPerpetual, String verb) {
        Termination draw = line.draw().orElseThrow();
        ReasonKind kind = ReasonKind.DRAW;
        String words = "the 50-move rule";
        if (isPerpetual) {
            kind = ReasonKind.PERPETUAL_CHECK;
            words = "perpetual check";
        } else if (draw.equals(Termination.STALEMATE)) {
            kind = ReasonKind.STALEMATE;
            words = "stalemate";
        } else if (draw.equals(Termination.THREEFOLD_REPETITION) || draw.equals(Termination.FIVEFOLD_REPETITION)) {
            words = "repetition";
        } else if (draw.equals(Termination.INSUFFICIENT_MATERIAL)) {
            words = "lack of mating material";
        }
        return new Idea(kind, 400, verb + words, line.lastSquares(), line.moves());
    }

    Optional<Idea> material() {
        int gain = line.gain();
        if (gain <= 0) {
            return Optional.empty();
        } else if (line.startsWithRecapture() && gain <= line.taken(0)) {
            boolean isEven = line.takenBeforeLine(line.to(0)) == line.taken(0);
            return Optional.of(
                    plain(ReasonKind.RECAPTURE, gain, (isEven ? "recaptures the " : "takes the ") + taken()));
        }
        String won = line.material().asGain(side);
        won = regainsMaterial() ? won.replace("wins ", "wins back ") : won;
        List<Move> moves = line.moves(line.pointPlies());
        Optional<Means> means = Means.of(line, line.pointPlies(), threat);
        if (means.isEmpty()) {
            ReasonKind kind =
                    line.pointPlies() == 1 && line.taken(0) > 0 ? ReasonKind.HANGING_PIECE : ReasonKind.MATERIAL;
            Square last = line.move(line.pointPlies() - 1).to();
            return Optional.of(new Idea(kind, gain, won, List.of(line.move(0).to(), last), moves));
        }
        String how = means.get().phrase();
        String phrase = means.get().ply() == 0
                ? how + (how.contains(" and ") || how.contains(",") ? ", and " : " and ") + won
                : won + ", since " + line.san(means.get().ply()) + " then " + how;
        return Optional.of(
                new Idea(means.get().kind(), gain, phrase, means.get().squares(), moves));
    }

    private String afterTactic(String outcome) {
        return TacticWords.first(line)
                .map(Tactic::phrase)
                .map(tactic -> tactic + (tactic.contains(" and ") ? ", and " : " and ") + outcome)
                .orElse(outcome);
    }

    /** Tells whether the gain only makes up for what the side lost in the last two moves. */
    private boolean regainsMaterial() {
        Game earlier = line.game(0);
        for (int ply = 0; ply < 3 && earlier.plies() > 0; ply++) {
            earlier = earlier.undo();
        }
        int lead = earlier.position().material(side) - earlier.position().material(side.opposite());
        return line.lead(0) + line.gain() <= Math.min(0, lead);
    }

    /** Returns what the move does besides forcing something, the weightiest first. */
    List<Idea> unforced() {
        List<Idea> ideas = new ArrayList<>();
        TacticWords.carriedOut(line)
                .or(() -> TacticWords.doubleAttack(line, threat))
                .or(() -> threat.filter(made -> made.isMate() || !(line.isTakenAtOnce(0) || offersTrade(made)))
                        .map(made -> new Idea(
                                ReasonKind.THREAT,
                                made.weight(),
                                made.phrase(line.move(0)),
                                List.of(made.blow().to(), made.blow().from()),
                                made.after(line.moves(1)))))
                .ifPresent(ideas::add);
        attack().ifPresent(ideas::add);
        wonPawnEnding().ifPresent(ideas::add);
        if (line.taken(0) > 0) {
            ideas.add(capture());
        } else if (line.position(0).isCheck()) {
            boolean stepsAside = line.move(0).from() == line.position(0).kingSquare(side);
            ideas.add(plain(ReasonKind.DEFENCE, 45, stepsAside ? "steps out of check" : "blocks the check"));
        }
        if (line.taken(0) == 0) {
            // A check is played for its own sake, and not for the file or the square.
            MoveIdeas.of(line).stream()
                    .filter(idea -> !line.checks(0) || idea.weight() >= 50)
                    .forEach(ideas::add);
        } else if (!line.isTakenAtOnce(0)) {
            ideas.addAll(MoveIdeas.ofCapture(line));
        }
        if (line.isTakenAtOnce(0) && line.gain(0, 2) < 0 && line.taken(1) > PieceType.PAWN.value()) {
            // What a piece would do from a square is no purpose if it is lost there.
            ideas.removeIf(idea -> idea.line().size() == 1 && idea.weight() < 60);
        }
        ideas.sort(Idea.WEIGHTIEST_FIRST);
        return ideas;
    }

    private boolean offersTrade(Threat made) {
        return made.blow().from() == line.move(0).to()
                && made.victim()
                        .filter(victim ->
                                MaterialChange.name(victim.piece().type()).equals(moved()))
                        .isPresent();
    }

    private Optional<Idea> wonPawnEnding() {
        return line.entersPawnEnding() && line.score().value() > 3 * PieceType.PAWN.value()
                ? Optional.of(new Idea(
                        ReasonKind.TRADE,
                        300,
                        "leads to a won pawn ending",
                        List.of(line.move(0).to()),
                        line.moves(line.tellingPlies(0))))
                : Optional.empty();
    }

    /** Looks for a run of checks, or for a piece that is given up to tear the king's cover open. */
    Optional<Idea> attack() {
        Square king = line.position(0).kingSquare(side.opposite());
        int checks = 0;
        int plies = 0;
        for (int ply = 0, quiet = 0; ply < 7 && line.reaches(ply) && quiet < 2; ply += 2) {
            checks += line.checks(ply) && !line.isTakenAtOnce(ply) ? 1 : 0;
            plies = line.checks(ply) ? ply + 1 : plies;
            quiet += line.isForcing(ply) ? 0 : 1;
        }
        boolean hasQueen =
                !line.position(0).squares(Piece.of(side, PieceType.QUEEN)).isEmpty();
        boolean breaksIn = line.taken(0) == PieceType.PAWN.value()
                && line.isTakenAtOnce(0)
                && line.gain(0, 1) < 0
                && line.gain(0, 2) < 0
                && Bitboards.distance(line.to(0), king.index()) <= 2;
        // The score is far more than the material can account for.
        boolean isCrushing =
                line.score().value() > 5 * PieceType.PAWN.value() + 2 * Math.max(0, line.lead(0) + line.settledGain());
        List<Square> squares = List.of(king, line.move(0).to());
        if (hasQueen && breaksIn && line.score().value() > 0) {
            return Optional.of(new Idea(
                    ReasonKind.KING_ATTACK,
                    130,
                    "gives up the " + moved() + " to open up the king",
                    squares,
                    line.moves(Math.max(plies, 3))));
        } else if ((checks >= (hasQueen ? 2 : 3) && line.score().value() > 0)
                || (hasQueen && checks > 0 && isCrushing)) {
            return Optional.of(new Idea(
                    ReasonKind.KING_ATTACK,
                    40 + 15 * Math.max(2, checks),
                    line.score().value() > 5 * PieceType.PAWN.value()
                            ? "starts a winning attack on the king"
                            : "starts an attack on the king",
                    squares,
                    line.moves(plies)));
        } else if (line.checks(0) && line.taken(0) == 0) {
            boolean drives = line.reaches(1) && line.move(1).from() == king;
            boolean stopsCastling = drives
                    && hasQueen
                    && line.before(1).castlingRooks() != line.after(1).castlingRooks();
            String phrase = drives ? "drives the king to " + line.move(1).to() : "gives check";
            return Optional.of(
                    stopsCastling
                            ? new Idea(
                                    ReasonKind.CASTLING, 64, phrase + " before it can castle", squares, line.moves(2))
                            : new Idea(ReasonKind.KING_ATTACK, drives ? 28 : 20, phrase, squares, line.moves(2)));
        }
        return Optional.empty();
    }

    private Idea capture() {
        int profit = Geometry.of(line.position(0)).exchange(line.move(0));
        if (line.startsWithRecapture()) {
            return plain(
                    ReasonKind.RECAPTURE,
                    60 + Math.max(0, profit) / 3,
                    "takes back on " + line.move(0).to());
        } else if (!line.isTakenAtOnce(0) || line.gain(0, 1) != 0) {
            return plain(
                    ReasonKind.MATERIAL,
                    profit > 0 ? 66 + profit / 4 : 40,
                    "takes the " + taken() + " on " + line.move(0).to());
        }
        String phrase = "trades " + (moved().equals(taken()) ? taken() + "s" : "the " + moved() + " for a " + taken());
        boolean suits = line.lead(0) > 0
                && line.taken(0) > PieceType.PAWN.value()
                && line.score().value() > 0;
        return plain(
                ReasonKind.TRADE,
                suits ? 40 : line.taken(0) > PieceType.PAWN.value() ? 34 : 22,
                phrase + (suits ? " while ahead in material" : ""));
    }

    /**
     * Returns the ideas, weighed as reasons why the move beats another. An attack that is parried counts only for what it
     * achieves: it drives a piece back, or gains time for something else.
     */
    List<Idea> telling() {
        List<Idea> ideas = unforced();
        boolean gainsTime = line.reaches(1)
                && ideas.stream()
                        .anyMatch(idea -> isParried(idea, line)
                                && idea.squares().get(0) == line.move(1).from());
        ideas.replaceAll(idea -> {
            if (isParried(idea, line)) {
                return drivesBack(idea).orElse(idea.withWeight(Math.min(idea.weight(), PARRIED)));
            }
            if (idea.weight() == TacticWords.CARRIED_OUT && line.settledGain() <= 0 && line.firstGain() <= 0) {
                return idea.withWeight(TacticWords.CARRIED_OUT / 2);
            }
            boolean isMet = idea.kind().equals(ReasonKind.THREAT)
                    && idea.weight() < PieceType.PAWN.value()
                    && line.settledGain() <= 0;
            int weight = isMet || SLIGHT.contains(idea.kind()) ? idea.weight() * 3 / 4 : idea.weight();
            return gainsTime && idea.line().size() == 1 && PROGRESS.contains(idea.kind())
                    ? new Idea(
                            idea.kind(),
                            weight + 12,
                            idea.phrase() + " with gain of time",
                            idea.squares(),
                            line.moves(2))
                    : idea.withWeight(weight);
        });
        return ideas;
    }

    /** Returns the idea of stopping a quiet move of the opponent's, if that was possible and safe, and no longer is. */
    Optional<Idea> prevention(Move move, int weight) {
        if (line.position(0).isCheck() || line.isForcing(0)) {
            return Optional.empty();
        }
        Position idle = line.position(0).pass();
        Position after = line.position(1);
        if (!idle.isLegal(move)
                || idle.isCapture(move)
                || idle.staticExchange(move) < 0
                || line.moves(4).contains(move)
                || (after.isLegal(move) && after.staticExchange(move) >= 0)) {
            return Optional.empty();
        }
        String whose = move.to() == line.move(0).to() ? side.opposite().displayName() + "'s " : "";
        return Optional.of(new Idea(
                ReasonKind.PREVENTION,
                weight,
                "prevents " + whose + idle.san(move),
                List.of(move.to()),
                line.moves(1)));
    }

    /** Tells how an attack sends a piece to a square where it does much less. */
    private Optional<Idea> drivesBack(Idea attack) {
        if (!line.reaches(1) || line.move(1).from() != attack.squares().get(0) || line.isForcing(1)) {
            return Optional.empty();
        }
        Move retreat = line.move(1);
        PieceType type = line.position(1).pieceAt(retreat.from()).orElseThrow().type();
        boolean isBack = (retreat.to().rank() - retreat.from().rank()) * (side == Color.WHITE ? 1 : -1) > 0;
        boolean isPassive =
                Traits.scope(line.position(2), retreat.to()) < Traits.scope(line.position(0), retreat.from());
        boolean isByPawn = line.before(0).typeAt(line.from(0)) == Pieces.PAWN;
        return Optional.of(new Idea(
                        ReasonKind.TEMPO,
                        type.value() > PieceType.KNIGHT.value() ? 34 : isPassive ? 54 : 42,
                        "drives the " + MaterialChange.name(type) + " back to " + retreat.to(),
                        List.of(retreat.from(), retreat.to()),
                        line.moves(2)))
                .filter(idea -> isBack && type != PieceType.PAWN && (isPassive || isByPawn));
    }

    /** Tells whether an idea is a plain attack from which the target gets away. That seldom decides a game. */
    static boolean isParried(Idea idea, BestPlay line) {
        boolean isPlainAttack = idea.kind().equals(ReasonKind.TEMPO)
                || (idea.kind().equals(ReasonKind.THREAT)
                        && idea.weight() < PieceType.PAWN.value()
                        && !idea.phrase().contains(","));
        int target = idea.squares().get(0).index();
        return isPlainAttack
                && (line.position(1).pieceAt(idea.squares().get(0)).isEmpty()
                        || line.captureOf(target, 1, 6) == PlayedLine.NONE
                        || line.settledGain() <= 0);
    }

    private Idea plain(ReasonKind kind, int weight, String phrase) {
        return new Idea(kind, weight, phrase, List.of(line.move(0).to()), line.moves(1));
    }

    private String moved() {
        return MaterialChange.name(
                line.position(0).pieceAt(line.move(0).from()).orElseThrow().type());
    }

    private String taken() {
        return MaterialChange.name(
                line.position(0).capturedPiece(line.move(0)).orElseThrow().type());
    }

    /** Returns the weightiest ideas that have nothing to do with each other: the first of any weight, and the rest of some. */
    static List<Idea> chief(List<Idea> ideas, int most, int leastOfRest) {
        List<Idea> sorted = new ArrayList<>(ideas);
        sorted.sort(Idea.WEIGHTIEST_FIRST);
        List<Idea> chief = new ArrayList<>();
        for (Idea idea : sorted) {
            boolean isNew = chief.stream().noneMatch(earlier -> repeats(idea, earlier));
            if (isNew
                    && chief.size() < most
                    && (chief.isEmpty()
                            || idea.weight()
                                    >= Math.min(leastOfRest, chief.get(0).weight() * 2 / 3 + 3))) {
                chief.add(idea);
            }
        }
        return chief;
    }

    private static boolean repeats(Idea idea, Idea earlier) {
        boolean isAboutTheMovedMan =
                idea.squares().equals(List.of(idea.line().get(0).to()));
        return idea.kind().equals(earlier.kind())
                || earlier.phrase().contains(idea.phrase())
                || (!isAboutTheMovedMan
                        && (earlier.squares().containsAll(idea.squares())
                                || (earlier.squares().size() == 1
                                        && idea.squares().get(0)
                                                == earlier.squares().get(0)
                                        && idea.line().size() > 1)));
    }
}
