/** The listeners and filters through which a launcher session is followed and reported. */
@NullMarked
package org.coverwright.internal.junit.launcher;

import org.jspecify.annotations.NullMarked;
