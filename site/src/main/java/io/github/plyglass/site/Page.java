package io.github.plyglass.site;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a page that reads well in the repository into one that stands alone in the site. */
final class Page {
    private static final Pattern INCLUDE = Pattern.compile("(?m)^<!-- include: (\\S+) -->$");
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?![a-z]+:|#)([^)#\\s]+)");
    private static final Pattern ANCHORED_HEADING = Pattern.compile("(?m)^(###?) (.*)<a id=\"(.*)\"></a>$");
    private static final Pattern JAVA_PREAMBLE = Pattern.compile("(?m)^(package|import) .*\\R");

    private final Path repository;
    private final Path docs;
    private final Path resources;
    private final Path file;

    Page(Path repository, Path resources, Path file) {
        this.repository = repository;
        this.docs = repository.resolve("site/docs");
        this.resources = resources;
        this.file = file;
    }

    String standalone() throws IOException {
        String linked = RELATIVE_LINK
                .matcher(withAnchors(Files.readAllLines(file)))
                .replaceAll(link -> Matcher.quoteReplacement("](" + target(link.group(1))));
        return INCLUDE.matcher(linked).replaceAll(include -> Matcher.quoteReplacement(listing(include.group(1))));
    }

    /** Gives each heading the anchor that GitHub does, so that a link to it works in both places. */
    static String withAnchors(List<String> lines) {
        Map<String, Integer> uses = new HashMap<>();
        StringBuilder text = new StringBuilder();
        boolean inCode = false;
        for (String line : lines) {
            inCode ^= line.strip().startsWith("```");
            text.append(line);
            if (!inCode && line.startsWith("##")) {
                String words = line.substring(line.indexOf(' ') + 1).toLowerCase(Locale.ROOT);
                String anchor = words.replaceAll("[^\\w -]", "").replace(' ', '-');
                int earlier = uses.merge(anchor, 1, Integer::sum) - 1;
                text.append("<a id=\"")
                        .append(earlier == 0 ? anchor : anchor + "-" + earlier)
                        .append("\"></a>");
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** Lists a page's sections before the first of them, each with its subsections. The headings must have anchors. */
    static String withContents(String page) {
        StringBuilder contents = new StringBuilder();
        Matcher heading = ANCHORED_HEADING.matcher(page);
        while (heading.find()) {
            String link = "[" + heading.group(2) + "](#" + heading.group(3) + ")";
            contents.append(heading.group(1).equals("##") ? "\n- **" + link + "**:" : " " + link);
        }
        int first = page.indexOf("\n## ");
        return page.substring(0, first) + contents + "\n" + page.substring(first);
    }

    /** A file elsewhere in the repository is copied into the site, as text that a browser will show. */
    private String target(String link) {
        Path source = file.resolveSibling(link).normalize();
        if (source.startsWith(docs) || !Files.isRegularFile(source)) {
            return link;
        }
        String name = "source/" + repository.relativize(source) + ".txt";
        try {
            Gatherer.copy(source, resources.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.resolveSibling("").relativize(docs.resolve(name)).toString().replace('\\', '/');
    }

    private String listing(String path) {
        try {
            String text = Files.readString(repository.resolve(path));
            boolean isJava = path.endsWith(".java");
            String code = isJava ? JAVA_PREAMBLE.matcher(text).replaceAll("") : text;
            return "```" + (isJava ? "java" : "text") + "\n" + code.strip() + "\n```";
        } catch (IOException e) {
            throw new UncheckedIOException(file + " includes " + path + ", which cannot be read", e);
        }
    }
}
