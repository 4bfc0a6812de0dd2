package io.github.plyglass.examples.recipes;

import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.net.URI;

/** Starts a {@link SiteBot}. The arguments are the site's address and a rating; the token is in BOT_TOKEN. */
public final class SiteBotMain {
    private SiteBotMain() {}

    public static void main(String[] arguments) throws IOException {
        String token = System.getenv("BOT_TOKEN");
        if (arguments.length == 0 || !arguments[0].matches("https?://.+") || token == null) {
            throw new IllegalArgumentException(
                    "give the site's address, with https://, and put the token in BOT_TOKEN");
        }
        int rating = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 1500;
        try (Searcher searcher =
                Searcher.builder().rating(rating, System.nanoTime()).build()) {
            new SiteBot(URI.create(arguments[0]), token, searcher).run();
        }
    }
}
