/**
 * Reasons about a diagram's data with terms instead of values: finds the steps that lead to a goal, however wide the
 * ranges are, or proves that none do.
 */
@NullMarked
package org.coverwright.internal.technique.state.symbolic;

import org.jspecify.annotations.NullMarked;
