/** Reads the texts of a classification tree: its indented outline, its dependency rules and its combination rule. */
@NullMarked
package org.coverwright.internal.technique.tree.format;

import org.jspecify.annotations.NullMarked;
