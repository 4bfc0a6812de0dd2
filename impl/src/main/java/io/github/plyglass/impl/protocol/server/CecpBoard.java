package io.github.plyglass.impl.protocol.server;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The game as a CECP engine keeps it. After a bad position or variant there is none, rather than an old one. */
final class CecpBoard {
    private static final int STANDARD_ARRAY = 518;
    private static final String UNKNOWN_VARIANT = "the variant is not supported";

    /** The game after each ply. A pass begins a new {@link Game}, and can still be taken back. */
    private final List<Game> history = new ArrayList<>(List.of(Game.start()));

    private final Set<Move> excluded = new HashSet<>();
    private boolean chess960;
    private boolean unknownVariant;
    private String refusal = "";

    void newGame() {
        setChess960(false);
    }

    void setChess960(boolean on) {
        chess960 = on;
        unknownVariant = false;
        forget();
        history.add(Game.from(on ? Position.chess960(STANDARD_ARRAY) : Position.start()));
    }

    void refuseVariant() {
        unknownVariant = true;
        refuse(UNKNOWN_VARIANT);
    }

    void set(String fen, Consumer<String> notices) {
        forget();
        try {
            if (unknownVariant) {
                throw new IllegalArgumentException(UNKNOWN_VARIANT);
            }
            history.add(Game.from(GuiFen.read(fen, chess960, notices)));
        } catch (IllegalArgumentException e) {
            refuse(String.valueOf(e.getMessage()));
            throw e;
        }
    }

    void refuse(String why) {
        forget();
        refusal = why;
    }

    /** Says why there is no game. */
    String refusal() {
        return "The position was refused: " + refusal;
    }

    private void forget() {
        history.clear();
        excluded.clear();
    }

    boolean isSet() {
        return !history.isEmpty();
    }

    Game game() {
        if (!isSet()) {
            throw new IllegalArgumentException(refusal());
        }
        return history.get(history.size() - 1);
    }

    /** Returns the plies played. As in xboard, a game that Black begins starts at 1. */
    int ply() {
        if (!isSet()) {
            return 0;
        }
        return history.size() - (history.get(0).position().sideToMove() == Color.WHITE ? 1 : 0);
    }

    void play(Move move) {
        history.add(move.isNull() ? Game.from(game().position().pass()) : game().play(move));
        excluded.clear();
    }

    boolean canUndo(int plies) {
        return history.size() > plies;
    }

    void undo(int plies) {
        history.subList(history.size() - plies, history.size()).clear();
        excluded.clear();
    }

    /** Allows or excludes a move, or {@code all} of them, until the position changes. */
    void allow(String text, boolean allowed) {
        Position position = game().position();
        List<Move> moves = text.equals("all") ? position.legalMoves() : List.of(position.parseMove(text));
        if (allowed) {
            moves.forEach(excluded::remove);
        } else {
            excluded.addAll(moves);
        }
    }

    List<Move> allowedMoves() {
        List<Move> moves = new ArrayList<>(game().position().legalMoves());
        moves.removeAll(excluded);
        return moves;
    }

    boolean excludesAny() {
        return !excluded.isEmpty();
    }
}
