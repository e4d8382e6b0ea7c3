/** Reads the annotation of random testing. */
@NullMarked
package org.coverwright.internal.reading.random;

import org.jspecify.annotations.NullMarked;

