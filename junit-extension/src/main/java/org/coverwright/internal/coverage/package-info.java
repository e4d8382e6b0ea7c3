/** Tallies which items the cases that ran have exercised, and merges such tallies. It knows no technique. */
@NullMarked
package org.coverwright.internal.coverage;

import org.jspecify.annotations.NullMarked;

