/**
 * Puts searchers together. {@code SearcherBuilder} wraps a backend in a driver. {@code BuiltInBackend} passes each
 * search to the alpha-beta engine or to the rated player, and {@code WarmUp} gets the JVM to compile them.
 */
package io.github.plyglass.impl.searcher;
