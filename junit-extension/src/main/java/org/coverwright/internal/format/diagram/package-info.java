/** Reads Mermaid and PlantUML state diagrams, alone or in a Markdown page, into a chart. */
@NullMarked
package org.coverwright.internal.format.diagram;

import org.jspecify.annotations.NullMarked;

