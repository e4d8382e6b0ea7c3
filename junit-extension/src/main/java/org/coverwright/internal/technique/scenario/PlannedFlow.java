package org.coverwright.internal.technique.scenario;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.technique.state.PlannedWalk;

/** A planned scenario: a walk through the use case, with a variation for each of its steps that has them. */
public final class PlannedFlow {
    private final FlowGraph graph;
    private final PlannedWalk trail;
    private final Map<String, String> variations;

    PlannedFlow(FlowGraph graph, PlannedWalk trail) {
        this(graph, trail, Map.of());
    }

    private PlannedFlow(FlowGraph graph, PlannedWalk trail, Map<String, String> variations) {
        this.graph = graph;
        this.trail = trail;
        this.variations = variations;
    }

    PlannedFlow with(String step, String variation) {
        var more = new LinkedHashMap<>(variations);
        more.put(step, variation);
        return new PlannedFlow(graph, trail, more);
    }

    public UseCase useCase() {
        return graph.useCase();
    }

    PlannedWalk trail() {
        return trail;
    }

    Stream<FlowGraph.Line> lines() {
        return IntStream.range(0, trail.size()).map(trail::transition).mapToObj(graph::line);
    }

    /** The scenario's steps in order, with the first line of each extension that it takes among them. */
    public List<UseCase.Step> steps() {
        return lines().map(FlowGraph.Line::step).toList();
    }

    /** The branches that the scenario takes within a number of its first lines. */
    List<FlowGraph.Branch> branches(int lines) {
        return lines().limit(lines)
                .flatMap(line -> Stream.ofNullable(line.branch()))
                .toList();
    }

    List<FlowGraph.Branch> branches() {
        return branches(trail.size());
    }

    public List<String> extensions() {
        return branches().stream().map(branch -> branch.extension().id()).toList();
    }

    boolean does(String step) {
        return lines().anyMatch(line -> line.step().id().equals(step));
    }

    public boolean doesEveryMainStep() {
        return new HashSet<>(steps()).containsAll(useCase().main());
    }

    /** The variation that the scenario uses for a step, or the empty string. */
    public String variation(String step) {
        return variations.getOrDefault(step, "");
    }

    public boolean succeeds() {
        return graph.succeeds(trail);
    }

    String key() {
        return DisplayText.digest(steps().stream()
                .map(step -> step.id() + " " + variation(step.id()))
                .toList());
    }

    /** The scenario's name, such as {@code 2a Wrong PIN; with receipt}. */
    public String label() {
        String flow = branches().stream().map(FlowGraph.Branch::name).collect(Collectors.joining(" + "));
        return Stream.concat(Stream.of(flow.isEmpty() ? UseCaseCriteria.MAIN_FLOW : flow), variations.values().stream())
                .collect(Collectors.joining("; "));
    }
}
