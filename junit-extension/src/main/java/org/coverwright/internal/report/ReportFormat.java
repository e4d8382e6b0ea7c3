package org.coverwright.internal.report;

import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.structure.result.ClassCoverage;

/** One of the report files. Each is a frame around a section for each method and each measured class, so that a fork need render only its own. */
interface ReportFormat {

    /** A method's or a class's part of a sheet. */
    record Section(boolean complete, String text) {}

    String fileName();

    String section(MethodResult result);

    String section(ClassCoverage coverage);
}
