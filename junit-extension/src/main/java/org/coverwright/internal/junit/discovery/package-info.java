/** Finds out what a discovery request selects, and fails the selected methods that Jupiter would silently ignore. */
@NullMarked
package org.coverwright.internal.junit.discovery;

import org.jspecify.annotations.NullMarked;
