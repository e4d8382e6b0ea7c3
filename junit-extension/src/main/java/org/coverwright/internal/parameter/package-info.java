/**
 * A test's parameters as trees of {@link org.coverwright.internal.parameter.ValueSlot}s, the rules between them, and
 * the way from values back to arguments.
 */
@NullMarked
package org.coverwright.internal.parameter;

import org.jspecify.annotations.NullMarked;
