/** Tallies which items the cases that ran have exercised, and merges such tallies. It knows no technique. */
@NullMarked
package org.coverwright.internal.result;

import org.jspecify.annotations.NullMarked;
