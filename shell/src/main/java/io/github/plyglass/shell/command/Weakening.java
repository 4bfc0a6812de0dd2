package io.github.plyglass.shell.command;

import io.github.plyglass.search.Handicap;
import io.github.plyglass.search.Searcher;
import java.util.Optional;

/** The part of a result that says whether a rating or a skill level held the search back. */
public record Weakening(Optional<Handicap> handicap) implements Result {
    @Override
    public void text(Page page) {
        handicap.ifPresent(held -> page.line(
                Style.NOTICE,
                "Weakened to " + held + ", seed " + held.seed() + "; '"
                        + (held.rating().isPresent() ? "rating off" : "skill " + Searcher.FULL_SKILL)
                        + "' restores full strength."));
    }

    @Override
    public void fields(Fields fields) {
        fields.put("handicap", handicap);
        handicap.ifPresent(held ->
                fields.put("rating", held.rating()).put("skill", held.skill()).put("seed", held.seed()));
    }
}
