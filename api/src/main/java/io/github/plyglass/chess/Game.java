package io.github.plyglass.chess;

import io.github.plyglass.spi.Implementation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A position with the moves that led to it. Immutable and thread-safe. Playing or undoing a move takes constant time,
 * since a game shares its history with the one it came from.
 *
 * <p>Two games are equal if they have the same first position and the same moves. Legal moves may be played after an
 * {@link #outcome()}, because recorded games do go on past a repetition that nobody noticed.
 */
public final class Game {
    /** The most plies that a game can hold. */
    public static final int MAX_PLIES = 20_000;

    private final @Nullable Game previous;
    private final Move lastMove;
    private final Position position;
    private final Position initial;
    private final int plies;
    private final int hash;

    private Game(Position initial) {
        this.previous = null;
        this.lastMove = Move.NULL;
        this.position = initial;
        this.initial = initial;
        this.plies = 0;
        this.hash = initial.hashCode();
    }

    private Game(Game previous, Move move) {
        this.previous = previous;
        this.lastMove = move;
        this.position = previous.position.play(move);
        this.initial = previous.initial;
        this.plies = previous.plies + 1;
        this.hash = 31 * previous.hash + move.hashCode();
    }

    /** Returns a game at the starting position of standard chess. */
    public static Game start() {
        return new Game(Position.start());
    }

    /** Returns a game that begins at a position. */
    public static Game from(Position position) {
        return new Game(Objects.requireNonNull(position, "position"));
    }

    /** Returns a game that begins at a FEN, read as by {@link Position#fromFen(String)}. */
    public static Game fromFen(String fen) {
        return from(Position.fromFen(fen));
    }

    /**
     * Reads what {@link #toBytes()} wrote, in this version of the library or an earlier one.
     *
     * @throws IllegalArgumentException if the bytes are no game, or are in a later version's form
     */
    public static Game fromBytes(byte[] bytes) {
        return Implementation.get().chess().gameFromBytes(bytes);
    }

    /**
     * Returns a compact form for storage, which loses nothing: four bytes, the {@linkplain Position#toBytes() first
     * position} unless it is the standard one, and a byte for each ply.
     */
    public byte[] toBytes() {
        return Implementation.get().chess().gameToBytes(this);
    }

    /**
     * Returns the game as PGN, with unknown players and the result of its {@link #outcome()}, if any. To add tags or
     * comments, or to read PGN, use {@code PgnGame}.
     */
    public String toPgn() {
        return Implementation.get().format().pgnText(this);
    }

    /**
     * Returns the game after one more move.
     *
     * @throws IllegalMoveException if the move is not legal
     * @throws IllegalArgumentException if the game already has {@link #MAX_PLIES}
     */
    public Game play(Move move) {
        if (plies == MAX_PLIES) {
            throw new IllegalArgumentException("a game is limited to 20,000 plies");
        }
        return new Game(this, move);
    }

    /** Returns the game after one more move in SAN or UCI, read as by {@link Position#parseMove}. */
    public Game play(String move) {
        return play(position.parseMove(move));
    }

    /** Returns the game after several more moves, each checked as by {@link #play(Move)}. */
    public Game playAll(List<Move> moves) {
        Game game = this;
        for (Move move : moves) {
            game = game.play(move);
        }
        return game;
    }

    /**
     * Returns the game after several more moves, each in SAN or UCI and read as by {@link #play(String)}. A string may
     * hold a whole line, such as {@code 1. e4 e5 2. Nf3}, and so whatever {@link #toString()} prints for a game that begins
     * here. Move numbers and a closing result are passed over. For comments and variations, use {@code PgnGame.parse}.
     */
    public Game playAll(String... moves) {
        Game game = this;
        for (String line : moves) {
            for (String move : MoveLine.split(line, game.position)) {
                game = game.play(move);
            }
        }
        return game;
    }

    /**
     * Returns the game before its last move.
     *
     * @throws IllegalStateException if no move has been played
     */
    public Game undo() {
        if (previous == null) {
            throw new IllegalStateException("there is no move to undo");
        }
        return previous;
    }

    /** Returns the current position. */
    public Position position() {
        return position;
    }

    /** Returns the position at which the game began. */
    public Position initialPosition() {
        return initial;
    }

    /** Returns the number of moves played, by both sides together. */
    public int plies() {
        return plies;
    }

    /** Returns the last move, if one has been played. */
    public Optional<Move> lastMove() {
        return previous == null ? Optional.empty() : Optional.of(lastMove);
    }

    /** Returns the moves played, in order. */
    public List<Move> moves() {
        Move[] moves = new Move[plies];
        for (Game game = this; game.previous != null; game = game.previous) {
            moves[game.plies - 1] = game.lastMove;
        }
        return List.of(moves);
    }

    /** Returns every position from the first to the current one: one more than there are moves. */
    public List<Position> positions() {
        Position[] positions = new Position[plies + 1];
        for (Game game = this; game != null; game = game.previous) {
            positions[game.plies] = game.position;
        }
        return List.of(positions);
    }

    /** Returns how often the current position has stood in this game, this time included. */
    public int occurrences() {
        long key = position.repetitionKey();
        int count = 1;
        int reversible = position.halfmoveClock();
        for (Game game = previous; game != null && plies - game.plies <= reversible; game = game.previous) {
            if ((plies - game.plies) % 2 == 0 && game.position.repetitionKey() == key) {
                count++;
            }
        }
        return count;
    }

    /**
     * Returns the ending that the current position brings about with no claim: checkmate, stalemate, insufficient
     * material, fivefold repetition or the 75-move rule.
     */
    public Optional<Outcome> outcome() {
        if (position.isCheckmate()) {
            return Optional.of(Outcome.win(position.sideToMove().opposite(), Termination.CHECKMATE));
        } else if (position.isStalemate()) {
            return draw(Termination.STALEMATE);
        } else if (position.isInsufficientMaterial()) {
            return draw(Termination.INSUFFICIENT_MATERIAL);
        } else if (position.halfmoveClock() >= 150) {
            return draw(Termination.SEVENTY_FIVE_MOVES);
        }
        return occurrences() >= 5 ? draw(Termination.FIVEFOLD_REPETITION) : Optional.empty();
    }

    /** Tells whether there is an {@link #outcome()}. A draw that must be {@linkplain #claimableDraw() claimed} is none. */
    public boolean isOver() {
        return outcome().isPresent();
    }

    /**
     * Returns the draw that may be claimed in the current position: threefold repetition or the 50-move rule. It is
     * empty once there is an {@link #outcome()}. To claim with an intended move, ask the game after that move.
     */
    public Optional<Outcome> claimableDraw() {
        if (isOver()) {
            return Optional.empty();
        } else if (occurrences() >= 3) {
            return draw(Termination.THREEFOLD_REPETITION);
        }
        return position.halfmoveClock() >= 100 ? draw(Termination.FIFTY_MOVES) : Optional.empty();
    }

    private static Optional<Outcome> draw(Termination termination) {
        return Optional.of(Outcome.draw(termination));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Game game
                && hash == game.hash
                && initial.equals(game.initial)
                && moves().equals(game.moves());
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** Returns the moves as numbered SAN, after the first FEN unless that is the standard one. */
    @Override
    public String toString() {
        String line = initial.sanLine(moves());
        return plies > 0 && initial.equals(Position.start()) ? line : (initial.fen() + " " + line).strip();
    }
}
