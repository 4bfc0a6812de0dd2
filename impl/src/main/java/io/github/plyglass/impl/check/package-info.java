/**
 * Holds a student's algorithm against plain minimax. {@code Checker} looks for a search that differs and shrinks it.
 * {@code Diagnosis} then finds the first wrong visit in its {@code Trace}, and names the likely mistake.
 */
package io.github.plyglass.impl.check;
