/**
 * Drives an external engine over UCI or CECP. {@code EngineClient} is a backend of the driver, so the engine becomes a
 * searcher like any other. {@code RemoteSearch} is one search by it.
 */
package io.github.plyglass.impl.protocol.client;
