/** Turns results into the overview entries of {@code index.html}, and the JSON that the page's scripts draw. */
@NullMarked
package org.coverwright.internal.report.page;

import org.jspecify.annotations.NullMarked;
