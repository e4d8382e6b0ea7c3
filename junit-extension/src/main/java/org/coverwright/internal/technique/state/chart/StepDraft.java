package org.coverwright.internal.technique.state.chart;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.internal.technique.state.chart.ChartBehaviours.TransitionPart;
import org.coverwright.internal.technique.state.chart.StateChart.ChartAction;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;

/** A step through a chart while its arrows are taken: the nodes that are active by now, and all that has happened. */
final class StepDraft {
    final List<Integer> active;
    /** For each history state, the nodes that it would resume, outermost first. */
    final Map<Integer, List<Integer>> memory;

    final List<ChartArrow> arrows = new ArrayList<>();
    /** The arrows that the event itself has fired, one for each region that reacts. */
    final List<ChartArrow> fired = new ArrayList<>();
    /** The arrows with the step's event whose guards must be false. */
    final List<ChartArrow> passedBy = new ArrayList<>();
    /** The tests of the arrows that are fired or passed by, which all read the variables as the step finds them. */
    final List<TransitionPart> tests = new ArrayList<>();

    final List<TransitionPart> parts = new ArrayList<>();
    final List<Integer> left = new ArrayList<>();
    /** The transitions of the outline that the step has taken. */
    final List<Integer> transitions = new ArrayList<>();

    final List<HistoryResumption> resumptions = new ArrayList<>();

    private final ChartHierarchy hierarchy;
    private final ChartBehaviours behaviours;

    /**
     * @param arrow that led to the history state
     * @param state that is resumed, or the history state itself if it remembers nothing
     */
    record HistoryResumption(ChartArrow arrow, int state) {}

    StepDraft(
            ChartHierarchy hierarchy,
            ChartBehaviours behaviours,
            List<Integer> active,
            Map<Integer, List<Integer>> memory) {
        this.hierarchy = hierarchy;
        this.behaviours = behaviours;
        this.active = new ArrayList<>(active);
        this.memory = new HashMap<>(memory);
    }

    StepDraft copy() {
        var copy = new StepDraft(hierarchy, behaviours, active, memory);
        copy.arrows.addAll(arrows);
        copy.fired.addAll(fired);
        copy.passedBy.addAll(passedBy);
        copy.tests.addAll(tests);
        copy.parts.addAll(parts);
        copy.left.addAll(left);
        copy.transitions.addAll(transitions);
        copy.resumptions.addAll(resumptions);
        return copy;
    }

    void fire(ChartArrow arrow) {
        fired.add(arrow);
        behaviours.testOf(arrow).ifPresent(tests::add);
        cross(List.of(arrow));
    }

    void passBy(ChartArrow arrow) {
        passedBy.add(arrow);
        behaviours.failureOf(arrow).ifPresent(tests::add);
    }

    /** Takes an arrow within the step, whose guard reads what the actions before it have assigned. */
    void take(ChartArrow arrow) {
        behaviours.testOf(arrow).ifPresent(parts::add);
        cross(List.of(arrow));
    }

    /** Takes one arrow, or all those of a bar, without testing guards: the exits, then each action and its entries. */
    void cross(List<ChartArrow> together) {
        arrows.addAll(together);
        for (ChartArrow arrow : together) {
            if (!arrow.internal()) {
                leaveAllInside(hierarchy.holderOf(arrow));
            }
        }
        for (ChartArrow arrow : together) {
            parts.addAll(behaviours.of(ChartBehaviours.actionOf(arrow)));
            if (!arrow.internal()) {
                enter(arrow.to());
            }
        }
    }

    private void leaveAllInside(int holder) {
        List<Integer> leaving = activeInside(holder);
        leaving.sort(hierarchy.exitOrder());
        leaving.forEach(node -> run(hierarchy.node(node).exit()));
        left.addAll(leaving);
        active.removeAll(leaving);
    }

    /** Has each history state in an active state remember what is active now. A state that has ended is forgotten. */
    void remember() {
        for (int history : hierarchy.histories()) {
            int composite = hierarchy.parent(history);
            if (hasEnded(composite)) {
                memory.remove(history);
            } else if (active.contains(composite)) {
                memory.put(
                        history,
                        activeInside(composite).stream()
                                .filter(node -> hierarchy.remembers(history, node))
                                .sorted(hierarchy.entryOrder())
                                .toList());
            }
        }
    }

    /** Whether the composite state or region is at its {@code [*]}, or else all its regions are. */
    boolean hasEnded(int composite) {
        return hierarchy.isConcurrent(composite)
                ? hierarchy.regions(composite).stream().allMatch(this::hasEnded)
                : activeChildren(composite).stream().anyMatch(node -> hierarchy.kind(node) == ChartNodeKind.FINAL);
    }

    /** Whether it {@link #hasEnded}, or is in a state from which a bare arrow leads to its {@code [*]}. */
    boolean mayEnd(int composite) {
        return hierarchy.isConcurrent(composite)
                ? hierarchy.regions(composite).stream().allMatch(this::mayEnd)
                : activeChildren(composite).stream()
                        .anyMatch(node -> hierarchy.mayEnd(node) && (!hierarchy.isComposite(node) || mayEnd(node)));
    }

    /** The first active state with nothing active inside, or the first region that its state has not yet entered. */
    Optional<Integer> unentered() {
        var holding = new HashSet<Integer>();
        active.forEach(node -> holding.add(hierarchy.parent(node)));
        return active.stream()
                .flatMap(node -> hierarchy.isConcurrent(node) ? hierarchy.regions(node).stream() : Stream.of(node))
                .filter(node -> hierarchy.isComposite(node) && !holding.contains(node))
                .min(hierarchy.entryOrder());
    }

    private List<Integer> activeChildren(int parent) {
        var children = new ArrayList<Integer>();
        for (int node : active) {
            if (hierarchy.parent(node) == parent) {
                children.add(node);
            }
        }
        return children;
    }

    private List<Integer> activeInside(int holder) {
        var inside = new ArrayList<Integer>();
        for (int node : active) {
            if (hierarchy.holds(holder, node)) {
                inside.add(node);
            }
        }
        return inside;
    }

    /** Enters the node, after those around it that are not yet active. */
    void enter(int node) {
        if (node != StateChart.TOP && !active.contains(node)) {
            int parent = hierarchy.parent(node);
            enter(parent);
            active.add(node);
            run(hierarchy.node(node).entry());
            if (hierarchy.kind(node) == ChartNodeKind.FINAL) {
                memory.keySet().removeIf(history -> hierarchy.parent(history) == parent);
            }
        }
    }

    private void run(List<ChartAction> actions) {
        actions.forEach(action -> parts.addAll(behaviours.of(action)));
    }

    /** Where the last arrow has led, if nothing is concurrent with it. */
    int innermost() {
        return Collections.max(active, hierarchy.entryOrder());
    }
}
