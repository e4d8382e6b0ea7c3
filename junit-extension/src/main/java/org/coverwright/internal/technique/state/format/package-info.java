/** Reads Mermaid and PlantUML state diagrams, alone or in a Markdown page, into a chart. */
@NullMarked
package org.coverwright.internal.technique.state.format;

import org.jspecify.annotations.NullMarked;
