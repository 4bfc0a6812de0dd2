package io.github.plyglass.impl.analysis;

import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import io.github.plyglass.impl.io.Fingerprint;
import io.github.plyglass.impl.job.JobIdentity;
import io.github.plyglass.impl.job.SearchIdentity;
import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The analysis of one file: how many games it has, and all that shapes its output. */
record AnalysisJob(
        Path input,
        long games,
        JobIdentity identity,
        AnalysisSettings settings,
        String searcherName,
        List<SearchOption> searcherOptions) {

    /** Raise this when the same searches would give other annotations. Work begun before then resumes with a notice. */
    private static final String ANNOTATOR_VERSION = "2";

    /** Reads through the input, and describes the job that these settings and this kind of searcher make of it. */
    static AnalysisJob survey(Path input, AnalysisSettings settings, Searcher searcher)
            throws IOException, InterruptedException {
        Fingerprint content = new Fingerprint();
        long games = addGames(input, List.of(content));
        JobIdentity identity = new JobIdentity()
                .setting("the input", games + " games with the checksum " + content.brief())
                .setting("the searcher", searcher.name())
                .setting("the line length", settings.lineLength())
                .version("the annotator", ANNOTATOR_VERSION);
        SearchIdentity.addSearcher(identity, "the ", searcher);
        SearchIdentity.addLimits(identity, "the ", settings.limits());
        settings.limits()
                .timeLeft()
                .ifPresent(left -> identity.setting("the time left", SearchIdentity.spelling(left.remaining()))
                        .setting("the increment", SearchIdentity.spelling(left.increment()))
                        .setting("the delay", SearchIdentity.spelling(left.delay()))
                        .setting("the number of moves to go", left.movesToGo().orElse(0)));
        return new AnalysisJob(input, games, identity, settings, searcher.name(), searcher.options());
    }

    /** Adds the text of each game to some fingerprints, and returns the number of games. */
    static long addGames(Path input, List<Fingerprint> fingerprints) throws IOException, InterruptedException {
        long games = 0;
        try (PgnReader reader = PgnReader.open(input)) {
            for (Optional<PgnEntry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
                String text = entry.get().text() + '\0';
                fingerprints.forEach(fingerprint -> fingerprint.add(text));
                games++;
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
            }
        }
        return games;
    }
}
