package io.github.plyglass.site;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.site.SearchIndex.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchIndexTest {
    @Test
    void eachSectionHasItsOwnTextAndAnchor(@TempDir Path site) throws IOException {
        Files.writeString(site.resolve("time.html"), """
                <nav><h2>Menu</h2></nav>
                <main><section><h1>Time</h1><p>First.</p>
                <section><h2>Clocks<a id="clocks"></a></h2><p>A &lt;b&gt;</p><pre>go</pre></section></section></main>
                """);

        assertThat(SearchIndex.entriesOf(site))
                .containsExactly(
                        new Entry("time.html", "Time", "Time", "First."),
                        new Entry("time.html#clocks", "Time", "Clocks", "A <b> go"));
    }

    @Test
    void ofTheJavadocOnlyTypesAreListed(@TempDir Path site) throws IOException {
        Path javadoc = Files.createDirectory(site.resolve("apidocs"));
        Files.writeString(javadoc.resolve("help-doc.html"), "<main><h1>Help</h1></main>");
        Files.writeString(javadoc.resolve("Searcher.Builder.html"), """
                <body class="class-declaration-page">
                <section class="class-description"><div class="block">Builds.</div></section>
                <section class="detail"><h3>option</h3></section><section class="detail"><h3>option</h3></section>
                """);

        assertThat(SearchIndex.entriesOf(site))
                .containsExactly(
                        new Entry("apidocs/Searcher.Builder.html", "Javadoc", "Searcher.Builder", "Builds. option"));
    }
}
