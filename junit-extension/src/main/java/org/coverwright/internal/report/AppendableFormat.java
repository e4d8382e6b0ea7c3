package org.coverwright.internal.report;

import java.util.List;

/** A report file that is too large to rewrite in each fork. A fork appends its sections and rewrites the ending. */
interface AppendableFormat extends ReportFormat {

    /** The text between two methods' sections. */
    String separator();

    /** The whole file, with {@code methods} in place of the methods' sections. The text before them never varies. */
    String frame(String methods, List<String> classes, List<String> problems);
}
