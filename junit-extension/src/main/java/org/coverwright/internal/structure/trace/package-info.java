/** Makes running code report what it compares, and count its steps, for as long as a search needs that. */
@NullMarked
package org.coverwright.internal.structure.trace;

import org.jspecify.annotations.NullMarked;
