/**
 * What can be done with any {@link io.github.plyglass.search.Searcher}: the built-in one, your own, or another program.
 *
 * <ul>
 *   <li>{@link io.github.plyglass.play.HostedGame} keeps a game between people or searchers, with its clocks.
 *   <li>{@link io.github.plyglass.play.EngineServer} serves a searcher to a GUI, over UCI or CECP.
 *   <li>{@link io.github.plyglass.play.ExternalEngine} runs a UCI or CECP program as a searcher.
 *   <li>{@link io.github.plyglass.play.Match} plays games between two {@link io.github.plyglass.play.MatchPlayer}s, and
 *       {@link io.github.plyglass.play.MatchStatistics} says what the result is worth.
 *   <li>{@link io.github.plyglass.play.Reviewer} judges a move or a game, and explains its verdicts to a player.
 *   <li>{@link io.github.plyglass.play.Analyser} writes such verdicts into PGN games and files.
 *   <li>{@link io.github.plyglass.play.Reporter} finds what one player's games have in common.
 *   <li>{@link io.github.plyglass.play.SuiteRunner} tests a searcher on EPD positions.
 * </ul>
 *
 * <p>A searcher that you pass in stays yours to close. One that the library gets from your supplier, it closes itself.
 *
 * <p>An interrupt ends the work. A server, and a match with its result so far, then return with the thread's flag set;
 * a review, an analysis or a suite throws {@link java.lang.InterruptedException}.
 */
package io.github.plyglass.play;
