/**
 * What a player sees on the board besides tactics, found by rules and with no search. A {@code Trait} is a lasting fact
 * about a position, such as a passed pawn, and {@code EndingRules} knows the textbook endings. An {@code Idea} is what a
 * move is for, and {@code MoveIdeas} lists them. Whether any of it matters is for the review to decide.
 */
package io.github.plyglass.impl.strategy;
