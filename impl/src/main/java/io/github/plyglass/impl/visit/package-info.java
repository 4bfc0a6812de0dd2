/**
 * The one model of a visit to a node. {@code VisitTracker} is the recorder that a search calls. It keeps a
 * {@code TrackedVisit} for each open node, and tells a {@code VisitListener}: the tree's writer, zoom, the debugger or
 * the checker.
 */
package io.github.plyglass.impl.visit;
