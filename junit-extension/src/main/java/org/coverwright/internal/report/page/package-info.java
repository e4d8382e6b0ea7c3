/** The data that the page's script draws. */
@NullMarked
package org.coverwright.internal.report.page;

import org.jspecify.annotations.NullMarked;
