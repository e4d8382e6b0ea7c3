/**
 * Intercepts the call of a test method. A Jupiter interceptor normally does so. If another framework's interceptor
 * calls the method itself, as Quarkus's does, a hook woven into the start of the method is used instead.
 */
@NullMarked
package org.coverwright.internal.junit.body;

import org.jspecify.annotations.NullMarked;
