package org.coverwright.internal.report;

import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.structure.result.ClassCoverage;

/** The format of one report file: a frame around a section for each method and each measured class. */
interface ReportFormat {

    String fileName();

    String section(MethodResult result);

    String section(ClassCoverage coverage);
}
