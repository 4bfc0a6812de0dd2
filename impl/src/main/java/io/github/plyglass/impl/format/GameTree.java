package io.github.plyglass.impl.format;

import io.github.plyglass.chess.Move;
import io.github.plyglass.chess.Position;
import io.github.plyglass.format.PgnGame;
import io.github.plyglass.format.PgnNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The tags and the root of an editable game. */
final class GameTree implements PgnGame {
    private final Map<String, String> tags;
    private final MoveNode root;
    private ResultTag result;
    private List<String> notices = List.of();
    private String textBefore = "";
    private String textAfter = "";

    /** Further tags, of a game that was read with very many. No name is also in the map. */
    private TagTable table;

    GameTree(Position initial) {
        this(initial, new HashMap<>(), TagTable.EMPTY);
    }

    /** Takes the map over. */
    GameTree(Position initial, Map<String, String> tags, TagTable table) {
        root = new MoveNode(initial);
        this.tags = tags;
        this.table = table;
        for (String name : TagSyntax.ROSTER) {
            tags.putIfAbsent(name, unknown(name));
        }
        ResultTag read = ResultTag.parse(tags.getOrDefault("Result", "*"));
        result = read == null ? ResultTag.UNKNOWN : read;
        tags.put("Result", result.text());
        StartTags.describe(initial, tags);
    }

    private static String unknown(String name) {
        return name.equals("Date") ? "????.??.??" : name.equals("Result") ? "*" : "?";
    }

    @Override
    public Map<String, String> tags() {
        Map<String, String> ordered = new LinkedHashMap<>();
        for (String name : TagSyntax.ROSTER) {
            ordered.put(name, "");
        }
        ordered.putAll(new TreeMap<>(tags));
        return Collections.unmodifiableMap(table.isEmpty() ? ordered : new MergedTags(ordered, table));
    }

    @Override
    public Optional<String> tag(String name) {
        String key = TagSyntax.canonicalName(Objects.requireNonNull(name, "name"));
        return Optional.ofNullable(tags.containsKey(key) ? tags.get(key) : table.get(key));
    }

    @Override
    public PgnGame setTag(String name, String value) {
        String key = editable(name);
        if (key.equals("Result")) {
            ResultTag read = ResultTag.parse(value);
            return read != null && read.forfeit() ? setResult(read) : setResult(value);
        }
        tags.put(key, Texts.oneLine(value));
        table = table.without(Set.of(key));
        return this;
    }

    @Override
    public PgnGame removeTag(String name) {
        String key = editable(name);
        if (key.equals("Result")) {
            setResult(ResultTag.UNKNOWN);
        } else if (TagSyntax.ROSTER.contains(key)) {
            tags.put(key, unknown(key));
        } else {
            tags.remove(key);
            table = table.without(Set.of(key));
        }
        return this;
    }

    private static String editable(String name) {
        if (name.isEmpty() || !name.chars().allMatch(TagSyntax::isNameCharacter)) {
            throw new IllegalArgumentException(
                    "a tag's name has only letters, digits and underscores, unlike " + Texts.quote(name));
        }
        String key = TagSyntax.canonicalName(name);
        if (TagSyntax.SET_UP.contains(key)) {
            throw new IllegalArgumentException(
                    "the tag " + key + " follows from the first position; begin with PgnGame.from(position)");
        }
        return key;
    }

    @Override
    public String result() {
        return result.result();
    }

    @Override
    public boolean isForfeit() {
        return result.forfeit();
    }

    @Override
    public List<String> notices() {
        return notices;
    }

    void setNotices(List<String> said) {
        notices = List.copyOf(said);
    }

    /** Sets the lines, from {@link OutsideText}, that are written around the game. */
    void setOutsideText(String before, String after) {
        textBefore = before;
        textAfter = after;
    }

    String textBefore() {
        return textBefore;
    }

    String textAfter() {
        return textAfter;
    }

    @Override
    public PgnGame setResult(String result) {
        if (!PgnSymbols.RESULTS.contains(result)) {
            throw new IllegalArgumentException("a result is 1-0, 0-1, 1/2-1/2 or *, not " + Texts.quote(result));
        }
        return setResult(ResultTag.standard(result));
    }

    private PgnGame setResult(ResultTag value) {
        result = value;
        tags.put("Result", Texts.oneLine(value.text()));
        return this;
    }

    @Override
    public MoveNode root() {
        return root;
    }

    @Override
    public PgnNode end() {
        MoveNode end = root;
        for (MoveNode node = root; node != null; node = node.firstChild()) {
            end = node;
        }
        return end;
    }

    @Override
    public List<PgnNode> mainLine() {
        List<PgnNode> nodes = new ArrayList<>();
        for (MoveNode node = root.firstChild(); node != null; node = node.firstChild()) {
            nodes.add(node);
        }
        return Collections.unmodifiableList(nodes);
    }

    @Override
    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (MoveNode node = root.firstChild(); node != null; node = node.firstChild()) {
            moves.add(node.move().orElseThrow());
        }
        return Collections.unmodifiableList(moves);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof GameTree game
                && PgnExport.STANDARD.gameAlone(this).equals(PgnExport.STANDARD.gameAlone(game));
    }

    @Override
    public int hashCode() {
        return PgnExport.STANDARD.gameAlone(this).hashCode();
    }

    @Override
    public String toString() {
        return PgnExport.STANDARD.text(this);
    }
}
