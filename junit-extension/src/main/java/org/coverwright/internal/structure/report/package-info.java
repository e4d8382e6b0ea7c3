/** Words the structural coverage of a class for the console summary, {@code summary.md} and the page. */
@NullMarked
package org.coverwright.internal.structure.report;

import org.jspecify.annotations.NullMarked;
