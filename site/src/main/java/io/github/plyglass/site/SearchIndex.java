package io.github.plyglass.site;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Lists what the search box can find in the built site: each section of the manual, and each type of the API. */
public final class SearchIndex {
    record Entry(String url, String page, String title, String text) {}

    private SearchIndex() {}

    /** Takes the site's folder. The index is a script, because a page that is opened from a file cannot fetch JSON. */
    public static void main(String[] args) throws IOException {
        Path site = Path.of(args[0]);
        Files.writeString(
                site.resolve("search-index.js"), "const searchEntries = " + new Gson().toJson(entriesOf(site)) + ";\n");
    }

    static List<Entry> entriesOf(Path site) throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (Path file : Gatherer.filesUnder(site)) {
            String url = site.relativize(file).toString().replace('\\', '/');
            if (url.endsWith(".html")) {
                Document page = Jsoup.parse(file);
                entries.addAll(url.startsWith("apidocs/") ? apiType(url, page) : sections(url, page));
            }
        }
        return entries;
    }

    /** The site plugin wraps each heading and its text in a section, and nests the sections. */
    private static List<Entry> sections(String url, Document page) {
        String pageTitle = page.select("main h1").text();
        List<Entry> entries = new ArrayList<>();
        for (Element heading : page.select("main h1, main h2, main h3")) {
            Element anchor = heading.selectFirst("a[id]");
            String text = heading.nextElementSiblings().not("section").text();
            entries.add(new Entry(anchor == null ? url : url + "#" + anchor.id(), pageTitle, heading.text(), text));
        }
        return entries;
    }

    private static List<Entry> apiType(String url, Document page) {
        if (!page.body().hasClass("class-declaration-page")) {
            return List.of();
        }
        String name = url.substring(url.lastIndexOf('/') + 1, url.lastIndexOf('.'));
        String description = page.select(".class-description .block").text();
        List<String> members =
                page.select(".detail > h3").eachText().stream().distinct().toList();
        return List.of(new Entry(url, "Javadoc", name, description + " " + String.join(", ", members)));
    }
}
