/** Measures cases by techniques that did not choose them, and finds the few rows that would close the gap. */
@NullMarked
package org.coverwright.internal.analysis.gap;

import org.jspecify.annotations.NullMarked;
