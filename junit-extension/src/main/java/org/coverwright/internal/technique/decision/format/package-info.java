/** Reads decision tables from text with bars, Markdown, CSV and TSV, with their rules as rows or as columns. */
@NullMarked
package org.coverwright.internal.technique.decision.format;

import org.jspecify.annotations.NullMarked;
