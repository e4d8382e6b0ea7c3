/** Reads the annotation of random testing. */
@NullMarked
package org.coverwright.internal.technique.random.reader;

import org.jspecify.annotations.NullMarked;
