/** Events that carry data: their types, the data that planning tries, and what a step with data can cover. */
@NullMarked
package org.coverwright.internal.technique.state.event;

import org.jspecify.annotations.NullMarked;
