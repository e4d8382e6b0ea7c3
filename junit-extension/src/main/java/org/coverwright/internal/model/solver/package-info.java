/** Finds values that satisfy a condition, or proves that there are none, without listing the ranges. */
@NullMarked
package org.coverwright.internal.model.solver;

import org.jspecify.annotations.NullMarked;
