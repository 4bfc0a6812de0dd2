package io.github.plyglass.shell.command;

import io.github.plyglass.search.SearchOption;
import io.github.plyglass.search.Searcher;
import org.jspecify.annotations.Nullable;

/** The session's searcher, which is made when it is first needed, and copies of it. */
public final class Searchers {
    private final Searches searches;
    private volatile @Nullable Searcher searcher;
    private volatile boolean usesBuiltIn = true;

    Searchers(Searches searches) {
        this.searches = searches;
    }

    synchronized Searcher current() {
        if (searcher == null) {
            searcher = Searcher.builder().build();
        }
        return searcher;
    }

    /** Tells whether nothing has needed the searcher yet, so that it is the built-in one with its defaults. */
    public boolean isUnused() {
        return searcher == null;
    }

    /**
     * Returns a builder of the built-in search for analysis. It has what the user has set, except that it runs on one
     * thread, at full skill and with no book. While another engine is in use, it has the defaults.
     */
    public Searcher.Builder builtInAnalyst() {
        return (usesBuiltIn ? current().toBuilder() : Searcher.builder())
                .threads(1)
                .skill(Searcher.FULL_SKILL, 0)
                .option("Book File", "")
                .option("Book Seed", "0");
    }

    /** Returns a builder of copies of the searcher, whichever it is, with nothing held back. */
    public Searcher.Builder fullStrengthCopies() {
        Searcher.Builder builder = current().toBuilder();
        for (SearchOption option : current().options()) {
            SearchOption full = option.atFullStrength();
            if (!full.equals(option)) {
                builder.option(option.name(), full.value());
            }
        }
        return builder;
    }

    /** Closes the searcher and goes back to the built-in search, with its default settings. */
    public void useBuiltIn() {
        useBuiltIn(Searcher.builder().build());
    }

    /** Closes the searcher and takes another, which is the built-in search. */
    public void useBuiltIn(Searcher builtIn) {
        use(builtIn);
        usesBuiltIn = true;
    }

    public boolean usesBuiltIn() {
        return usesBuiltIn;
    }

    /** Closes the searcher and takes another, such as an external engine. */
    public void use(Searcher replacement) {
        searches.requireIdle();
        close();
        searcher = replacement;
        usesBuiltIn = false;
    }

    void close() {
        if (searcher != null) {
            searcher.close();
        }
    }
}
