package org.coverwright.internal.technique.state.format;

import java.util.List;
import java.util.regex.Pattern;

/** The tool that a diagram is written for. The tools differ in their keywords, and in where they draw a state. */
enum DiagramDialect {
    /** Draws a state in the last composite state that names it. */
    MERMAID("stateDiagram(?:-v2)?;?(?: *+%%.*| ++direction ..)?"),
    /** Draws a state where it is first declared, or else where an arrow first names it. */
    PLANTUML("@startuml\\b.*"),
    /** For a text without a header, which neither tool draws. It may use the spellings of both. */
    EITHER("(?!)");

    private final Pattern header;

    DiagramDialect(String header) {
        this.header = Pattern.compile(header);
    }

    static DiagramDialect of(List<String> lines) {
        return lines.stream()
                .map(DiagramDialect::openedBy)
                .filter(dialect -> dialect != EITHER)
                .findFirst()
                .orElse(EITHER);
    }

    /** The dialect whose header the line is, or {@link #EITHER}. */
    static DiagramDialect openedBy(String line) {
        return MERMAID.header.matcher(line).matches()
                ? MERMAID
                : PLANTUML.header.matcher(line).matches() ? PLANTUML : EITHER;
    }
}
