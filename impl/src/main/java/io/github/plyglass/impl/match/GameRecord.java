package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Color;
import io.github.plyglass.eval.Score;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.impl.hosted.Endings;
import io.github.plyglass.impl.hosted.GameTags;
import io.github.plyglass.impl.hosted.SavedGameWriter;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.time.Clock;

/**
 * Puts a finished game into PGN. Only what the clocks charged goes in, so a game that repeats has the same text. A match
 * that resumes compares this text with its PGN file, so a change here must leave earlier releases' games as they were.
 */
final class GameRecord {
    private static final int DEEPEST = 9_999;

    private GameRecord() {}

    static PgnGame of(PlayedGame game) {
        PgnGame pgn = PgnGame.from(game.opening().initialPosition());
        addTags(pgn, game);
        PgnNode node = pgn.root().playAll(game.opening().moves());
        for (PlayedPly ply : game.played()) {
            Color mover = node.position().sideToMove();
            node = node.play(ply.move());
            annotate(node, ply, mover);
        }
        node.addComment(game.fault().orElse(game.outcome().termination().name()));
        return pgn;
    }

    private static void addTags(PgnGame pgn, PlayedGame game) {
        MatchPlayer white = game.player(Color.WHITE);
        MatchPlayer black = game.player(Color.BLACK);
        pgn.setTag(
                        "Event",
                        game.settings().first() + " against " + game.settings().second())
                .setTag("Date", game.date().toString().replace('-', '.'))
                .setTag("Round", Integer.toString(game.number()))
                .setTag("White", white.name())
                .setTag("Black", black.name())
                .setResult(game.outcome().result())
                .setTag("PlyCount", Integer.toString(game.game().plies()))
                .setTag(GameTags.TERMINATION, Endings.toPgn(game.outcome().termination()));
        GameTags.setForBoth(
                pgn,
                GameTags.TIME_CONTROL,
                white.control().toPgn(),
                black.control().toPgn());
        if (!white.clock().equals(Clock.wall()) || !black.clock().equals(Clock.wall())) {
            GameTags.setForBoth(pgn, "ClockType", describe(white.clock()), describe(black.clock()));
        }
    }

    static String describe(Clock clock) {
        return clock.name()
                + (clock.nodeRate().isPresent() ? " " + clock.nodeRate().getAsLong() : "");
    }

    private static void annotate(PgnNode node, PlayedPly ply, Color mover) {
        if (ply.depth() > 0 && !node.position().isCheckmate()) {
            Score score = afterTheMove(ply.score());
            node.setEvaluation(mover == Color.WHITE ? score : score.negate(), Math.min(ply.depth(), DEEPEST));
        }
        ply.timeLeft().filter(SavedGameWriter::fitsPgn).ifPresent(node::setClock);
    }

    /** PGN values the position after a move, where a mate by the mover is one move nearer. */
    private static Score afterTheMove(Score score) {
        int moves = score.mateInMoves().orElse(0);
        return moves > 1 ? Score.ofMate(moves - 1) : score;
    }
}
