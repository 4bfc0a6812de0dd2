package io.github.plyglass.examples.course;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.chess.Game;
import io.github.plyglass.chess.Position;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Keeps each lesson's picture, its caption and the run of the same search in step. */
class PicturesTest {
    private static final Path PAGES = Path.of("../site/docs/lessons");

    @Test
    void theManualShowsTheTreesThatTheLessonsRecord() throws IOException {
        assertThat(Pictures.all())
                .hasSize(Course.LESSONS.size() + 2)
                .allSatisfy((name, svg) -> assertThat(PAGES.resolve("pictures").resolve(name))
                        .as("redraw with: examples/run --pictures site/docs/lessons/pictures")
                        .usingCharset(StandardCharsets.UTF_8)
                        .hasContent(svg));
    }

    @Test
    void aCaptionQuotesOnlyScoresAndCountsThatItsPictureShows() throws IOException {
        for (Lesson lesson : Course.LESSONS) {
            String caption = caption(lesson);
            List<String> quoted = all("([≤≥αβ] )?[+−]\\d+\\.\\d\\d|\\d[\\d,]* nodes(?![ a-z]* second)", caption);
            assertThat(quoted).as(caption).isNotEmpty();
            assertThat(caption).doesNotContainPattern("-\\d\\.\\d\\d");
            String picture = picture(lesson);
            for (String number : quoted) {
                assertThat(picture).as(lesson.name()).containsPattern("[> ]" + Pattern.quote(number) + "[<,]");
            }
        }
    }

    @Test
    void aCaptionQuotesOnlyMovesThatItsPictureShows() throws IOException {
        for (Lesson lesson : Course.LESSONS) {
            for (String line : all("`[^`]+`", caption(lesson))) {
                assertThat(all("[^<> ]+", picture(lesson))).as(lesson.name()).containsAll(all("[^` ]+", line));
            }
        }
    }

    @Test
    void theRunBelowAPictureHasItsNodesAndItsScore() throws IOException {
        for (Lesson lesson : Course.LESSONS.subList(3, 5)) {
            Matcher run = Pattern.compile("\\$ examples/run \\d+ --fen '(.*)' --depth (\\d)\n")
                    .matcher(page(lesson));
            assertThat(run.find()).isTrue();
            StringWriter printed = new StringWriter();
            Game game = Game.from(Position.fromFen(run.group(1)));
            lesson.demonstration()
                    .show(lesson, new Classroom(game, Integer.parseInt(run.group(2)), 0, new PrintWriter(printed)));

            assertThat(page(lesson)).containsIgnoringNewLines(printed.toString());
            List<String> row =
                    all("\\S+", all(lesson.name() + " .*", printed.toString()).get(0));
            assertThat(picture(lesson))
                    .contains(game.position().fen(), "depth " + row.get(2) + ": " + row.get(1) + " nodes<");
            assertThat(all(">[+−]\\d\\.\\d\\d<", picture(lesson))).first().isEqualTo(">" + row.get(3) + "<");
        }
    }

    private static String page(Lesson lesson) throws IOException {
        return Files.readString(PAGES.resolve(Pictures.name(lesson) + ".md")).replace("\r", "");
    }

    private static String picture(Lesson lesson) throws IOException {
        return Files.readString(PAGES.resolve("pictures").resolve(Pictures.name(lesson) + ".svg"));
    }

    /** Returns the paragraph that follows the picture. */
    private static String caption(Lesson lesson) throws IOException {
        String page = page(lesson);
        return page.substring(page.indexOf(Pictures.name(lesson) + ".svg)"))
                .split("\n\n", -1)[1]
                .replace('\n', ' ');
    }

    private static List<String> all(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(found -> found.group())
                .toList();
    }
}
