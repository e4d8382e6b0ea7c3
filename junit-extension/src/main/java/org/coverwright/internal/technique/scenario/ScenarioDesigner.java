package org.coverwright.internal.technique.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.UndecidedItems;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.state.WalkProgress;
import org.coverwright.internal.util.DisplayText;

/** Designs a scenario for each flow of a use case, and spreads variations and data over them by first fit. */
public final class ScenarioDesigner {
    private static final long MOST_PAIR_WORK = 20_000_000;

    private final FlowGraph graph;
    private final FlowData data;
    private final List<PlannedFlow> flows = new ArrayList<>();
    private final List<ScenarioDraft> drafts = new ArrayList<>();
    private final Map<String, String> impossible = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /** A case in the making. Its pinned values, by parameter index, are there for a goal and must not change. */
    private record ScenarioDraft(PlannedFlow flow, Map<Integer, Value> pinned, List<Value> row) {}

    private ScenarioDesigner(UseCase useCase, InputModel inputs) {
        this.graph = new FlowGraph(useCase);
        this.data = new FlowData(graph, inputs);
        warnings.addAll(useCase.warnings());
    }

    /**
     * @param inputs the data, of which there may be none
     * @param parameter the name of the cases' first input, whose sample is a {@link PlannedFlow}
     * @param argument makes what the test gets for a scenario
     */
    public static Design design(
            UseCase useCase,
            InputModel inputs,
            boolean pairs,
            DesignOptions options,
            String parameter,
            Function<PlannedFlow, WalkProgress.TrackedWalk> argument) {
        var designer = new ScenarioDesigner(useCase, inputs);
        List<List<FlowGraph.ExtensionBranch>> allPairs = pairs ? designer.pairs(options) : List.of();
        Set<List<FlowGraph.ExtensionBranch>> apart = designer.addFlows(allPairs);
        designer.makeRoomForVariations();
        var obstacles = new HashMap<String, String>();
        List<DataGoal> goals = designer.spreadData(obstacles);
        designer.spreadVariations();
        var byId = new LinkedHashMap<String, Case>();
        designer.drafts.stream()
                .map(draft -> designer.caseOf(draft, parameter, argument))
                .forEach(each -> byId.putIfAbsent(each.id(), each));
        var lists = new UseCaseCriteria(designer.graph, designer.impossible, List.copyOf(byId.values()));
        List<Criterion> criteria = Stream.of(
                        lists.flows(),
                        lists.steps(),
                        lists.variations(),
                        lists.pairs(allPairs, apart),
                        lists.data(goals, obstacles))
                .filter(criterion -> criterion.size() + criterion.infeasible().size() > 0)
                .toList();
        return new UndecidedItems(UndecidedItems.UNREAD_LINES, useCase.unread())
                .addedTo(Design.of(lists.cases(), criteria))
                .withSketch(new UseCaseSketch(designer.graph, criteria))
                .withWarnings(designer.warnings)
                .withNotes(designer.notes);
    }

    private List<List<FlowGraph.ExtensionBranch>> pairs(DesignOptions options) {
        List<FlowGraph.ExtensionBranch> branches = graph.branches();
        long count = (long) branches.size() * (branches.size() - 1) / 2;
        if (count > options.maxCases() || count * graph.size() > MOST_PAIR_WORK) {
            throw graph.useCase()
                    .place()
                    .error(
                            "the extensions make " + DisplayText.count(count)
                                    + " pairs, which is too many for a use case of this length",
                            "Split the use case, or do without pairs.");
        }
        var pairs = new ArrayList<List<FlowGraph.ExtensionBranch>>();
        for (int i = 0; i < branches.size(); i++) {
            for (FlowGraph.ExtensionBranch second : branches.subList(i + 1, branches.size())) {
                if (!second.extension().id().equals(branches.get(i).extension().id())) {
                    pairs.add(List.of(branches.get(i), second));
                }
            }
        }
        return pairs;
    }

    /** Adds a draft for the main flow, each branch and each pair. Returns the pairs that no flow can take together. */
    private Set<List<FlowGraph.ExtensionBranch>> addFlows(List<List<FlowGraph.ExtensionBranch>> pairs) {
        data.guards().forEach((id, guard) -> {
            if (data.isImpossible(guard)) {
                impossible.put(id, "no values of the parameters meet [" + guard.text() + "]");
                warnings.add("Extension " + id + " never comes up: " + impossible.get(id) + ".");
            }
        });
        var known = new HashSet<String>();
        var apart = new HashSet<List<FlowGraph.ExtensionBranch>>();
        var wanted = new ArrayList<List<FlowGraph.ExtensionBranch>>(List.of(List.of()));
        graph.branches().forEach(branch -> wanted.add(List.of(branch)));
        wanted.addAll(pairs);
        for (List<FlowGraph.ExtensionBranch> branches : wanted) {
            Optional<PlannedFlow> flow = graph.through(branches).map(walk -> new PlannedFlow(graph, walk));
            if (flow.isEmpty()) {
                apart.add(branches);
            } else if (known.add(flow.get().key())
                    && flow.get().extensions().stream().noneMatch(impossible::containsKey)) {
                add(flow.get());
            }
        }
        return apart;
    }

    private void add(PlannedFlow flow) {
        Optional<List<Value>> row = data.solveWithInvalid(data.conditionOf(flow), data.triggers(flow))
                .solution();
        if (row.isPresent()) {
            flows.add(flow);
            var pinned = new TreeMap<Integer, Value>();
            IntStream.range(0, row.get().size())
                    .filter(i -> !row.get().get(i).valid())
                    .forEach(i -> pinned.put(i, row.get().get(i)));
            drafts.add(new ScenarioDraft(flow, pinned, row.get()));
        } else if (flow.branches().isEmpty()) {
            throw graph.useCase()
                    .place()
                    .error(
                            "no data were found that keep to the constraints and bring about no extension",
                            "Loosen the constraints or the conditions in brackets, so that the main flow can run.");
        } else {
            warnings.add(
                    "No data were found for " + flow.label() + " that do not bring about another extension first.");
        }
    }

    private void makeRoomForVariations() {
        graph.useCase().variations().forEach((step, options) -> {
            List<ScenarioDraft> doing =
                    drafts.stream().filter(draft -> draft.flow().does(step)).toList();
            if (!doing.isEmpty()) {
                drafts.addAll(Collections.nCopies(Math.max(0, options.size() - doing.size()), doing.get(0)));
            }
        });
    }

    private void spreadVariations() {
        graph.useCase().variations().forEach((step, options) -> {
            int turn = 0;
            for (int i = 0; i < drafts.size(); i++) {
                ScenarioDraft draft = drafts.get(i);
                if (draft.flow().does(step)) {
                    PlannedFlow varied = draft.flow().with(step, options.get(turn++ % options.size()));
                    drafts.set(i, new ScenarioDraft(varied, draft.pinned(), draft.row()));
                }
            }
        });
    }

    /** Places each data goal in a draft. Returns the goals that are items, and records why any of them is infeasible. */
    private List<DataGoal> spreadData(Map<String, String> obstacles) {
        var goals = new ArrayList<DataGoal>();
        var untried = new ArrayList<String>();
        var unexplained = new ArrayList<String>();
        for (DataGoal goal : DataGoal.all(data, flows)) {
            boolean placed = place(goal);
            if (!placed && !goal.isValid()) {
                boolean declared = goal.values().entrySet().stream()
                        .anyMatch(entry -> data.isDeclaredInvalid(entry.getKey(), entry.getValue()));
                (declared ? unexplained : untried).add(goal.description());
                if (!declared) {
                    continue;
                }
            } else if (!placed && data.constraintsRuleOut(goal.values())) {
                obstacles.put(goal.description(), "the constraints rule it out");
            }
            goals.add(goal);
        }
        if (!untried.isEmpty()) {
            notes.add("These invalid values are not tried, because no extension's condition says what they lead to: "
                    + DisplayText.list(untried) + ".");
        }
        if (!unexplained.isEmpty()) {
            warnings.add("No extension's condition says what these invalid values lead to, so they are undecided: "
                    + DisplayText.list(unexplained) + ". Add an extension whose condition holds for them.");
        }
        return goals;
    }

    private boolean place(DataGoal goal) {
        for (int i = 0; i < drafts.size(); i++) {
            Optional<ScenarioDraft> fuller =
                    adding(goal, drafts.get(i).flow(), drafts.get(i).pinned());
            if (fuller.isPresent()) {
                drafts.set(i, fuller.get());
                return true;
            }
        }
        for (PlannedFlow flow : flows) {
            Optional<ScenarioDraft> another = adding(goal, flow, Map.of());
            if (another.isPresent()) {
                return drafts.add(another.get());
            }
        }
        return false;
    }

    private Optional<ScenarioDraft> adding(DataGoal goal, PlannedFlow flow, Map<Integer, Value> before) {
        var pinned = new TreeMap<>(before);
        for (Map.Entry<Integer, Value> entry : goal.values().entrySet()) {
            if (!pinned.computeIfAbsent(entry.getKey(), key -> entry.getValue())
                    .key()
                    .equals(entry.getValue().key())) {
                return Optional.empty();
            }
        }
        boolean hides = pinned.size() > 1 && !pinned.values().stream().allMatch(Value::valid);
        return hides || !goal.usedIn().test(flow)
                ? Optional.empty()
                : data.solve(data.conditionOf(flow), pinned)
                        .solution()
                        .map(row -> new ScenarioDraft(flow, pinned, row));
    }

    private Case caseOf(
            ScenarioDraft draft, String parameter, Function<PlannedFlow, WalkProgress.TrackedWalk> argument) {
        PlannedFlow flow = draft.flow();
        var inputs = new ArrayList<ParameterValue>();
        inputs.add(
                new ParameterValue(parameter, Value.made(flow.key(), flow.label(), flow, () -> argument.apply(flow))));
        for (int i = 0; i < draft.row().size(); i++) {
            String name = data.parameters().get(i).name();
            inputs.add(new ParameterValue(name, draft.row().get(i)));
        }
        return Case.of(inputs);
    }
}
