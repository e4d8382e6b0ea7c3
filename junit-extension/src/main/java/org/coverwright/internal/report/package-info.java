/** Writes results for people and for tools: the console summary, {@code coverage.json} and {@code index.html}. */
@NullMarked
package org.coverwright.internal.report;

import org.jspecify.annotations.NullMarked;
