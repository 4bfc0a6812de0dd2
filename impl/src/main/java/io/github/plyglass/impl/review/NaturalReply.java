package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.platform.Backports;
import io.github.plyglass.impl.strategy.Idea;
import io.github.plyglass.play.ReasonKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Answers a pupil's first question about a move: why not take the piece that it offers, or move away the one that it attacks?
 *
 * @param line the line that starts with the move
 * @param tried the play that starts with the natural reply
 * @param outcome words such as "g6, which forks the queen and rook", for what that reply runs into
 */
record NaturalReply(BestPlay line, BestPlay tried, ReasonKind kind, String outcome) {
    private static final int PAWN = PieceType.PAWN.value();

    /** A little less than a plain double attack, which says the same more simply. */
    private static final int WEIGHT = 85;

    /** Returns the natural reply to a line's first move, if a search shows that it fails in a way that can be named. */
    static Optional<NaturalReply> of(BestPlay line, Trials trials) throws InterruptedException {
        if (!line.reaches(1) || line.isMate()) {
            return Optional.empty();
        }
        Optional<Move> capture = capture(line);
        if (capture.isPresent()) {
            boolean isPlayed = line.move(1).to() == capture.get().to();

            return failing(line, isPlayed ? line.rest() : trials.tryMove(line.game(1), capture.get()));
        }
        Optional<Square> target = target(line)
                .map(PlacedPiece::square)
                .filter(square -> line.taken(0) <= PAWN || line.startsWithRecapture());
        List<Move> retreats =
                target.map(square -> retreats(line.position(1), square)).orElse(List.of());
        List<Move> quiet = retreats.stream()
                .filter(move -> !line.position(1).isCapture(move))
                .collect(Backports.toList());

        return quiet.isEmpty() || retreats.contains(line.move(1)) || line.isTakenAtOnce(0)
                ? Optional.empty()
                : trials.tryBest(line.game(1), quiet).flatMap(tried -> failing(line, tried));
    }

    /** Returns a capture that seems to win material, or at least to get back what the move took. */
    private static Optional<Move> capture(BestPlay line) {
        Position position = line.position(1);
        return position.legalMoves().stream()
                .filter(position::isCapture)
                .filter(move -> position.staticExchange(move)
                                > line.taken(0) + (move.to() == line.move(0).to() ? 0 : PAWN)
                        || (move.to() == line.move(0).to()
                                && position.staticExchange(move) > 0
                                && !line.isTakenAtOnce(0)))
                .max(Comparator.comparingInt(position::staticExchange));
    }

    /** Returns the most valuable piece that the first move of a line puts in danger. */
    private static Optional<PlacedPiece> target(BestPlay line) {
        Color them = line.side().opposite();
        List<PlacedPiece> known = Geometry.of(line.position(0)).hangingPieces(them);
        return Geometry.of(line.position(1)).hangingPieces(them).stream()
                .filter(man -> !known.contains(man) && man.piece().type() != PieceType.PAWN && !line.checks(0))
                .findFirst();
    }

    /** Returns the moves that take the man on a square to where it cannot be captured at a profit. */
    static List<Move> retreats(Position position, Square square) {
        Geometry geometry = Geometry.of(position);
        return position.legalMovesFrom(square).stream()
                .filter(move -> geometry.exchange(move) >= 0)
                .collect(Backports.toList());
    }

    private static Optional<NaturalReply> failing(BestPlay line, BestPlay tried) {
        // A quick search may not see all that the line is worth, but it must not contradict it.
        int worth = line.score().value();
        if (!tried.reaches(1) || -tried.score().value() < Math.min(worth - 2 * PAWN, worth / 4)) {
            return Optional.empty();
        }
        BestPlay answer = tried.rest();
        if (tried.isMateBy(line.side())) {
            return Optional.of(new NaturalReply(line, tried, ReasonKind.KING_ATTACK, answer.mateFromFirstMove()));
        }
        int plies = answer.gain() > 0 ? answer.pointPlies() : answer.settledPlies();
        boolean isWonBack = answer.gain(0, plies) > (tried.taken(0) > 0 ? 0 : PAWN) && plies <= 7;
        boolean isOnSameSquare = answer.to(0) == tried.to(0);
        return Means.of(answer, plies, Optional.empty())
                .filter(means ->
                        isWonBack && means.ply() <= 2 && !means.kind().equals(ReasonKind.MATERIAL) && !isOnSameSquare)
                .map(means -> new NaturalReply(line, tried, means.kind(), means.after(answer)))
                .or(() -> TacticWords.doubleAttack(answer, Optional.empty())
                        .or(() ->
                                new Purposes(answer, Optional.empty()).attack().filter(attack -> answer.isForcing(0)))
                        .filter(idea -> idea.weight() > PAWN / 2)
                        .map(idea ->
                                new NaturalReply(line, tried, idea.kind(), answer.san(0) + ", which " + idea.phrase())))
                .or(() -> Optional.of(new NaturalReply(line, tried, ReasonKind.MATERIAL, answer.san(0)))
                        .filter(plain ->
                                isWonBack && answer.taken(0) > 0 && !isOnSameSquare && !plain.takesAnotherMan()));
    }

    /** Tells whether the capture seems to win more than the move took, or takes back a piece of the same worth. */
    boolean isTempting() {
        return tried.position(0).staticExchange(tried.move(0)) >= line.taken(0);
    }

    /** Tells whether the reply only shows that a quiet move can be played, which is no reason to play it. */
    boolean onlyShowsSafety() {
        return tried.taken(0) > 0 && line.taken(0) == 0 && !isPlayed();
    }

    private boolean takesAnotherMan() {
        return tried.taken(0) > 0 && tried.to(0) != line.to(0);
    }

    /** Returns what the move does and why that works, in words that can follow the move. */
    Optional<Idea> idea() {
        if (capture(line).isEmpty()) {
            return target(line).map(man -> idea("attacks the " + man + ", and then " + clause()));
        }
        String does = isPlayed()
                ? "starts a combination"
                : line.taken(0) > 0 ? "takes on " + line.move(0).to() + " safely" : "cannot be taken";
        return Optional.of(idea(does + ", since " + clause())).filter(idea -> isPlayed() || !takesAnotherMan());
    }

    /** Returns why the move works, to follow another of its ideas. */
    Idea justification() {
        return idea("works because " + clause());
    }

    /** Returns what the player of an error must have counted on, if the line starts with the reply to it. */
    Idea reliance(Move error) {
        String phrase = tried.taken(0) == 0
                ? "leaves no good retreat, since " + clause()
                : "relies on " + (takesAnotherMan() || line.taken(0) == 0 ? "" : "taking back with ") + tried.san(0)
                        + ", but that runs into " + outcome;
        return idea(phrase).after(error, phrase);
    }

    /** Tells whether the line itself has this reply. */
    boolean isPlayed() {
        return line.move(1).equals(tried.move(0));
    }

    private String clause() {
        return tried.san(0) + " runs into " + outcome;
    }

    private Idea idea(String phrase) {
        List<Move> moves = new ArrayList<>(line.moves(1));
        moves.addAll(tried.moves(tried.tellingPlies(4)));
        return new Idea(
                kind,
                onlyShowsSafety() ? WEIGHT / 2 : WEIGHT,
                phrase,
                List.of(line.move(0).to(), tried.move(1).to()),
                moves);
    }
}
