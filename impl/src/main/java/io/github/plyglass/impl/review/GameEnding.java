package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Outcome;
import io.github.plyglass.chess.Termination;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.play.JudgedMove;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How a game ended, and which move decided it. */
final class GameEnding {
    /** The standard's "time forfeit", and what sites write in the tag or in the last comment. */
    private static final Pattern ON_TIME =
            Pattern.compile("time ?forfeit|\\b(won|wins|lost|loses|forfeits) on time\\b|\\btimeout\\b|out of time");

    private final PgnGame game;
    private final List<Optional<ExplainedMove>> moves;
    private final List<Double> chances;
    private final Optional<Color> winner;

    /** Takes the verdicts by ply, and White's winning chances in each position. */
    GameEnding(PgnGame game, List<Optional<ExplainedMove>> moves, List<Double> chances) {
        this.game = game;
        this.moves = moves;
        this.chances = chances;
        winner = switch (game.result()) {
            case "1-0" -> Optional.of(Color.WHITE);
            case "0-1" -> Optional.of(Color.BLACK);
            default -> game.end().game().outcome().flatMap(Outcome::winner);
        };
    }

    private boolean isDraw() {
        return game.result().equals("1/2-1/2");
    }

    private Standing standing(Color side, int ply) {
        return Standing.of(side == Color.WHITE ? chances.get(ply) : 1 - chances.get(ply));
    }

    private Standing finalStanding(Color side) {
        return standing(side, moves.size());
    }

    /** Returns a sentence such as "Black lost on time, in a winning position.", or nothing for a game that goes on. */
    String sentence() {
        Optional<Termination> onBoard = game.end()
                .game()
                .outcome()
                .or(() -> game.end().game().claimableDraw().filter(claim -> isDraw()))
                .filter(outcome -> outcome.winner().equals(winner))
                .map(Outcome::termination);
        if (winner.isEmpty()) {
            return onBoard.map(rule ->
                            "The game was drawn by " + (rule.name().endsWith("rule") ? "the " : "") + rule + ".")
                    .orElse(
                            !isDraw()
                                    ? ""
                                    : isOnTime() ? "Time ran out, and the game was drawn." : "The game was drawn.");
        }
        Color loser = winner.get().opposite();
        if (onBoard.isPresent()) {
            return winner.get().displayName() + " won by checkmate.";
        } else if (game.isForfeit()) {
            return loser.displayName() + " lost by forfeit.";
        }
        String how = isOnTime()
                ? " lost on time"
                : isResignation() ? " resigned" : remarks().contains("abandon") ? " left the game" : " lost";
        return loser.displayName()
                + how
                + switch (finalStanding(loser)) {
                    case LOST -> isOnTime() ? ", in a lost position." : ".";
                    case WORSE -> ", in a clearly worse position.";
                    case SLIGHTLY_WORSE, LEVEL, SLIGHTLY_BETTER -> ", in a position that was about level.";
                    case BETTER -> ", in a clearly better position.";
                    case WINNING -> ", in a winning position.";
                };
    }

    /** Returns what the tag Termination says, or else the comments on the last move. */
    private String remarks() {
        return game.tag("Termination")
                .filter(tag -> !tag.equalsIgnoreCase("normal"))
                .orElse(String.join(" ", game.end().comments()))
                .toLowerCase(Locale.ROOT);
    }

    /** A game that is lost in the normal way, and not by mate, was resigned. */
    private boolean isResignation() {
        return remarks().contains("resign")
                || game.tag("Termination").filter("normal"::equalsIgnoreCase).isPresent();
    }

    private boolean isOnTime() {
        Optional<Color> lastMover =
                game.end().parent().map(node -> node.position().sideToMove());
        return ON_TIME.matcher(remarks()).find()
                || remarks().equals("time")
                || (game.tag("Termination").isEmpty()
                        && game.end().clock().filter(Duration::isZero).isPresent()
                        && lastMover.equals(winner.map(Color::opposite)));
    }

    /**
     * Returns the index of the move that decided the game. If the loser stood clearly worse at the end, it is the loser's greatest
     * error since last standing no worse than that. In a draw it is the last error that let a winning position go.
     */
    Optional<Integer> decidingPly() {
        if (winner.isEmpty()) {
            return IntStream.range(0, isDraw() ? moves.size() : 0)
                    .filter(ply ->
                            moves.get(ply).filter(move -> letsWinGo(move, ply)).isPresent())
                    .boxed()
                    .reduce((earlier, later) -> later);
        }
        Color loser = winner.get().opposite();
        Optional<Integer> deciding = Optional.empty();
        double greatest = 0;
        for (int ply = moves.size() - 1; ply >= 0 && standing(loser, ply + 1).compareTo(Standing.WORSE) <= 0; ply--) {
            double loss = moves.get(ply)
                    .filter(move -> move.position().sideToMove() == loser
                            && move.judgement().isError())
                    .map(JudgedMove::loss)
                    .orElse(0.0);
            // In a game that was lost already, nothing is left to decide.
            if (loss > greatest && standing(loser, ply) != Standing.LOST) {
                greatest = loss;
                deciding = Optional.of(ply);
            }
        }
        return deciding;
    }

    private boolean letsWinGo(JudgedMove move, int ply) {
        Color side = move.position().sideToMove();
        return move.judgement().isError()
                && standing(side, ply) == Standing.WINNING
                && IntStream.rangeClosed(ply + 1, moves.size())
                        .allMatch(later -> standing(side, later) != Standing.WINNING);
    }

    /** Returns a sentence on what decided the game, or nothing. It takes the text that stands for the deciding move. */
    String decision(Optional<String> move) {
        if (move.isPresent()) {
            return (winner.isPresent() ? "The game was decided by " : "The win slipped away with ") + move.get();
        } else if (winner.isEmpty() || moves.isEmpty()) {
            return "";
        } else if (finalStanding(winner.get()).compareTo(Standing.BETTER) >= 0) {
            return "No single error decided the game.";
        }
        return isOnTime() ? "The clock decided the game." : "The game was not decided on the board.";
    }
}
