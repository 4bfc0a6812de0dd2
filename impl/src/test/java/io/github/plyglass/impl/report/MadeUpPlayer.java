package io.github.plyglass.impl.report;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.play.Phase;
import io.github.plyglass.play.PlayerReport;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Writes analysed games of a player who errs as the peers do, except in one topic. The errors cluster: some games have
 * far more than others, and an error often repeats the theme of the one before.
 */
final class MadeUpPlayer {
    private static final int RATING = 1500;
    private static final Peers PEERS = Peers.builtIn();
    private static final List<Game> GAMES =
            IntStream.range(0, 12).mapToObj(MadeUpPlayer::randomGame).toList();
    private static final Map<Topic, String> REASONS = new EnumMap<>(Map.of(
            Topic.HANGING, "allowed:hangingPiece",
            Topic.FORKED, "allowed:fork",
            Topic.COMBINATION, "allowed:pin",
            Topic.KING, "allowed:mate",
            Topic.MISSED_MATERIAL, "missed:material",
            Topic.MISSED_TACTIC, "missed:skewer",
            Topic.MISSED_ATTACK, "missed:mate",
            Topic.INITIATIVE, "allowed:tempo",
            Topic.POSITIONAL, "allowed:weakSquare",
            Topic.TECHNIQUE, "allowed:passedPawn"));

    private final Random random;
    private final Topic weakness;
    private final double factor;

    /** The errors of the weakness are so many times as frequent as is usual. */
    MadeUpPlayer(long seed, Topic weakness, double factor) {
        this.random = new Random(seed * 7_919);
        this.weakness = weakness;
        this.factor = factor;
    }

    /** Captures come often after the opening, so that the game reaches an ending. */
    private static Game randomGame(int seed) {
        Random random = new Random(seed);
        Game game = Game.start();
        while (game.plies() < 70 && game.outcome().isEmpty()) {
            Position position = game.position();
            List<Move> captures = position.legalMoves().stream()
                    .filter(move -> position.pieceAt(move.to()).isPresent())
                    .toList();
            List<Move> moves = captures.isEmpty() || game.plies() < 24 ? position.legalMoves() : captures;
            game = game.play(moves.get(random.nextInt(moves.size())));
        }
        return game;
    }

    PlayerReport report(int games) {
        List<PlayedGame> played = new ArrayList<>();
        for (int number = 1; number <= games; number++) {
            Color side = Color.values()[number % 2];
            String text = game(side).toString();
            played.add(new AnalysedGame(PgnReader.of(text).iterator().next(), number).of(side, OpeningNames.builtIn()));
        }
        return new Report(played, PEERS, OptionalInt.empty());
    }

    private PgnGame game(Color side) {
        PgnGame game = PgnGame.from(GAMES.get(random.nextInt(GAMES.size())))
                .setResult(random.nextBoolean() ? "1-0" : "0-1")
                .setTag("Annotator", "Plyglass")
                .setTag("WhiteElo", "" + RATING)
                .setTag("BlackElo", "" + RATING);
        double form = 0.2 + 1.6 * random.nextDouble();
        Topic theme = theme();
        for (PgnNode node : game.mainLine()) {
            Position before = node.parent().orElseThrow().position();
            Topic phase = Topic.valueOf(Phase.of(before).name());
            double chance = form * frequency(phase) * (weakness.part == Part.REASONS ? allThemes() : 1);
            boolean errs = before.sideToMove() == side && random.nextDouble() < chance;
            node.setEvaluation(Score.ofCentipawns(!errs ? 0 : side == Color.WHITE ? -150 : 150), 10);
            if (errs) {
                theme = random.nextDouble() < 0.3 ? theme : theme();
                node.addComment("Blunder. " + before.san(before.legalMoves().get(0))
                        + " was best. The move played is made up. (Plyglass) [%reasons " + REASONS.get(theme) + "]");
            }
        }
        return game;
    }

    private double frequency(Topic topic) {
        return PEERS.rate(topic, RATING).value() * (topic == weakness ? factor : 1);
    }

    private double allThemes() {
        return REASONS.keySet().stream().mapToDouble(this::frequency).sum();
    }

    private Topic theme() {
        double left = random.nextDouble() * allThemes();
        for (Topic theme : REASONS.keySet()) {
            left -= frequency(theme);
            if (left < 0) {
                return theme;
            }
        }
        return Topic.POSITIONAL;
    }
}
