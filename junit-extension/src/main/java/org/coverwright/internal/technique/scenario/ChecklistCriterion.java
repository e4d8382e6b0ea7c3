package org.coverwright.internal.technique.scenario;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.design.TrackedArgument;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.technique.state.StepsTried;
import org.coverwright.internal.technique.state.WalkProgress;

/** A criterion of a use case, whose items are known by their descriptions. An item that no case meets is undecided. */
final class ChecklistCriterion extends ListedCriterion<String> {
    private static final StepsTried ALL_LINES =
            new StepsTried(Integer.MAX_VALUE, StepsTried.EndingPlace.OUTSIDE_STEPS, false);

    private final ItemFinder finder;
    private final Map<String, Object> keys = new LinkedHashMap<>();
    private final List<UseCase.FlowStep> main;

    /** Gives the descriptions of the items that a scenario meets in a number of its first lines. */
    @FunctionalInterface
    interface ItemFinder {
        Stream<String> met(PlannedFlow flow, int lines, List<Value> row);

        /** The items that one run met. By default an item belongs to the whole scenario, and fails when that fails. */
        default Stream<String> met(PlannedFlow flow, StepsTried lines, List<Value> row) {
            return met(flow, lines.count(), row);
        }
    }

    /** For criteria in which each line meets one item, which fails only if that line is to blame. */
    record LineByLine(BiFunction<PlannedFlow, UseCase.FlowStep, String> metBy) implements ItemFinder {
        @Override
        public Stream<String> met(PlannedFlow flow, int lines, List<Value> row) {
            return flow.steps().stream().limit(lines).map(step -> metBy.apply(flow, step));
        }

        @Override
        public Stream<String> met(PlannedFlow flow, StepsTried lines, List<Value> row) {
            return met(flow, lines.count(), row).skip(lines.skipped());
        }
    }

    /** An item that may turn out infeasible, with the key by which the use case's picture finds it. */
    record CandidateItem(Object key, String description) {
        /** An item that no picture shows. */
        CandidateItem(String description) {
            this(description, description);
        }
    }

    /** @param obstacles the causes of the candidates that are infeasible */
    ChecklistCriterion(
            String kind,
            List<CandidateItem> candidates,
            Map<String, String> obstacles,
            ItemFinder finder,
            List<Case> cases) {
        super(kind);
        this.finder = finder;
        this.main = cases.isEmpty() ? List.of() : mainFlowOf(cases.get(0));
        candidates.forEach(each -> keys.putIfAbsent(each.description(), each.key()));
        for (String item : keys.keySet()) {
            String obstacle = obstacles.get(item);
            if (obstacle == null) {
                enter(item);
            } else {
                ruleOut(new InfeasibleItem(item, obstacle, requireNonNull(keys.get(item))));
            }
        }
        var met = new BitSet();
        cases.forEach(each -> giveItemsMet(each, ALL_LINES, met::set));
        leaveUndecided(size() - met.cardinality());
    }

    private static List<UseCase.FlowStep> mainFlowOf(Case testCase) {
        return testCase.inputs().get(0).value().sample() instanceof PlannedFlow flow
                ? flow.useCase().main()
                : List.of();
    }

    @Override
    public boolean judges(Case testCase) {
        return mainFlowOf(testCase).equals(main);
    }

    @Override
    public Object key(int item) {
        return requireNonNull(keys.get(describe(item)));
    }

    private void giveItemsMet(Case testCase, StepsTried lines, IntConsumer met) {
        List<Value> values = testCase.values();
        if (lines.count() > 0 && values.get(0).sample() instanceof PlannedFlow flow) {
            finder.met(flow, lines, values.subList(1, values.size()))
                    .flatMap(item -> Stream.ofNullable(numberOf(item)))
                    .forEach(met::accept);
        }
    }

    @Override
    public void planned(Case testCase, IntConsumer met) {
        giveItemsMet(testCase, ALL_LINES, met);
    }

    @Override
    public void exercised(Case testCase, List<TrackedArgument> probes, IntConsumer met) {
        WalkProgress.stepsTried(probes).ifPresent(lines -> giveItemsMet(testCase, lines, met));
    }
}
