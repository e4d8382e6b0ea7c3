package org.coverwright.internal.technique.scenario;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.internal.util.StableHash;

/** A planned scenario: a walk through the use case, with a variation for each of its steps that has them. */
public final class PlannedFlow {
    private final FlowGraph graph;
    private final PlannedWalk walk;
    private final Map<String, String> variations;

    PlannedFlow(FlowGraph graph, PlannedWalk walk) {
        this(graph, walk, Map.of());
    }

    private PlannedFlow(FlowGraph graph, PlannedWalk walk, Map<String, String> variations) {
        this.graph = graph;
        this.walk = walk;
        this.variations = variations;
    }

    PlannedFlow with(String step, String variation) {
        var more = new LinkedHashMap<>(variations);
        more.put(step, variation);
        return new PlannedFlow(graph, walk, more);
    }

    public UseCase useCase() {
        return graph.useCase();
    }

    PlannedWalk walk() {
        return walk;
    }

    Stream<FlowGraph.FlowLine> lines() {
        return IntStream.range(0, walk.size()).map(walk::transition).mapToObj(graph::line);
    }

    /** The scenario's steps in order, with the first line of each extension that it takes among them. */
    public List<UseCase.FlowStep> steps() {
        return lines().map(FlowGraph.FlowLine::step).toList();
    }

    /** The branches that the scenario takes within a number of its first lines. */
    List<FlowGraph.ExtensionBranch> branches(int lines) {
        return lines().limit(lines)
                .flatMap(line -> Stream.ofNullable(line.branch()))
                .toList();
    }

    List<FlowGraph.ExtensionBranch> branches() {
        return branches(walk.size());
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
        return graph.succeeds(walk);
    }

    String key() {
        return StableHash.of(steps().stream()
                .map(step -> step.id() + " " + variation(step.id()))
                .toList());
    }

    /** The scenario's name, such as {@code 2a Wrong PIN; with receipt}. */
    public String label() {
        String flow = branches().stream().map(FlowGraph.ExtensionBranch::name).collect(Collectors.joining(" + "));
        return Stream.concat(Stream.of(flow.isEmpty() ? UseCaseCriteria.MAIN_FLOW : flow), variations.values().stream())
                .collect(Collectors.joining("; "));
    }
}
