/** Finds short walks through a graph that meet every item on its edges. It knows nothing of states or events. */
@NullMarked
package org.coverwright.internal.technique.state.tour;

import org.jspecify.annotations.NullMarked;
