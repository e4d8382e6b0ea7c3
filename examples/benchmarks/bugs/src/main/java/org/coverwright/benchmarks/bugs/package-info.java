/** Counts the bugs of current libraries that Coverwright's values find, and that jqwik's do, under the same checks. */
@NullMarked
package org.coverwright.benchmarks.bugs;

import org.jspecify.annotations.NullMarked;
