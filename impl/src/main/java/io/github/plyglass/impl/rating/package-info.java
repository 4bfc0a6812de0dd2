/**
 * Plays as a person of a given rating would. Start with {@link io.github.plyglass.impl.rating.RatedPlayer}.
 *
 * <p>It has a small search of its own and uses the classical evaluation, so that a better main search or network changes
 * neither its strength nor its games. After any change here, or to the classical weights, fit the model again with the
 * lab's {@code rating-fit}.
 *
 * <p>The resource {@code ratings.bin} is big-endian. It has the eight letters {@code PLYGLRAT}, the version (1) as an
 * int, the intuition network, the calculation network, and the setting of the care at each anchor rating as an int in thousandths. A
 * network is its number of features and its width as ints, and then shorts: a row for each feature, and the output weights.
 */
package io.github.plyglass.impl.rating;
