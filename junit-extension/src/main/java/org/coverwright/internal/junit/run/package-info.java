/** Runs designs under JUnit Jupiter, and reports at the end of a launcher session. It knows no technique. */
@NullMarked
package org.coverwright.internal.junit.run;

import org.jspecify.annotations.NullMarked;
