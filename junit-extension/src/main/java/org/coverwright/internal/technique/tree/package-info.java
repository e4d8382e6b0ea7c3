/** The classification tree method: a tree of classifications and classes, rules between classes, and their combination. */
@NullMarked
package org.coverwright.internal.technique.tree;

import org.jspecify.annotations.NullMarked;
