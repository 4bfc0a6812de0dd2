/**
 * Writes files so that a crash loses nothing. {@code AtomicFile} replaces a file in one step, and {@code ResumableLog}
 * appends the results of a long job.
 */
package io.github.plyglass.impl.io;
