package org.coverwright.internal.report;

import java.util.List;

/** A sheet that is too large to write anew for each fork. Sections can be added to its file, and only its end is rewritten. */
interface AppendableFormat extends ReportFormat {

    /** What stands between two methods' sections. */
    String separator();

    /** The file around the methods' sections. What precedes them is always the same. */
    String frame(String methods, List<String> classes, List<String> problems);
}
