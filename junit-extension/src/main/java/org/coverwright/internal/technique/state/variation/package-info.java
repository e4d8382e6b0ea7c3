/** Walks beyond the planned ones: random walks, shortened failures, and walks under each value of other parameters. */
@NullMarked
package org.coverwright.internal.technique.state.variation;

import org.jspecify.annotations.NullMarked;
