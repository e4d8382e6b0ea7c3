/** Reads decision tables from text with bars, Markdown, CSV, TSV, workbooks and DMN, and cause-effect graphs from text. */
@NullMarked
package org.coverwright.internal.technique.decision.format;

import org.jspecify.annotations.NullMarked;
