package io.github.plyglass.shell.grading;

import io.github.plyglass.tree.TreeNode;

/** A part of a lesson's idea. An instance follows one search, and tells the {@link Visit} what it finds. */
public interface Rule {
    /** The search is about to enter a child of the visit. */
    default void beforeMove(Visit visit, TreeNode next) {}

    /** The search is about to return a score from the visit. */
    default void beforeReturn(Visit visit) {}
}
