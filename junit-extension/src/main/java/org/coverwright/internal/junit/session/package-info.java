/** Holds the state that lasts for a launcher session, and writes the reports when the session ends. */
@NullMarked
package org.coverwright.internal.junit.session;

import org.jspecify.annotations.NullMarked;
