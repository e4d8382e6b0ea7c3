/** Reads the annotations of boundary value analysis, equivalence partitioning and error guessing. */
@NullMarked
package org.coverwright.internal.reading.partition;

import org.jspecify.annotations.NullMarked;

