package io.github.plyglass.impl.tactics;

import static io.github.plyglass.impl.chess.Bitboards.first;
import static io.github.plyglass.impl.chess.Bitboards.has;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Geometry;
import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.PlacedPiece;
import io.github.plyglass.chess.Position;
import io.github.plyglass.chess.Square;
import io.github.plyglass.impl.chess.ImmutablePosition;
import io.github.plyglass.impl.chess.Pieces;
import io.github.plyglass.impl.chess.PlayedLine;
import io.github.plyglass.impl.chess.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The API's geometry of a position. */
final class BoardGeometry implements Geometry {
    private record FoundPin(
            @Override PlacedPiece pinner,
            @Override PlacedPiece pinned,
            @Override PlacedPiece behind) implements Pin {
        @Override
        public String toString() {
            return "the " + pinner + " pins the " + pinned + " to the " + behind;
        }
    }

    private final Position position;
    private final State state;
    private final Captures captures;

    BoardGeometry(Position position) {
        this.position = position;
        this.state = ImmutablePosition.stateOf(position);
        this.captures = Captures.threatened(state);
    }

    @Override
    public List<PlacedPiece> attackers(Square square) {
        int at = square.index();
        return switch (state.typeAt(at)) {
            case Pieces.NONE -> List.of();
            case Pieces.KING -> pieces(at == state.ownKing() ? state.checkers() : 0);
            default -> pieces(captures.attackers(at));
        };
    }

    @Override
    public List<PlacedPiece> defenders(Square square) {
        return has(state.occupied() & ~state.kings(), square.index())
                ? pieces(captures.defenders(square.index()))
                : List.of();
    }

    private List<PlacedPiece> pieces(long squares) {
        return Collections.unmodifiableList(Men.cheapestFirst(state, squares));
    }

    @Override
    public List<Pin> pins(Color color) {
        int side = color.ordinal();
        List<Pin> pins = new ArrayList<>();
        for (long sliders = Men.sliders(state, side ^ 1); sliders != 0; sliders &= sliders - 1) {
            int pinner = first(sliders);
            for (long rest = state.attacksFrom(pinner) & state.ofSide(side); rest != 0; rest &= rest - 1) {
                int front = first(rest);
                int behind = Men.behind(state, pinner, front);
                if (behind != PlayedLine.NONE && state.sideAt(behind) == side && isPin(pinner, front, behind)) {
                    pins.add(new FoundPin(Men.at(state, pinner), Men.at(state, front), Men.at(state, behind)));
                }
            }
        }
        return Collections.unmodifiableList(pins);
    }

    private boolean isPin(int pinner, int front, int behind) {
        if (Men.worth(state, behind) <= Men.worth(state, front)) {
            return false;
        } else if (state.typeAt(behind) == Pieces.KING) {
            return true;
        }
        int side = state.sideAt(front);
        long without = state.occupied() & ~(1L << front);
        boolean undefended = (state.attackers(behind, without) & state.ofSide(side) & without) == 0;
        return has(captures.attackers(front), pinner)
                && (undefended || Men.worth(state, behind) > Men.worth(state, pinner));
    }

    @Override
    public List<PlacedPiece> hangingPieces(Color color) {
        List<PlacedPiece> pieces = Men.cheapestFirst(state, state.ofSide(color.ordinal()) & ~state.kings());
        pieces.removeIf(placed -> threatTo(placed) == 0);
        pieces.sort(Comparator.comparingInt(this::threatTo).reversed());
        return Collections.unmodifiableList(pieces);
    }

    private int threatTo(PlacedPiece placed) {
        return captures.threatTo(placed.square().index());
    }

    @Override
    public int exchange(Move move) {
        return Captures.exchange(position, move);
    }

    @Override
    public String toString() {
        return "geometry of " + position;
    }
}
