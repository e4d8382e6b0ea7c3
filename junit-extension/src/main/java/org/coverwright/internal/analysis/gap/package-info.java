/** Measures the rows of hand-written parameterized tests, and finds few rows that would cover what they miss. */
@NullMarked
package org.coverwright.internal.analysis.gap;

import org.jspecify.annotations.NullMarked;
