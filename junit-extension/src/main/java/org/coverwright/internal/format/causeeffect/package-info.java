/** Reads a cause-effect graph from text with one definition or constraint a line. */
@NullMarked
package org.coverwright.internal.format.causeeffect;

import org.jspecify.annotations.NullMarked;

