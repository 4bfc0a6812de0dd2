package io.github.plyglass.lab.games;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Piece;
import io.github.plyglass.chess.PieceType;
import io.github.plyglass.chess.Position;
import io.github.plyglass.games.GameCollection;
import io.github.plyglass.games.GameFilter;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/**
 * One question, as Plyglass and as Scid are asked it. Both answers are a number of games.
 *
 * @param setUp Tcl that is not timed
 * @param search Tcl that is timed, and leaves its games in a filter
 */
public record Question(String kind, Ask ask, String setUp, String search, String filter) {
    public interface Ask {
        long of(GameCollection games) throws IOException;
    }

    private static final String ANEW = "set micros 0";
    private static final List<PieceType> MEN =
            List.of(PieceType.QUEEN, PieceType.ROOK, PieceType.BISHOP, PieceType.KNIGHT, PieceType.PAWN);

    public static Question position(Position position) {
        String board = ANEW + "; sc_game new; sc_game startBoard {" + position.fen() + "}";
        return new Question(
                "position",
                count(GameFilter.all().withPosition(position)),
                board,
                "sc_filter search $base tree board",
                "tree");
    }

    /** Scid makes its table from the games that it has just found, so this follows {@link #position} and adds to its time. */
    public static Question explore(Position position) {
        return new Question(
                "explore", games -> games.explore(position).games(), "", "sc_tree stats $base tree", "tree");
    }

    public static Question material(Position position) {
        StringBuilder ours = new StringBuilder();
        StringBuilder search = new StringBuilder("sc_search material -filter 2 -flip 1 -length 1 -range {0 999}");
        for (Color color : Color.values()) {
            ours.append(color == Color.WHITE ? "K" : "vK");
            for (PieceType type : MEN) {
                int men = position.squares(Piece.of(color, type)).size();
                String option = ("" + color.name().charAt(0) + type.letter()).toLowerCase(Locale.ROOT);
                ours.append(String.valueOf(type.letter()).repeat(men));
                search.append(" -" + option + " {" + men + " " + men + "}");
            }
        }
        return new Question(
                "material", count(GameFilter.all().withMaterial(ours.toString())), ANEW, search.toString(), "dbfilter");
    }

    public static Question player(String name) {
        String word = name.replaceAll("(?s)[^A-Za-z0-9].*", "");
        String search = "sc_filter search $base dbfilter header -filter RESET -player " + word;
        return new Question("player", count(GameFilter.all().withPlayer(word)), ANEW, search, "dbfilter");
    }

    private static Ask count(GameFilter filter) {
        return games -> games.where(filter).count();
    }
}
