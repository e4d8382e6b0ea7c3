/** What can be told about the build tool from inside a test JVM, and the command that reruns a case. */
@NullMarked
package org.coverwright.internal.junit.build;

import org.jspecify.annotations.NullMarked;
