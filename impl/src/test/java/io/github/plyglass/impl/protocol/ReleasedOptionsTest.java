package io.github.plyglass.impl.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.play.EngineServer;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * GUIs store an engine's settings, so whatever the last release declared must stay. The fixtures are what it printed. A
 * range may widen and a list of choices may grow, but a name, a type or a default may not change.
 */
class ReleasedOptionsTest {
    private static final Pattern FEATURE = Pattern.compile("\\w+=(\"[^\"]*\"|\\S+)");
    private static final Pattern RANGE =
            Pattern.compile("(.* (?:type spin default|-spin) \\S+)(?: min)? (\\S+)(?: max)? (\\S+)");
    private static final Pattern LIST = Pattern.compile("(.*? var |.* -combo |variants=)(.*)");

    @Test
    void uciOptionsOnlyGrow() throws IOException {
        assertKept(fixture("released-uci.txt"), greeting("uciok", "uci"));
    }

    @Test
    void cecpFeaturesOnlyGrow() throws IOException {
        assertKept(
                features(fixture("released-cecp.txt")), features(greeting("feature done=1", "xboard", "protover 2")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            option name A type spin default 2 min 1 max 8 | option name A type spin default 2 min 0 max 9 | true
            option name A type spin default 2 min 1 max 8 | option name A type spin default 2 min 1 max 7 | false
            option name A type spin default 2 min 1 max 8 | option name A type spin default 3 min 1 max 8 | false
            option=A -spin 2 1 8                          | option=A -spin 2 2 8                          | false
            option=A -combo *b /// c                      | option=A -combo d /// *b /// c                | true
            option=A -combo *b /// c                      | option=A -combo b /// *c                      | false
            option name A type combo default b var b var c | option name A type combo default b var b     | false
            variants=normal                               | variants=normal,atomic                        | true
            ping=1                                        | ping=0                                        | false
            """)
    void tellsGrowthFromABreak(String released, String now, boolean kept) {
        assertThat(covers(now, released)).isEqualTo(kept);
    }

    private static void assertKept(List<String> released, List<String> now) {
        assertThat(released)
                .isNotEmpty()
                .allSatisfy(old -> assertThat(now).as(old).anyMatch(declaration -> covers(declaration, old)));
    }

    private static boolean covers(String now, String released) {
        Matcher is = RANGE.matcher(now);
        Matcher was = RANGE.matcher(released);
        if (is.matches() && was.matches()) {
            return is.group(1).equals(was.group(1))
                    && Long.parseLong(is.group(2)) <= Long.parseLong(was.group(2))
                    && Long.parseLong(is.group(3)) >= Long.parseLong(was.group(3));
        }
        is = LIST.matcher(now);
        was = LIST.matcher(released);
        if (is.matches() && was.matches()) {
            return is.group(1).equals(was.group(1)) && choices(is.group(2)).containsAll(choices(was.group(2)));
        }
        return now.equals(released);
    }

    private static List<String> choices(String list) {
        return List.of(list.split(" var | /// |,", -1));
    }

    private static List<String> features(List<String> lines) {
        List<String> features = new ArrayList<>();
        for (String line : lines) {
            FEATURE.matcher(line)
                    .results()
                    .forEach(pair -> features.add(pair.group().replace("\"", "")));
        }
        return features;
    }

    private static List<String> greeting(String lastLine, String... commands) throws IOException {
        try (Gui gui =
                new Gui(EngineServer::of, Gui.withoutWarmUp(Searcher.builder().build()))) {
            return gui.send(commands).until(lastLine);
        }
    }

    private static List<String> fixture(String name) throws IOException {
        try (InputStream file = ReleasedOptionsTest.class.getResourceAsStream(name)) {
            return new String(file.readAllBytes(), UTF_8).lines().toList();
        }
    }
}
