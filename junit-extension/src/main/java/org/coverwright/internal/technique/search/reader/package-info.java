/** Reads the annotation that asks for cases from the code. */
@NullMarked
package org.coverwright.internal.technique.search.reader;

import org.jspecify.annotations.NullMarked;
