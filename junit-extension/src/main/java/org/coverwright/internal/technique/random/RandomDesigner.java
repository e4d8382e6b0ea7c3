package org.coverwright.internal.technique.random;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ExtraRuns;
import org.coverwright.internal.design.Soak;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.partition.BoundaryHits;
import org.coverwright.internal.technique.partition.RangeSketch;
import org.coverwright.internal.util.DisplayText;

/** Random testing within a model's domains and constraints. */
public final class RandomDesigner {

    private static final int REPEATS_IN_A_ROW = 2_000;

    private final NestedModel nested;
    private final InputModel model;
    private final BoundaryHits measures;
    private final DesignOptions options;

    public RandomDesigner(NestedModel nested, DesignOptions options) {
        this.nested = nested;
        this.model = nested.model();
        this.measures = new BoundaryHits(model);
        this.options = options;
    }

    /** Designs the pinned cases, and then up to {@code count} different random ones. */
    public Design design(List<Case> pinned, int count) {
        options.requireCasesWithinLimit(
                BigInteger.valueOf(count), model.place(), "that is the count", "Use soak for so many inputs");
        var cases = new LinkedHashMap<String, Case>();
        pinned.forEach(each -> cases.putIfAbsent(each.id(), each));
        int wanted = cases.size() + count;
        var draws = new RandomInputs(nested, options.seed());
        for (int repeats = 0; cases.size() < wanted && repeats < REPEATS_IN_A_ROW; ) {
            Case drawn = model.caseOf(draws.next().values());
            repeats = cases.putIfAbsent(drawn.id(), drawn) == null ? 0 : repeats + 1;
        }
        List<String> notes = cases.size() == wanted
                ? List.of()
                : List.of("The draws gave only " + DisplayText.count(cases.size(), "different case") + ".");
        return Design.of(List.copyOf(cases.values()), measures.criteria())
                .withSketch(new RangeSketch(model, measures::boundaries, measures.criteria()))
                .withNotes(notes)
                .withWarnings(measures.warnings());
    }

    /**
     * Adds the extra runs: shrinking each kind of failure, and a soak of {@code soak} more inputs within the last case.
     */
    public Design withExtraRuns(Design design, long soak) {
        var cases = new ArrayList<>(design.cases());
        Case last = cases.get(cases.size() - 1);
        Map<String, Soak> soaks = Map.of();
        if (soak > 0) {
            cases.set(cases.size() - 1, last.titled("soak of " + DisplayText.count(soak, "input") + " after"));
            soaks = Map.of(last.id(), new RandomSoak(nested, measures, ~options.seed(), soak));
        }
        return design.withCases(cases)
                .withExtraRuns(new ExtraRuns(List.of(failures -> new FailureKindShrinker(nested, failures)), soaks));
    }
}
