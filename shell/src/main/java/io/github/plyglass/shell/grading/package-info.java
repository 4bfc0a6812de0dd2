/**
 * Holds a student's recorded search against the idea of a lesson. {@code Audit} goes through the tree step by step, as
 * the debugger would, and each {@code Rule} says where the search does what the lesson's solution would not do.
 *
 * <p>Right versions differ in their trees, by the order of equal moves or the size of a table. So the rules judge each
 * visit by what the student's own search knew at the time.
 */
package io.github.plyglass.shell.grading;
