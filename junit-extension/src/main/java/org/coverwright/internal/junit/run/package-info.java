/** The Jupiter extensions that the annotations register, and the invocations that they run. It knows no technique. */
@NullMarked
package org.coverwright.internal.junit.run;

import org.jspecify.annotations.NullMarked;
