/**
 * Stands around the call of a test's body. Jupiter's interceptor does that, unless another framework's interceptor calls
 * the method itself, as Quarkus's does. Then a hook at the start of the method takes its place.
 */
@NullMarked
package org.coverwright.internal.junit.body;

import org.jspecify.annotations.NullMarked;
