/** The structural part of the console summary, {@code coverage.json} and the page. */
@NullMarked
package org.coverwright.internal.report.structure;

import org.jspecify.annotations.NullMarked;

