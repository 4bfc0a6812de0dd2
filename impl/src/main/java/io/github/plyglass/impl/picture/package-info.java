/**
 * Draws small search trees as SVG. {@code PictureExport} is the way in: {@code Boxes} chooses what each node says,
 * {@code Layout} places it, and {@code Drawing} writes it. It sees a tree only through the API.
 */
package io.github.plyglass.impl.picture;
