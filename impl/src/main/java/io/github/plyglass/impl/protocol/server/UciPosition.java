package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import io.github.plyglass.impl.protocol.wire.Words;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game that the last {@code position} command gave. After a bad one there is none, rather than an old one. */
final class UciPosition {
    private static final int STANDARD_ARRAY = 518;
    private static final int FEN_FIELDS = 6;

    /** The fields before the counters. */
    private static final int NAMED_FEN_FIELDS = 4;

    private final Consumer<String> notices;
    private String text = "startpos";
    private boolean chess960;
    private @Nullable Game game = Game.start();
    private String refusal = "";

    UciPosition(Consumer<String> notices) {
        this.notices = notices;
    }

    void set(String arguments, boolean asChess960) {
        try {
            read(arguments, asChess960);
        } catch (IllegalArgumentException e) {
            refuse(String.valueOf(e.getMessage()));
            throw e;
        }
    }

    /** Reads the arguments of the command. If they only add moves to the last ones, only those are played. */
    private void read(String arguments, boolean asChess960) {
        Game known = game;
        game = null;
        boolean continues = asChess960 == chess960 && text.contains(" moves ") && arguments.startsWith(text + " ");
        String added = continues ? arguments.substring(text.length()) : "";
        text = arguments;
        chess960 = asChess960;
        if (known != null && continues) {
            game = play(known, new Words(added), 0);
        } else {
            Words words = new Words(arguments);
            int moves = words.find("moves", 0);
            game = play(Game.from(first(words, moves)), words, moves + 1);
        }
    }

    void refuse(String why) {
        game = null;
        refusal = why;
    }

    /** Returns the game, read again if the variant has changed since it was given. */
    Game game(boolean asChess960) {
        if (game != null && asChess960 != chess960) {
            set(text, asChess960);
        }
        if (game == null) {
            throw new IllegalArgumentException("nothing to search, since the position was refused: " + refusal);
        }
        return game;
    }

    private Position first(Words words, int end) {
        int fen = words.find("fen", 0);
        int start = words.find("startpos", 0);
        if (Math.min(fen, start) >= end) {
            throw new IllegalArgumentException("expected: position startpos|fen FEN [moves MOVE...]");
        }
        int rest = start + 1;
        Position position;
        if (start < fen) {
            position = chess960 ? Position.chess960(STANDARD_ARRAY) : Position.start();
        } else {
            rest = fen + 1;
            while (rest < Math.min(end, fen + 1 + NAMED_FEN_FIELDS) && !UciGo.looksLikeMove(words.get(rest))) {
                rest++;
            }
            while (rest < Math.min(end, fen + 1 + FEN_FIELDS)
                    && words.number(rest).isPresent()) {
                rest++;
            }
            String fields = words.between(fen + 1, rest);
            position = GuiFen.read(fields, chess960, notices);
        }
        for (; rest < end; rest++) {
            if (UciGo.looksLikeMove(words.get(rest))) {
                throw new IllegalArgumentException("expected 'moves' before " + words.get(rest));
            }
        }
        return position;
    }

    private static Game play(Game from, Words words, int first) {
        Game game = from;
        for (int at = first; at < words.size(); at++) {
            String move = words.get(at);
            game = move.equals("0000")
                    ? Game.from(game.position().pass())
                    : game.play(game.position().parseUci(move));
        }
        return game;
    }
}
