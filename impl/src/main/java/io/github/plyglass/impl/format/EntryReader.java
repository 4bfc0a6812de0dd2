package io.github.plyglass.impl.format;

import io.github.plyglass.format.PgnEntry;
import io.github.plyglass.format.PgnReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The iterator and the stream of a reader, both made from {@link #next()}. */
public abstract class EntryReader implements PgnReader {
    @Override
    public final Iterator<PgnEntry> iterator() {
        return new Iterator<>() {
            private @Nullable PgnEntry ahead;

            @Override
            public boolean hasNext() {
                try {
                    ahead = ahead == null ? EntryReader.this.next().orElse(null) : ahead;
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                return ahead != null;
            }

            @Override
            public PgnEntry next() {
                Optional<PgnEntry> entry = Optional.ofNullable(hasNext() ? ahead : null);
                ahead = null;
                return entry.orElseThrow(() -> new NoSuchElementException("there is no further game"));
            }
        };
    }

    @Override
    public final Stream<PgnEntry> stream() {
        int traits = Spliterator.ORDERED | Spliterator.NONNULL;
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(iterator(), traits), false)
                .onClose(() -> {
                    try {
                        close();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
    }
}
