/**
 * What both evaluations know for certain about endings against a lone king. Start with {@code LoneKing}.
 */
package io.github.plyglass.impl.endings;
