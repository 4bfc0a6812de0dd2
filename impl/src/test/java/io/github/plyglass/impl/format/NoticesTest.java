package io.github.plyglass.impl.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.plyglass.format.PgnConverter;
import io.github.plyglass.play.Analyser;
import io.github.plyglass.play.AnalysisListener;
import io.github.plyglass.play.Match;
import io.github.plyglass.play.MatchAdjudication;
import io.github.plyglass.play.MatchListener;
import io.github.plyglass.play.MatchPlayer;
import io.github.plyglass.search.SearchLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No job mends a file in silence. */
class NoticesTest implements AnalysisListener, MatchListener {
    private final List<String> notices = new ArrayList<>();

    @Override
    public void onNotice(String notice) {
        notices.add(notice);
    }

    @Test
    void everyJobTellsOfDroppedRights(@TempDir Path folder) throws IOException, InterruptedException {
        String fen = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w KQkq -";
        Path pgn = Files.writeString(folder.resolve("stale.pgn"), "[FEN \"" + fen + "\"] 1. h3 h6 *");
        Path epd = Files.writeString(folder.resolve("stale.epd"), fen);
        PgnConverter.toEpd().convert(pgn, folder.resolve("out.epd"), error -> {}, notices::add);
        Analyser.of(SearchLimits.depth(1)).withWorkers(1).analyse(pgn, folder.resolve("out.pgn"), this);
        MatchPlayer player = MatchPlayer.builtIn("a").withLimits(SearchLimits.depth(1));
        for (Path openings : List.of(pgn, epd)) {
            Match.builder(player, player.withName("b"))
                    .games(2)
                    .openings(openings)
                    .adjudication(MatchAdjudication.none().withMaxMoves(3))
                    .build()
                    .run(this);
        }
        assertThat(notices).hasSize(4).allMatch(notice -> notice.matches(".*stale.*line 1.*rights KQkq.*"));
    }
}
