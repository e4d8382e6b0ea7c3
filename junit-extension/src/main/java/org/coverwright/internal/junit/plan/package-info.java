/** Turns an annotated method or class into a {@link MethodPlan}, and a planned case into arguments and a verdict. */
@NullMarked
package org.coverwright.internal.junit.plan;

import org.jspecify.annotations.NullMarked;
