/** The structural part of the console summary, {@code coverage.json} and the page. */
@NullMarked
package org.coverwright.internal.structure.report;

import org.jspecify.annotations.NullMarked;
