/**
 * Searches many positions from a file. {@code FileAnalysis} annotates games on several threads, and keeps a
 * {@code Journal} from which it can resume. {@code SuiteJudge} runs test suites.
 */
package io.github.plyglass.impl.analysis;
