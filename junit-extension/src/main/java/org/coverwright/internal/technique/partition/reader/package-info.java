/** Reads the annotations of boundary value analysis, equivalence partitioning and error guessing. */
@NullMarked
package org.coverwright.internal.technique.partition.reader;

import org.jspecify.annotations.NullMarked;
