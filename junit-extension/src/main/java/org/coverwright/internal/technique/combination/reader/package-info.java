/** Reads the annotations of the combinatorial techniques. */
@NullMarked
package org.coverwright.internal.technique.combination.reader;

import org.jspecify.annotations.NullMarked;
