/**
 * Plays as a person of a given rating would. Start with {@link io.github.plyglass.impl.rating.RatedPlayer}.
 *
 * <ol>
 *   <li>Intuition. A small network gives each move a probability from what a person notices: captures and recaptures,
 *       checks, threats, pieces left hanging, development, and the last two moves.
 *   <li>Calculation. A small search looks at the ten likeliest moves at most, and at any other that proves better than
 *       all of them. It gets 2,500 nodes at 800, and twice as many with each 550 points. A second network corrects the
 *       probabilities by how much each move loses, and by how deep the search must look to see that.
 *   <li>Care. A last weight on the loss makes the errors about as large as those of people at that rating. A side that
 *       is winning grows more exact the longer it goes without a capture or a pawn move, so it finishes the game.
 *   <li>The seed draws the move.
 * </ol>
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
