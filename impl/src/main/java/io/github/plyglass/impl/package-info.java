/**
 * The implementation of Plyglass. The API finds it through {@code PlyglassProvider}, which hands out a factory for each
 * package of the API.
 *
 * <p>The packages below stand in layers, which the manual's page on the architecture shows and {@code ArchitectureTest}
 * checks.
 */
package io.github.plyglass.impl;
