/** Tells the readers of tables, diagrams and use cases what a Markdown page shows. */
@NullMarked
package org.coverwright.internal.model.text;

import org.jspecify.annotations.NullMarked;
