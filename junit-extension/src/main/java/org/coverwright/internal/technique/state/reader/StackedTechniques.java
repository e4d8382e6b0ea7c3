package org.coverwright.internal.technique.state.reader;

import java.lang.annotation.Annotation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import org.coverwright.Constraint;
import org.coverwright.ModelException;
import org.coverwright.RandomCases;
import org.coverwright.Scenarios;
import org.coverwright.StateTransitions;
import org.coverwright.ValidWhen;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.CaseSketch;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.DesignUnion;
import org.coverwright.internal.design.ExtraRuns;
import org.coverwright.internal.design.FailureFollowUp;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Soak;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.combination.reader.EachChoiceReader;
import org.coverwright.internal.technique.random.reader.RandomCasesReader;
import org.coverwright.internal.technique.state.WalkDesigner;
import org.coverwright.internal.technique.state.variation.RandomWalks;
import org.coverwright.internal.technique.state.variation.RowSpreading;
import org.coverwright.internal.technique.state.variation.WalkShortener;
import org.coverwright.internal.technique.state.variation.WalkSoak;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.SplitMix64;
import org.jspecify.annotations.Nullable;

/** What stands beside {@code @StateTransitions} on its method: other parameters, their techniques, and random walks. */
final class StackedTechniques {
    private static final ModelLocation RANDOM = new ModelLocation("@RandomCases");
    private static final int REPEATS_IN_A_ROW = 200;

    private final TestMethod method;
    private final DesignOptions options;
    private final @Nullable RandomCases random;
    private final List<Constraint> ofVariables = new ArrayList<>();
    private final @Nullable RowSpreading spreading;

    StackedTechniques(TestMethod method, DesignOptions options) {
        this.method = method;
        this.options = options;
        this.random = method.find(RandomCases.class).orElse(null);
        Map<Annotation, TechniqueReader<Annotation>> others = TechniqueAnnotations.allReaders(method.annotated());
        others.keySet().removeIf(each -> !isAbsorbed(each) || each instanceof RandomCases);
        boolean varies = method.signature().inputs().stream().anyMatch(ValueSlot::varies);
        for (Constraint constraint : method.findAll(Constraint.class)) {
            if (!varies || !readsParameters(constraint)) {
                ofVariables.add(constraint);
            }
        }
        this.spreading = varies || !others.isEmpty() ? new RowSpreading(rows(others), method.place()) : null;
    }

    static boolean isAbsorbed(Annotation technique) {
        return !(technique instanceof StateTransitions || technique instanceof Scenarios);
    }

    private boolean readsParameters(Constraint constraint) {
        try {
            method.seeingOnly(each ->
                            !(each instanceof Constraint || each instanceof ValidWhen) || each.equals(constraint))
                    .model();
            return true;
        } catch (ModelException namesSomethingElse) {
            return !constraint.method().isBlank();
        }
    }

    private Design rows(Map<Annotation, TechniqueReader<Annotation>> others) {
        TestMethod rest = method.seeingOnly(each -> !(each instanceof RandomCases) && !ofVariables.contains(each));
        if (others.isEmpty()) {
            return EachChoiceReader.byDefault(rest, options);
        }
        var designs = new LinkedHashMap<String, Design>();
        others.forEach((annotation, reader) -> designs.put(
                TechniqueAnnotations.nameOf(annotation) + "'".repeat(designs.size()),
                reader.design(annotation, rest, options)));
        Design rows = DesignUnion.union(designs, method.place());
        if (rows.extraRuns().search() != null) {
            throw method.place()
                    .error("cases from the code cannot stand beside walks", "Give each technique a method of its own.");
        }
        return rows;
    }

    boolean hasRows() {
        return spreading != null;
    }

    /** The method's constraints that are not about its other parameters. */
    List<Constraint> constraintsOfVariables() {
        return ofVariables;
    }

    /** The planned walks under the other parameters' values, then the random walks, and the runs that follow a failure. */
    Design complete(Design walks, WalkDesigner designer, StateTransitions annotation) {
        Design design = walks;
        if (spreading != null) {
            design = spreading.spread(walks, designer.basicCriterion(), options, method.place());
        }
        if (random != null) {
            design = withRandomWalks(design, random, seed -> series(designer, annotation, seed));
        }
        List<Case> cases = design.cases();
        design = design.withSketches(design.sketches().stream()
                .map(sketch -> sketch instanceof CaseSketch ofCases ? ofCases.showing(cases) : sketch)
                .toList());
        if (annotation.shorteningRuns() == 0) {
            return design;
        }
        FailureFollowUp.FollowUpStarter shortening = failures -> new WalkShortener(
                failures.get(0),
                annotation.shorteningRuns(),
                annotation.invalidEvents(),
                walk -> spreading == null
                        ? designer.caseOf(walk)
                        : RowSpreading.joined(
                                designer.caseOf(walk),
                                spreading.rowOf(failures.get(0).testCase())));
        return design.withExtraRuns(new ExtraRuns(List.of(shortening), Map.of()));
    }

    private Supplier<Case> series(WalkDesigner designer, StateTransitions annotation, long seed) {
        RandomWalks walks = new RandomWalks(
                designer.model(), designer.data(), annotation.randomSteps(), annotation.invalidEvents(), seed);
        Random rows = new Random(SplitMix64.scramble(~seed));
        return () -> {
            Case walk = designer.caseOf(walks.next()).titled("random");
            return spreading == null
                    ? walk
                    : RowSpreading.joined(
                            walk,
                            spreading
                                    .validRows()
                                    .get(rows.nextInt(spreading.validRows().size())));
        };
    }

    private Design withRandomWalks(Design planned, RandomCases annotation, Function<Long, Supplier<Case>> series) {
        RandomCasesReader.requireCounts(annotation);
        if (annotation.include().length > 0 || !annotation.reference().isBlank()) {
            throw RANDOM.error(
                    "include and reference have no meaning for walks",
                    "Keep a walk in the routes of @StateTransitions, and give results on a Machine's arrows.");
        }
        options.requireCasesWithinLimit(
                BigInteger.valueOf(annotation.count()),
                method.place(),
                "that is the count",
                "Use soak for so many walks");
        var cases = new LinkedHashMap<String, Case>();
        planned.cases().forEach(each -> cases.put(each.id(), each));
        Supplier<Case> draws = series.apply(options.seed());
        int drawn = 0;
        for (int repeats = 0; drawn < annotation.count() && repeats < REPEATS_IN_A_ROW; ) {
            Case walk = draws.get();
            repeats = cases.putIfAbsent(walk.id(), walk) == null ? 0 : repeats + 1;
            drawn += repeats == 0 ? 1 : 0;
        }
        var all = new ArrayList<>(cases.values());
        // A walk that ends in an invalid event may be skipped, which the soak's result would hide.
        int carrier = all.size() - 1;
        while (carrier > 0 && !all.get(carrier).valid()) {
            carrier--;
        }
        Case last = all.get(carrier);
        Map<String, Soak> soaks = Map.of();
        if (annotation.soak() > 0) {
            all.set(carrier, last.titled("soak of " + DisplayText.count(annotation.soak(), "walk") + " after"));
            soaks = Map.of(last.id(), new WalkSoak(() -> series.apply(~options.seed()), annotation.soak()));
        }
        return planned.withCases(all)
                .withExtraRuns(new ExtraRuns(List.of(), soaks))
                .withNotes(
                        drawn == annotation.count()
                                ? List.of()
                                : List.of("The draws gave only " + DisplayText.count(drawn, "further walk") + "."));
    }
}
