/** Reads the annotations of the combinatorial techniques. */
@NullMarked
package org.coverwright.internal.reading.combination;

import org.jspecify.annotations.NullMarked;

