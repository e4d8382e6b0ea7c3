package org.coverwright.internal.technique.scenario;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.technique.scenario.ChecklistCriterion.CandidateItem;

/**
 * Makes the criteria of a use case: flows, steps, variations, pairs of extensions and data.
 *
 * @param impossible by an extension's id, why no data can trigger the extension
 */
record UseCaseCriteria(FlowGraph graph, Map<String, String> impossible, List<Case> cases) {
    static final String FLOWS = "flows";
    static final String STEPS = "steps";
    static final String VARIATIONS = "variations";
    static final String MAIN_FLOW = "main flow";

    /** The key of a variation's item. The key of a step is its id, and that of an extension's flow is its branch. */
    record VariationKey(String step, String option) {}

    /** The criterion of flows. An extension counts once it is taken; the main flow, only in a scenario without any. */
    Criterion flows() {
        var obstacles = new HashMap<String, String>();
        graph.branches()
                .forEach(branch ->
                        obstacleTo(branch.extension().id()).ifPresent(cause -> obstacles.put(branch.name(), cause)));
        return new ChecklistCriterion(
                FLOWS,
                Stream.concat(
                                Stream.of(new CandidateItem(MAIN_FLOW)),
                                graph.branches().stream().map(branch -> new CandidateItem(branch, branch.name())))
                        .toList(),
                obstacles,
                (flow, lines, row) -> flow.branches().isEmpty()
                        ? Stream.of(MAIN_FLOW)
                        : flow.branches(lines).stream().map(FlowGraph.ExtensionBranch::name),
                cases);
    }

    Criterion steps() {
        return ofSteps(
                STEPS, step -> Stream.of(new CandidateItem(step.id(), nameOf(step))), (flow, step) -> nameOf(step));
    }

    Criterion variations() {
        Map<String, List<String>> variations = graph.useCase().variations();
        return ofSteps(
                VARIATIONS,
                step -> variations.getOrDefault(step.id(), List.of()).stream()
                        .map(each -> new CandidateItem(new VariationKey(step.id(), each), step.id() + " " + each)),
                (flow, step) -> step.id() + " " + flow.variation(step.id()));
    }

    private Criterion ofSteps(
            String kind,
            Function<UseCase.FlowStep, Stream<CandidateItem>> itemsOf,
            BiFunction<PlannedFlow, UseCase.FlowStep, String> metBy) {
        UseCase useCase = graph.useCase();
        List<UseCase.FlowStep> steps = Stream.concat(
                        useCase.main().stream(),
                        useCase.extensions().stream().flatMap(extension -> extension.steps().stream()))
                .toList();
        var obstacles = new HashMap<String, String>();
        steps.forEach(step -> obstacleTo(step.id())
                .ifPresent(cause -> itemsOf.apply(step).forEach(item -> obstacles.put(item.description(), cause))));
        return new ChecklistCriterion(
                kind,
                steps.stream().flatMap(itemsOf).toList(),
                obstacles,
                new ChecklistCriterion.LineByLine(metBy),
                cases);
    }

    private static String nameOf(UseCase.FlowStep step) {
        return step.id() + " " + step.text();
    }

    /** @param apart the pairs that no flow can take together */
    Criterion pairs(List<List<FlowGraph.ExtensionBranch>> pairs, Set<List<FlowGraph.ExtensionBranch>> apart) {
        var obstacles = new HashMap<String, String>();
        for (List<FlowGraph.ExtensionBranch> pair : pairs) {
            pair.stream()
                    .flatMap(branch -> obstacleTo(branch.extension().id()).stream())
                    .findFirst()
                    .or(() -> apart.contains(pair) ? Optional.of("neither can come after the other") : Optional.empty())
                    .ifPresent(cause -> obstacles.put(nameOf(pair.get(0), pair.get(1)), cause));
        }
        return new ChecklistCriterion(
                "extension-pairs",
                pairs.stream()
                        .map(pair -> new CandidateItem(nameOf(pair.get(0), pair.get(1))))
                        .toList(),
                obstacles,
                (flow, lines, row) -> flow.branches(lines).stream()
                        .flatMap(first -> flow.branches(lines).stream().map(second -> nameOf(first, second))),
                cases);
    }

    private static String nameOf(FlowGraph.ExtensionBranch first, FlowGraph.ExtensionBranch second) {
        return first.name() + " + " + second.name();
    }

    Criterion data(List<DataGoal> goals, Map<String, String> obstacles) {
        return new ChecklistCriterion(
                "data",
                goals.stream()
                        .map(goal -> new CandidateItem(goal.description()))
                        .toList(),
                obstacles,
                (flow, lines, row) ->
                        goals.stream().filter(goal -> goal.isMetBy(flow, row)).map(DataGoal::description),
                cases);
    }

    /**
     * Why a line is infeasible, if it is in an extension that cannot be triggered. Its id begins with the extension's.
     */
    private Optional<String> obstacleTo(String id) {
        return impossible.entrySet().stream()
                .filter(entry -> id.equals(entry.getKey())
                        || (id.startsWith(entry.getKey())
                                && Character.isDigit(id.charAt(entry.getKey().length()))))
                .map(Map.Entry::getValue)
                .findFirst();
    }
}
