package io.github.plyglass.impl.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import io.github.plyglass.eval.Evaluator;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The library inside programs that are packaged in other ways. */
class PlatformTest {
    private static final Path RESOURCES = Path.of("src/main/resources");

    @ParameterizedTest
    @CsvSource({
        "eval.Evaluator, neural, neural/plyglass.net",
        "eval.Evaluator, classical, classical/weights.txt",
        "format.OpeningNames, builtIn, format/openings.tsv"
    })
    void aMissingResourceIsNamedEveryTime(String type, String factory, String resource) throws IOException {
        URL[] library = Stream.of(Evaluator.class, Resources.class)
                .map(each -> each.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (URLClassLoader stripped = new URLClassLoader(library, ClassLoader.getPlatformClassLoader()) {
            @Override
            public URL findResource(String name) {
                return name.endsWith(resource) ? null : super.findResource(name);
            }
        }) {
            for (int attempt = 0; attempt < 2; attempt++) {
                assertThatThrownBy(() -> stripped.loadClass("io.github.plyglass." + type)
                                .getMethod(factory)
                                .invoke(null))
                        .cause()
                        .isInstanceOf(IllegalStateException.class)
                        .hasMessageContainingAll("cannot find its resource", resource);
            }
        }
    }

    @Test
    void aNativeImageGetsEveryResource() throws IOException {
        Path config = RESOURCES.resolve("META-INF/native-image/io.github.plyglass/plyglass-impl/resource-config.json");
        List<String> patterns = new ArrayList<>();
        for (JsonElement include : JsonParser.parseString(Files.readString(config))
                .getAsJsonObject()
                .getAsJsonObject("resources")
                .getAsJsonArray("includes")) {
            patterns.add(include.getAsJsonObject().get("pattern").getAsString());
        }
        try (Stream<Path> files = Files.walk(RESOURCES)) {
            assertThat(files.filter(Files::isRegularFile)
                            .map(file -> RESOURCES.relativize(file).toString().replace('\\', '/'))
                            .filter(name -> !name.matches("META-INF/(proguard|native-image)/.*")))
                    .isNotEmpty()
                    .allMatch(name -> patterns.stream().anyMatch(name::matches));
        }
        assertThat(patterns).noneMatch("io/github/plyglass/impl/PlyglassProvider.class"::matches);
    }

    @Test
    void aNativeImageGetsEveryCharset() throws IOException {
        Properties settings = new Properties();
        try (InputStream in = Files.newInputStream(
                RESOURCES.resolve("META-INF/native-image/io.github.plyglass/plyglass-impl/native-image.properties"))) {
            settings.load(in);
        }
        assertThat(settings.getProperty("Args")).contains("-H:+AddAllCharsets");
    }

    @Test
    void readingAStreamGivesWhatTheJdkGives() throws IOException {
        byte[] content = new byte[20_000];
        new Random(1).nextBytes(content);
        for (int count : new int[] {0, 1, 8_192, 8_193, 19_999, 20_000, 20_001, Integer.MAX_VALUE}) {
            InputStream trickle = new ByteArrayInputStream(content) {
                @Override
                public synchronized int read(byte[] bytes, int from, int length) {
                    return super.read(bytes, from, Math.min(length, 1_000));
                }
            };
            assertThat(Backports.readNBytes(trickle, count))
                    .isEqualTo(new ByteArrayInputStream(content).readNBytes(count));
        }
    }
}
