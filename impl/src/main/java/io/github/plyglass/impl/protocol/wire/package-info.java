/**
 * What both ends of UCI and CECP share: reading bounded lines ({@code LineReader}), and cutting them into
 * {@code Words}.
 */
package io.github.plyglass.impl.protocol.wire;
