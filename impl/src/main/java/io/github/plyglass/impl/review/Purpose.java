package io.github.plyglass.impl.review;

import static io.github.plyglass.impl.chess.MaterialChange.name;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Motif;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.chess.Tactic;
import io.github.plyglass.chess.Termination;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what the first move of a line achieves by force. Each phrase can follow the move, or "it", in a sentence. */
final class Purpose {
    /** Motifs that the words for the mate or the material already tell. */
    private static final List<Motif> TOLD_OTHERWISE =
            List.of(Motif.HANGING_PIECE, Motif.PROMOTION, Motif.BACK_RANK_MATE, Motif.SMOTHERED_MATE);

    /** A longer line that ends in a draw is only one of many ways in which a level game may go. */
    private static final int LONGEST_FORCED_DRAW = 7;

    private final Line line;
    private final Position position;
    private final Move move;
    private final Color side;

    Purpose(Line line) {
        this.line = line;
        this.position = line.position(0);
        this.move = line.first();
        this.side = line.side();
    }

    /** Returns words such as "forces mate in 3" or "forks the king and rook, and wins a rook". */
    Optional<String> win() {
        if (line.isMateBy(side)) {
            String pattern = line.matePattern();
            return Optional.of(
                    line.moves().size() > 1
                            ? afterTactic("forces " + line.mate())
                            : pattern.isEmpty() ? "is checkmate" : "is a " + pattern + "mate");
        } else if (line.gain() <= 0) {
            return Optional.empty();
        } else if (isRecapture() && line.gain() <= taken().value()) {
            return Optional.of(recapture());
        }
        String gain = line.material().asGain(side);
        return Optional.of(afterTactic(regainsMaterial() ? gain.replace("wins ", "wins back ") : gain));
    }

    private String afterTactic(String outcome) {
        return firstTactic()
                .map(tactic -> tactic + (tactic.contains(" and ") ? ", and " : " and ") + outcome)
                .orElse(outcome);
    }

    /** Returns words for the tactic that the first move makes, such as "forks the king and rook". */
    Optional<String> firstTactic() {
        return tactics().filter(tactic -> tactic.ply() == 0).findFirst().map(Tactic::phrase);
    }

    /** Returns a sentence on the first tactic that a later move makes. */
    Optional<String> laterTactic() {
        return tactics().filter(tactic -> tactic.ply() > 0).findFirst().map(tactic -> "In that line, " + tactic + ".");
    }

    private Stream<Tactic> tactics() {
        return line.tactics().stream().filter(tactic -> !TOLD_OTHERWISE.contains(tactic.motif()));
    }

    private PieceType taken() {
        return position.capturedPiece(move).orElseThrow().type();
    }

    /** Returns "recaptures the knight" for the second half of a trade, and "takes the knight" if it is no even one. */
    String recapture() {
        Game game = line.game(0);
        Piece lost = game.undo()
                .position()
                .capturedPiece(game.lastMove().orElseThrow())
                .orElseThrow();
        return (lost.type().value() == taken().value() ? "recaptures the " : "takes the ") + name(taken());
    }

    boolean isRecapture() {
        Game game = line.game(0);
        return position.isCapture(move)
                && game.lastMove()
                        .filter(last ->
                                last.to() == move.to() && game.undo().position().isCapture(last))
                        .isPresent();
    }

    /** Tells whether the gain only makes up for what the side lost in the last two moves. */
    private boolean regainsMaterial() {
        Game earlier = line.game(0);
        for (int ply = 0; ply < 3 && earlier.plies() > 0; ply++) {
            earlier = earlier.undo();
        }
        return lead(position) + line.gain() <= Math.min(0, lead(earlier.position()));
    }

    private int lead(Position board) {
        return board.material(side) - board.material(side.opposite());
    }

    /** Returns what the line forces, be it a win or a draw that saves the game. */
    Optional<String> achievement() {
        return draw().or(this::win);
    }

    /** Returns words such as "draws by perpetual check", if that saves a side that has less material. */
    Optional<String> draw() {
        if (line.isPerpetualCheckBy(side)) {
            return Optional.of("draws by perpetual check");
        } else if (line.draw().isEmpty() || lead(position) >= 0 || line.moves().size() > LONGEST_FORCED_DRAW) {
            return Optional.empty();
        }
        return Optional.of("draws by " + ending(line.draw().get()));
    }

    /** Returns words such as "stalemate" or "the 50-move rule". */
    static String ending(Termination draw) {
        if (draw.equals(Termination.STALEMATE)) {
            return "stalemate";
        } else if (draw.equals(Termination.INSUFFICIENT_MATERIAL)) {
            return "lack of mating material";
        }
        boolean repeats = draw.equals(Termination.THREEFOLD_REPETITION) || draw.equals(Termination.FIVEFOLD_REPETITION);
        return repeats ? "repetition" : "the 50-move rule";
    }

    /**
     * Returns words such as "defends f7 against Qxf7 mate", if the line shows that the move meets a threat.
     *
     * @param known whether the reader has been told of the threat, which then need not be named
     */
    Optional<String> defence(Line threat, boolean known) {
        Move blow = threat.first();
        boolean stillComes = line.moves().size() > 1 && line.moves().get(1).equals(blow);
        boolean stillLoses =
                threat.isMate() ? line.score().isMate() : -line.gain() >= threat.gain() - 100 && line.gain() < 0;
        if (stillComes || stillLoses || line.isMate() || line.position(1).isCheck()) {
            return Optional.empty();
        }
        Square target = blow.to();
        Optional<Piece> victim = threat.position(0).capturedPiece(blow);
        if (!threat.isMate() && victim.isPresent() && move.from() == target) {
            return Optional.of("moves the " + name(victim.get().type()) + " out of danger")
                    .filter(words -> !position.isCapture(move));
        } else if (position.isCapture(move) && move.to() == blow.from()) {
            return Optional.empty();
        } else if (line.position(1).isLegal(blow) && move.from() != target && addsDefender(target)) {
            String guarded = threat.isMate() || victim.isEmpty()
                    ? target.toString()
                    : "the " + name(victim.get().type()) + " on " + target;
            boolean needsName = !known && (threat.isMate() || threat.tellingPlies() > 1);
            return Optional.of("defends " + guarded + (needsName ? " against " + threatName(threat) : ""));
        }
        return Optional.of((known ? "prevents " : "meets the threat of ") + threatName(threat));
    }

    private boolean addsDefender(Square square) {
        return line.position(1).attackers(square, side).size()
                > position.attackers(square, side).size();
    }

    private static String threatName(Line threat) {
        if (!threat.isMate()) {
            return threat.san(0);
        }
        return threat.moves().size() == 1 ? threat.san(0).replace("#", " mate") : "mate with " + threat.san(0);
    }

    /** Returns words such as "threatens Qxf7 mate" or "attacks the pawn on e5". */
    static String threatening(Line threat) {
        if (threat.isMate()) {
            return "threatens " + threatName(threat);
        }
        Move blow = threat.first();
        Optional<Piece> victim = threat.position(0).pieceAt(blow.to()).filter(piece -> piece.color() != threat.side());
        if (victim.isPresent() && threat.gain() <= victim.get().type().value()) {
            return "attacks the " + name(victim.get().type()) + " on " + blow.to();
        } else if (blow.promotion().isPresent()) {
            return "threatens to promote with " + threat.san(0);
        }
        String gain = threat.material().asGain(threat.side());
        return "threatens " + threat.san(0) + ", "
                + gain.replace("wins ", "winning ").replace("makes ", "making ");
    }

    /** Tells whether the move brings a threat about, and does not merely leave one standing. */
    boolean creates(Line threat) {
        Move blow = threat.first();
        boolean waited = position.isLegal(blow)
                && position.capturedPiece(blow).equals(threat.position(0).capturedPiece(blow))
                && position.isCapture(blow)
                && position.staticExchange(blow) >= threat.position(0).staticExchange(blow);
        return !waited || threat.isMate();
    }
}
