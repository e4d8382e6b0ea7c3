/** Random testing: draws cases from the parameters' domains, soaks, and shrinks a failure to a smallest input. */
@NullMarked
package org.coverwright.internal.technique.random;

import org.jspecify.annotations.NullMarked;
