package io.github.plyglass.impl.games;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.OpeningNames;
import io.github.plyglass.format.PgnDate;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.games.GameFilter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The API's filter: conditions, with the cheapest first. */
final class Filter implements GameFilter {
    static final Filter ALL = new Filter(new Condition[0], "", null, null);

    private static final long serialVersionUID = 1L;
    private static final List<TextColumn> PLAYERS = List.of(TextColumn.WHITE, TextColumn.BLACK);

    private final Condition[] conditions;
    private final String description;
    private final @Nullable WantedText player;
    private final transient @Nullable OpeningNames names;

    private Filter(
            Condition[] conditions, String description, @Nullable WantedText player, @Nullable OpeningNames names) {
        this.conditions = conditions;
        this.description = description;
        this.player = player;
        this.names = names;
    }

    Filter and(Condition condition, String keyword, String text) {
        WantedText wanted = condition instanceof WantedText name && PLAYERS.containsAll(name.columns()) ? name : null;
        String words = keyword + (text.matches("[^\\s<>]+") ? " " + text : " \"" + text + '"');
        return and(new Filter(new Condition[] {condition}, words, wanted, null));
    }

    Filter and(Filter other) {
        List<Condition> both = new ArrayList<>(List.of(conditions));
        both.addAll(List.of(other.conditions));
        both.sort(Comparator.comparing(Condition::cost));
        String words = (description + " " + other.description).trim();
        return new Filter(both.toArray(new Condition[0]), words, player == null ? other.player : player, names);
    }

    /** Clears the games of a block that cannot pass, and returns the conditions that the others have yet to meet. */
    Filter narrow(IndexRow rows, BitSet games) {
        List<Condition> untested = new ArrayList<>();
        for (Condition condition : conditions) {
            if (!games.isEmpty() && !condition.narrow(rows, games)) {
                untested.add(condition);
            }
        }
        return new Filter(untested.toArray(new Condition[0]), "", null, null);
    }

    boolean test(GameRow game) {
        for (Condition condition : conditions) {
            if (!condition.test(game)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Filter with(List<String> words) {
        return FilterWords.add(this, words);
    }

    @Override
    public Filter withPlayer(String name) {
        return and(new WantedText(PLAYERS, new TypedText(name, true)), "player", name);
    }

    @Override
    public Filter withPlayer(String name, Color color) {
        Condition named = new WantedText(PLAYERS.get(color.ordinal()), new TypedText(name, true));
        return and(named, color.name().toLowerCase(Locale.ROOT), name);
    }

    @Override
    public Filter withEvent(String text) {
        return and(new WantedText(TextColumn.EVENT, new TypedText(text, false)), "event", text);
    }

    @Override
    public Filter withRatings(int least, int most) {
        return with(List.of("rating", least + ".." + most));
    }

    @Override
    public Filter withDates(PgnDate first, PgnDate last) {
        return with(List.of("date", (first + ".." + last).replace(".??", "")));
    }

    @Override
    public Filter withResult(String result) {
        Condition condition = switch (result.trim().toLowerCase(Locale.ROOT)) {
            case "1-0", "1:0", "white" -> new TagConditions.Ended(GameResult.WHITE_WINS);
            case "0-1", "0:1", "black" -> new TagConditions.Ended(GameResult.BLACK_WINS);
            case "1/2-1/2", "1/2", "½-½", "=", "draw" -> new TagConditions.Ended(GameResult.DRAW);
            case "*" -> new TagConditions.Ended(GameResult.UNKNOWN);
            case "win", "won" -> decided(true);
            case "loss", "lost" -> decided(false);
            default -> throw FilterWords.expected("a result: 1-0, 0-1, draw, *, win or loss", result);
        };
        return and(condition, "result", result);
    }

    private Condition decided(boolean won) {
        if (player == null) {
            throw new IllegalArgumentException("a win or a loss is one player's: name the player first");
        } else if (player.columns().size() > 1) {
            return new TagConditions.Decided((TypedText) player.text(), won);
        }
        boolean white = player.columns().contains(TextColumn.WHITE);
        return new TagConditions.Ended(white == won ? GameResult.WHITE_WINS : GameResult.BLACK_WINS);
    }

    @Override
    public Filter withTimeControl(String control) {
        return and(new WantedText(TextColumn.TIME_CONTROL, TimeControlTest.parse(control)), "timecontrol", control);
    }

    @Override
    public Filter withEco(String codes) {
        return and(new WantedOpening(TextColumn.ECO, EcoRange.parse(codes), names()), "eco", codes);
    }

    @Override
    public Filter withOpening(String name) {
        return and(new WantedOpening(TextColumn.OPENING, new TypedText(name, false), names()), "opening", name);
    }

    private OpeningNames names() {
        return names == null ? OpeningNames.builtIn() : names;
    }

    @Override
    public Filter withOpeningNames(OpeningNames list) {
        return new Filter(conditions, description, player, Objects.requireNonNull(list, "names"));
    }

    @Override
    public Filter withTag(String name, String text) {
        return and(TagConditions.AnyTag.parse(name, text), "tag " + name, text);
    }

    @Override
    public Filter withPosition(Position position) {
        return and(new WantedPosition(position), "fen", position.fen());
    }

    @Override
    public Filter withMaterial(String material) {
        return and(WantedMaterial.parse(material), "material", material);
    }

    @Override
    public boolean isEmpty() {
        return conditions.length == 0;
    }

    @Override
    public boolean matches(PgnEntry game) {
        return isEmpty() || test(new TextRow().at(game));
    }

    @Override
    public Optional<Color> playerColor(PgnEntry game) {
        if (player == null) {
            return Optional.empty();
        }
        GameRow row = new TextRow().at(game);
        boolean white = isPlayer(player, row, TextColumn.WHITE);
        return white == isPlayer(player, row, TextColumn.BLACK)
                ? Optional.empty()
                : Optional.of(white ? Color.WHITE : Color.BLACK);
    }

    private static boolean isPlayer(WantedText player, GameRow row, TextColumn column) {
        return player.columns().contains(column) && player.text().test(row.text(column));
    }

    @Override
    public String toString() {
        return description;
    }
}
