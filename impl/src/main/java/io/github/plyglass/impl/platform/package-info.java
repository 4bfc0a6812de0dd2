/**
 * Lets the library run on Android and after a shrinker: {@code Backports} stands in for newer JDK methods, and
 * {@code Resources} finds the built-in files.
 */
package io.github.plyglass.impl.platform;
