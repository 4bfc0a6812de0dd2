package io.github.plyglass.impl.match;

import io.github.plyglass.chess.Color;
import io.github.plyglass.chess.Game;
import io.github.plyglass.impl.time.Micros;
import io.github.plyglass.play.MatchAdjudication;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.play.MatchSprt;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.time.Clock;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** All that decides which games a match has and how they go. A match resumes only on the same terms. */
record MatchSettings(
        MatchPlayer first,
        MatchPlayer second,
        Openings openings,
        MatchAdjudication adjudication,
        Optional<MatchSprt> sprt) {

    static Color colorOfFirst(int gameNumber) {
        return gameNumber % 2 == 1 ? Color.WHITE : Color.BLACK;
    }

    MatchPlayer player(int gameNumber, Color color) {
        return color == colorOfFirst(gameNumber) ? first : second;
    }

    Game opening(int gameNumber) {
        return openings.forPair((gameNumber - 1) / 2);
    }

    /** Returns each setting as a text, under the name by which a change is refused. */
    Map<String, String> describe() {
        Map<String, String> settings = new LinkedHashMap<>();
        describe(first, "the first player's ", settings);
        describe(second, "the second player's ", settings);
        openings.describe(settings);
        settings.put("the adjudication", adjudication.toString());
        sprt.ifPresent(test -> settings.put("the SPRT", test.toString()));
        return settings;
    }

    private static void describe(MatchPlayer player, String whose, Map<String, String> settings) {
        Clock clock = player.clock();
        SearchLimits limits = player.limits();
        settings.put(whose + "name", player.name());
        settings.put(whose + "engine", player.identity());
        player.options().forEach((name, value) -> settings.put(whose + "option " + name, value));
        player.timeManagers()
                .ifPresent(managers ->
                        settings.put(whose + "time manager", managers.get().name()));
        settings.put(whose + "clock", clock.name());
        clock.nodeRate().ifPresent(rate -> settings.put(whose + "node rate", Long.toString(rate)));
        settings.put(whose + "time control", player.control().toString());
        settings.put(whose + "time margin", seconds(player.timeMargin()));
        limits.depth().ifPresent(depth -> settings.put(whose + "depth limit", Integer.toString(depth)));
        limits.nodes().ifPresent(nodes -> settings.put(whose + "node limit", Long.toString(nodes)));
        limits.mate().ifPresent(moves -> settings.put(whose + "mate limit", Integer.toString(moves)));
        limits.moveTime().ifPresent(time -> settings.put(whose + "move time", seconds(time)));
        limits.stopCondition().ifPresent(condition -> settings.put(whose + "stop condition", "set"));
        settings.put(whose + "number of lines", Integer.toString(limits.multiPv()));
        if (!player.control().isUnlimited()) {
            limits = limits.withTimeLeft(player.control().start());
        }
        settings.put(whose + "move overhead", seconds(limits.moveOverhead()));
    }

    /** Spells a time exactly, as {@code 0.25s}. */
    static String seconds(Duration time) {
        return BigDecimal.valueOf(Micros.of(time), 6).stripTrailingZeros().toPlainString() + "s";
    }
}
