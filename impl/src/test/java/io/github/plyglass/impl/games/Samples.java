package io.github.plyglass.impl.games;

import io.github.plyglass.format.FormatException;
import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.games.CollectionListener;
import io.github.plyglass.games.GameCollection;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

final class Samples {
    private Samples() {}

    static GameCollection games(String... texts) {
        byte[] bytes = String.join("\n\n", texts).getBytes(StandardCharsets.UTF_8);
        return GameCollection.from(() -> new ByteArrayInputStream(bytes), "games");
    }

    static List<Integer> numbers(GameCollection games) throws IOException {
        return games.list(Integer.MAX_VALUE).games().stream()
                .map(PgnEntry::number)
                .map(Long::intValue)
                .toList();
    }

    /** Notes all but progress. */
    static final class Heard implements CollectionListener {
        final List<String> faults = new ArrayList<>();
        final List<String> notices = new ArrayList<>();

        @Override
        public void onBadGame(FormatException error) {
            faults.add(error.getMessage());
        }

        @Override
        public void onNotice(String notice) {
            notices.add(notice);
        }
    }
}
