package io.github.plyglass.impl.protocol.client;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.protocol.wire.CecpText;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The game that a CECP engine holds, and the commands that bring it up to date. */
final class CecpGame {
    /** Old engines call a command that they do not know an illegal move. */
    static final Set<String> OPTIONAL_COMMANDS = Set.of(
            "xboard", "protover", "accepted", "rejected", "easy", "post", "level", "st", "sd", "time", "otim", "?");

    /** Stands in for no depth limit, and stays within the 64 plies for which many engines have room. */
    private static final int ANY_DEPTH = 60;

    private final DeclaredFeatures features;
    private boolean sentDepth;
    private boolean sentFixedTime;
    private @Nullable Game known;
    private String knownLimits = "";

    CecpGame(DeclaredFeatures features) {
        this.features = features;
    }

    void forget() {
        known = null;
    }

    boolean hasSentFixedTime() {
        return sentFixedTime;
    }

    /** Notes the game after the engine's own move. */
    void advance(Game game) {
        known = game;
    }

    /** Sends the moves that the engine lacks; or, for another game or with other limits, all of it after {@code new}. */
    void update(EngineProcess engine, Game game, CecpLimits limits) {
        List<Move> moves = game.moves();
        int ply = 0;
        if (known != null && limits.identity().equals(knownLimits) && continues(game, known)) {
            ply = known.plies();
        } else {
            begin(engine, game.initialPosition(), limits);
        }
        for (List<Position> positions = game.positions(); ply < moves.size(); ply++) {
            engine.send(command(text(positions.get(ply), moves.get(ply))));
        }
        known = game;
        knownLimits = limits.identity();
    }

    private static boolean continues(Game game, Game earlier) {
        Game cut = game;
        while (cut.plies() > earlier.plies()) {
            cut = cut.undo();
        }
        return cut.equals(earlier);
    }

    private void begin(EngineProcess engine, Position first, CecpLimits limits) {
        if (sentDepth && !limits.limitsDepth()) {
            // The protocol has new lift the limit, but Fairy-Max keeps it.
            engine.send("sd " + ANY_DEPTH);
        }
        sentDepth = limits.limitsDepth();
        sentFixedTime |= limits.isFixedTime();
        engine.send("new");
        if (first.isChess960()) {
            engine.send("variant " + CecpText.CHESS960);
        }
        for (String command : List.of("force", "easy", "post")) {
            engine.send(command);
        }
        if (first.isChess960() || !first.equals(Position.start())) {
            if (features.has("setboard")) {
                engine.send("setboard " + first.fen());
            } else {
                edit(engine, first);
            }
        }
        for (String command : limits.commands()) {
            engine.send(command);
        }
    }

    /** The old way keeps the side to move, which a first move of White's therefore has to change. */
    private void edit(EngineProcess engine, Position position) {
        if (position.sideToMove() == Color.BLACK) {
            engine.send(command(features.has("san") ? "a3" : "a2a3"));
        }
        engine.send("edit");
        engine.send("#");
        for (Color color : List.of(Color.WHITE, Color.BLACK)) {
            for (Square square : position.squares(color)) {
                Piece piece = position.pieceAt(square).orElseThrow();
                engine.send(Character.toUpperCase(piece.type().letter()) + square.toString());
            }
            engine.send(color == Color.WHITE ? "c" : ".");
        }
    }

    String text(Position position, Move move) {
        return features.has("san") ? position.san(move) : CecpText.move(position, move);
    }

    private String command(String move) {
        return features.has("usermove") ? "usermove " + move : move;
    }
}
