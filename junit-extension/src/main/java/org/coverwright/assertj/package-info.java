/** AssertJ assertions for designs and coverage. Only this package needs AssertJ on the class path. */
@NullMarked
package org.coverwright.assertj;

import org.jspecify.annotations.NullMarked;
