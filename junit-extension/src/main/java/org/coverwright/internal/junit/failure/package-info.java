/** Adds the case's name and a rerun command to the message of a failing test. */
@NullMarked
package org.coverwright.internal.junit.failure;

import org.jspecify.annotations.NullMarked;
