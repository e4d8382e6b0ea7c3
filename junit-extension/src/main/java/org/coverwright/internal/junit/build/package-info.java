/** Finds out, from inside a test JVM, which build tool started it and which other JVMs belong to the same run. */
@NullMarked
package org.coverwright.internal.junit.build;

import org.jspecify.annotations.NullMarked;
