/**
 * The vocabulary that all techniques share: a {@link org.coverwright.internal.design.Design} is a list of cases and the
 * criteria that measure them. It knows no technique and no JUnit.
 */
@NullMarked
package org.coverwright.internal.design;

import org.jspecify.annotations.NullMarked;
