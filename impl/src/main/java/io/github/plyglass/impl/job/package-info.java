/**
 * Decides whether a long job may resume. A {@code JobIdentity} lists all that its results depend on, and is stored with
 * them.
 */
package io.github.plyglass.impl.job;
