/**
 * The neural evaluation: a network with one hidden layer, which is updated move by move.
 *
 * <h2>How a position is scored</h2>
 *
 * <ol>
 *   <li>Each side looks from its own end of the board, mirrored so that its king is on files e to h. A man is the input
 *       {@code 128 * type + 64 * isEnemy + square}, with types from pawn 0 to king 5, and squares from a1 0 to h8 63.
 *   <li>The king's square, seen in that way, gives the side's zone. An input's weights are its row plus the zone's changes.
 *   <li>For each side, a neuron's sum is its bias plus its weights for those inputs. A move changes two to four inputs, so
 *       the sums are updated from the position before, and only when a position is evaluated.
 *   <li>A sum is cut to the range 0 to 255. With {@code c} for that, the activation is {@code (c * c + 128) / 256}.
 *   <li>The bucket {@code (men - 1) * buckets / 32} chooses the output's bias and weights. The score for the side to move
 *       is the weighted sum of the activations, plus the bias, times {@code scale / 2^20}, rounded.
 * </ol>
 *
 * <h2>The file</h2>
 *
 * <p>All numbers are little-endian. The ranges make sure that no sum overflows, and a file outside them is refused.
 *
 * <ol>
 *   <li>The 8 bytes {@code PLYGLNET}.
 *   <li>Five int32: the version (1 or 2), the inputs (768), the width (a multiple of 128, up to 4,096), the buckets (1 to 32)
 *       and the scale.
 *   <li>In version 2, a byte from 0 to 31 for each of the squares e1 to h1, e2 to h2 and so on: its zone. There are at
 *       least two zones. Version 1 has a single zone, without changes.
 *   <li>The output's bias for each bucket, as an int32 from -2^29 to 2^29.
 *   <li>A row of the neurons' biases, and then a row of weights for each input. A row has an int16 for each neuron, here
 *       from -500 to 500.
 *   <li>For each bucket, a row of output weights for the side to move and one for the other side, from -127 to 127.
 *   <li>In version 2, for each zone and input, a row of changes as int8. A changed weight is also from -500 to 500.
 *   <li>The CRC-32 of all before it, as an int32.
 * </ol>
 */
package io.github.plyglass.impl.neural;
