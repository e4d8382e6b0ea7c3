package org.coverwright.internal.technique.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.CaseSketch;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ExtraRuns;
import org.coverwright.internal.design.Soak;

/** Gives a design the cases of a suite in place of its own. */
public final class SuiteDesigns {
    private SuiteDesigns() {}

    public static Design withCases(Design design, List<Case> suite, KnownFailures known) {
        return withSoaksMoved(design, suite, known)
                .withMinimal(design.minimal() && suite.size() == design.cases().size())
                .withSketches(design.sketches().stream()
                        .map(sketch -> sketch instanceof CaseSketch rows ? rows.showing(suite) : sketch)
                        .toList());
    }

    /** A soak runs within the last case that is no known failure, and leaves out the inputs that are. */
    private static Design withSoaksMoved(Design design, List<Case> suite, KnownFailures known) {
        Map<String, Soak> soaks = design.extraRuns().soaks();
        Optional<Soak> all = soaks.values().stream().reduce(Soak::then);
        if (all.isEmpty()) {
            return design.withCases(suite);
        }
        String title = design.cases().stream()
                .filter(each -> soaks.containsKey(each.id()))
                .map(Case::title)
                .findFirst()
                .orElse("");
        int host = IntStream.range(0, suite.size())
                .filter(index -> !known.include(suite.get(index)))
                .max()
                .orElseThrow(() -> known.marks()
                        .get(0)
                        .when()
                        .place()
                        .error("every case is a known failure, so the soak cannot run", "Raise the count."));
        var cases = new ArrayList<>(suite);
        cases.replaceAll(each -> soaks.containsKey(each.id()) ? each.titled("") : each);
        cases.set(host, cases.get(host).titled(title));
        Soak soak = known.marks().isEmpty()
                ? all.get()
                : () -> StreamSupport.stream(
                                Spliterators.spliteratorUnknownSize(all.get().inputs(), Spliterator.ORDERED), false)
                        .filter(input -> !known.include(input.toCase()))
                        .iterator();
        return design.withCases(cases)
                .withOnlyExtraRuns(new ExtraRuns(
                        design.extraRuns().followUps(),
                        Map.of(cases.get(host).id(), soak),
                        design.extraRuns().search()));
    }
}
