/**
 * Writes results for people and tools: the console summary, {@code coverage.json}, {@code index.html} and {@code
 * summary.md}. Also keeps the report folder that a run's JVMs share, and merges the folders of shards.
 */
@NullMarked
package org.coverwright.internal.report;

import org.jspecify.annotations.NullMarked;
