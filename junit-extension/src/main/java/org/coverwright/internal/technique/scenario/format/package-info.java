/** Reads a use case as people write it, in plain text or Markdown. */
@NullMarked
package org.coverwright.internal.technique.scenario.format;

import org.jspecify.annotations.NullMarked;
