/** Measures structural coverage during a launcher session, and attributes it to tests and to annotations. */
@NullMarked
package org.coverwright.internal.junit.structure;

import org.jspecify.annotations.NullMarked;
