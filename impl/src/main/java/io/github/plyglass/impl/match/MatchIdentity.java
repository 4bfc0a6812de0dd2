package io.github.plyglass.impl.match;

import io.github.plyglass.impl.job.JobIdentity;
import io.github.plyglass.impl.job.SearchIdentity;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.play.MatchSprt;
import io.github.plyglass.search.SearchLimits;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.math.BigDecimal;

/**
 * What a state file stores about its match.
 *
 * @param current the identity in version 2 of the format, with each searcher's options as the searcher reports them
 * @param firstVersion the identity in version 1, with the options as they were given and no engine's version
 */
record MatchIdentity(JobIdentity current, JobIdentity firstVersion) {
    private static final String FIRST = "the first player's ";
    private static final String SECOND = "the second player's ";

    static MatchIdentity of(MatchSettings settings, Searcher first, Searcher second) throws IOException {
        JobIdentity current = withoutOptions(settings);
        SearchIdentity.addSearcher(current, FIRST, first);
        SearchIdentity.addSearcher(current, SECOND, second);

        JobIdentity firstVersion = withoutOptions(settings);
        settings.first().options().forEach((name, value) -> firstVersion.setting(FIRST + "option " + name, value));
        settings.second().options().forEach((name, value) -> firstVersion.setting(SECOND + "option " + name, value));
        return new MatchIdentity(current, firstVersion);
    }

    private static JobIdentity withoutOptions(MatchSettings settings) {
        JobIdentity identity = new JobIdentity();
        addPlayer(identity, FIRST, settings.first());
        addPlayer(identity, SECOND, settings.second());
        settings.openings().addTo(identity);
        identity.setting("the adjudication", settings.adjudication().toString());
        settings.sprt().ifPresent(test -> identity.setting("the SPRT", spelling(test)));
        return identity;
    }

    private static void addPlayer(JobIdentity identity, String whose, MatchPlayer player) {
        identity.setting(whose + "name", player.name())
                .setting(whose + "engine", player.identity())
                .setting(whose + "time control", player.control().toString())
                .setting(whose + "time margin", SearchIdentity.spelling(player.timeMargin()));
        player.timeManagers()
                .ifPresent(managers ->
                        identity.setting(whose + "time manager", managers.get().name()));
        // The default move overhead depends on whether there is a time left.
        SearchLimits limits = player.control().isUnlimited()
                ? player.limits()
                : player.limits().withTimeLeft(player.control().start());
        SearchIdentity.addLimits(identity, whose, limits);
    }

    private static String spelling(MatchSprt test) {
        return "[" + plain(test.elo0()) + ", " + plain(test.elo1()) + "] "
                + (test.isNormalized() ? "normalised" : "logistic") + " Elo, alpha " + plain(test.alpha()) + ", beta "
                + plain(test.beta());
    }

    private static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
