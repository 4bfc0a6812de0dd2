package io.github.plyglass.impl.config;

import org.jspecify.annotations.Nullable;

/**
 * The value of an option that names a file. Copies of a searcher share the content, so it must be thread-safe.
 *
 * @param path as the user gave it; empty if there is no file, or if the builder was given the content
 */
public record LoadedFile<C>(String path, @Nullable C content) {}
