package io.github.plyglass.impl.review;

import io.github.plyglass.chess.Move;
import io.github.plyglass.format.PgnNode;
import io.github.plyglass.play.Judgement;
import java.util.List;
import java.util.Optional;

/**
 * The verdict on an error, as an analysed game holds it.
 *
 * @param betterLine the first node of the variation that starts with the best move, if the game has one
 * @param words what is wrong with the move, in words that can follow "it"
 * @param reasons each as its role and its kind, such as {@code allowed:fork}, the chief one first
 * @param isUnsigned whether 1.0.0 wrote it, which stored only the words
 */
public record StoredVerdict(
        Judgement judgement,
        Move best,
        Optional<PgnNode> betterLine,
        String words,
        List<String> reasons,
        boolean isUnsigned) {}
