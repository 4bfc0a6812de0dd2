/**
 * A searcher's settings. {@code Options} declares each one once, and the builder, the shell, the protocols and matches
 * all get it from there. A {@code Configuration} is an immutable set of their values.
 */
package io.github.plyglass.impl.config;
