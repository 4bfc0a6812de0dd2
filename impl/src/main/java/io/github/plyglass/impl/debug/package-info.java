/**
 * Steps through a search, and runs one again. {@code InspectableSearcher} adds both to the driver.
 *
 * <p>{@code SearchDebugger} goes forwards by letting the search's thread run until a {@code SearchStep} meets a goal.
 * It goes back, as zoom does, by replaying a {@code RepeatableSearch} from its saved state.
 */
package io.github.plyglass.impl.debug;
