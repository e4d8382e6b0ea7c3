package org.coverwright.internal.report;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.internal.report.stored.PartIndex;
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
        var classes = new HashMap<String, ClassCoverage>();
        for (ClassCoverage coverage : results.structure()) {
            classes.put(coverage.className(), coverage);
        }
        boolean appending = ledger.parts() > 0;
        int count = appending ? ledger.parts() : run.partCount();
        // With nothing to add, the classes' sections stay where they are in the files.
        boolean keepsClasses = appending && methods.isEmpty() && classes.isEmpty();
        List<Integer> numbers = appending
                ? (keepsClasses ? List.of(count - 1) : ledger.partsToRead())
                : IntStream.range(0, count).boxed().toList();
        var sections = new RenderedSections();
        var runs = new ArrayDeque<RunResult>();
        // The latest part comes first, since its result for a class includes the earlier ones.
        for (int i = numbers.size() - 1; i >= 0; i--) {
            try (var part = new ReportPart(run.part(numbers.get(i)))) {
                Set<String> toJoin = keepsClasses ? Set.of() : readClasses(part, numbers.get(i), classes, sections);
                runs.addFirst(part.read(methods::contains, toJoin::contains));
                if (!appending) {
                    part.addMethodSections(sections);
                }
            }
        }
        runs.addFirst(new RunResult(
                results.methods(),
                List.copyOf(classes.values()),
                results.shards(),
                results.minimum(),
                results.problems()));
        return new EarlierParts(
                appending ? ledger : AppendLedger.EMPTY, count, sections, RunResult.merge(List.copyOf(runs)));
    }

    /**
     * Takes the sections of the classes that no later part has, and returns those of them that the session adds to. A
     * class to which it adds nothing is removed from {@code own}, so that it is not read, rendered and stored again.
     */
    private static Set<String> readClasses(
            ReportPart part, int number, Map<String, ClassCoverage> own, RenderedSections sections) throws IOException {
        var toJoin = new HashSet<String>();
        for (PartIndex.IndexedClass entry : part.classes()) {
            if (sections.classes.containsKey(entry.name())) {
                continue;
            }
            part.addClassSections(entry, sections, number);
            ClassCoverage coverage = own.get(entry.name());
            if (coverage != null
                    && coverage.result().isBlank()
                    && entry.fingerprint().equals(coverage.result().structure().fingerprint())) {
                own.remove(entry.name());
            } else if (coverage != null) {
                toJoin.add(entry.name());
            }
        }
        return toJoin;
    }
}
