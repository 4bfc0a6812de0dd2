/**
 * Serves any searcher to a GUI. {@code UciDialogue} and {@code CecpDialogue} turn its commands into calls of the API,
 * and hold no chess or timing logic.
 */
package io.github.plyglass.impl.protocol.server;
