/** The listeners that open a reporting session, pass it the launcher's events, and close it. */
@NullMarked
package org.coverwright.internal.junit.launcher;

import org.jspecify.annotations.NullMarked;
