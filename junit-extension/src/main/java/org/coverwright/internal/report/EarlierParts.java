package org.coverwright.internal.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.RunResult;
import org.coverwright.internal.structure.result.ClassCoverage;

/**
 * What a session reads from the report parts that its run has already written.
 *
 * @param ledger describes the report files to append to; empty if they will be written anew
 * @param count how many parts there are
 * @param sections the rendered sections that must be written, because the ledger does not cover them
 * @param joined the session's results, with the run's earlier ones for the same methods and classes
 */
record EarlierParts(AppendLedger ledger, int count, RenderedSections sections, RunResult joined) {
    static EarlierParts read(RunFiles run, AppendLedger ledger, RunResult results) throws IOException {
        Set<MethodId> methods = results.methods().stream().map(MethodResult::id).collect(Collectors.toSet());
        // A method reference would load structural coverage into runs that do not use it.
        var classes = new HashSet<String>();
        for (ClassCoverage coverage : results.structure()) {
            classes.add(coverage.className());
        }
        boolean appending = ledger.parts() > 0;
        int count = appending ? ledger.parts() : run.partCount();
        var sections = new RenderedSections();
        var runs = new ArrayList<>(List.of(results));
        for (int number : appending
                ? ledger.partsToRead()
                : IntStream.range(0, count).boxed().toList()) {
            try (var part = new ReportPart(run.part(number))) {
                runs.add(part.read(methods::contains, classes::contains));
                part.addClassSections(sections, number);
                if (!appending) {
                    part.addMethodSections(sections);
                }
            }
        }
        return new EarlierParts(appending ? ledger : AppendLedger.EMPTY, count, sections, RunResult.merge(runs));
    }
}
