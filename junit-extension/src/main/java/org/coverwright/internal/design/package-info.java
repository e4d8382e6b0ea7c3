/**
 * The vocabulary that all techniques share: a {@link org.coverwright.internal.design.Design} is a list of cases and the
 * criteria that they are measured by. It depends on nothing else.
 */
@NullMarked
package org.coverwright.internal.design;

import org.jspecify.annotations.NullMarked;
