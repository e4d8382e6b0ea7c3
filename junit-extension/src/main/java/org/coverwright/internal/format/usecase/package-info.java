/** Reads a use case as people write it, in plain text or Markdown. */
@NullMarked
package org.coverwright.internal.format.usecase;

import org.jspecify.annotations.NullMarked;

