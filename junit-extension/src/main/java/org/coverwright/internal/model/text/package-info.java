/** What the parsers of model text share: scanners, a splitter for lists, and the text that a Markdown page shows. */
@NullMarked
package org.coverwright.internal.model.text;

import org.jspecify.annotations.NullMarked;
