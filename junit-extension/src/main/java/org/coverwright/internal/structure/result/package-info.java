/**
 * Structural coverage as results. Runs are joined as the flags that each case set, and figures are worked out only
 * afterwards, since the two cases that show a condition to be independent may have run in different JVMs.
 */
@NullMarked
package org.coverwright.internal.structure.result;

import org.jspecify.annotations.NullMarked;
