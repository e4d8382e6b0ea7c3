/** Reads a decision table from DMN's XML, as far as its cells are FEEL's simple unary tests and literals. */
@NullMarked
package org.coverwright.internal.format.dmn;

import org.jspecify.annotations.NullMarked;

