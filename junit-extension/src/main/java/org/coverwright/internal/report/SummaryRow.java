package org.coverwright.internal.report;

import java.util.List;

/**
 * A method or a measured class in {@code summary.md}. All its texts are Markdown.
 *
 * @param names those that it may go by. One is chosen once all rows are known.
 * @param story tells a method's failures; empty if it has none, or if there was no room to tell them
 * @param untold whether there was no room
 */
record SummaryRow(MethodVerdict verdict, String coverage, List<String> names, String story, boolean untold) {
    private static final String SEPARATOR = "\t";

    /** @param section the row's cells, as {@link #section} joins them */
    static SummaryRow of(String section, String story) {
        List<String> cells = List.of(section.split(SEPARATOR, -1));
        for (MethodVerdict verdict : MethodVerdict.values()) {
            if (verdict.markdown.equals(cells.get(0))) {
                return new SummaryRow(verdict, cells.get(1), cells.subList(2, cells.size()), story, false);
            }
        }
        throw new IllegalStateException("A row of summary.md has the unknown result " + cells.get(0));
    }

    /** A row's cells as a report part stores them. */
    static String section(MethodVerdict verdict, String coverage, List<String> names) {
        return verdict.markdown + SEPARATOR + coverage + SEPARATOR + String.join(SEPARATOR, names);
    }

    SummaryRow withStoryUntold() {
        return new SummaryRow(verdict, coverage, names, "", true);
    }
}
