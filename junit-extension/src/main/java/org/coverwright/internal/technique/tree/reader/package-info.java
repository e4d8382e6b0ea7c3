/** Makes a method's classification tree, from an outline or from its parameters' types, and gives its classes values. */
@NullMarked
package org.coverwright.internal.technique.tree.reader;

import org.jspecify.annotations.NullMarked;
