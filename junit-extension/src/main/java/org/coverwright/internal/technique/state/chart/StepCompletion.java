package org.coverwright.internal.technique.state.chart;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.technique.state.chart.ArrowPaths.ArrowChain;
import org.coverwright.internal.technique.state.chart.ConfigurationSteps.ArrowOffer;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;
import org.coverwright.internal.technique.state.chart.StepDraft.HistoryResumption;
import org.coverwright.internal.util.DisplayText;

/**
 * Runs a step to completion: through forks and histories, into each region, and on from a join or a concurrent state
 * once its last region has arrived. Each method gives a draft for every way that choices allow.
 */
record StepCompletion(ChartHierarchy hierarchy, ArrowPaths paths, ChartOutline outline) {
    private static final int MOST_WAYS = 20_000;

    /** Fires an arrow in a copy of the step, and follows it until every active region is in a state. */
    List<StepDraft> fire(StepDraft before, ArrowOffer offer) {
        StepDraft step = leaving(before, offer.joined());
        step.fire(offer.arrow());
        return repeat(follow(step, offer.arrow(), before.active), this::enterFurther);
    }

    /** Ends steps in which all regions have reacted. */
    List<StepDraft> finish(List<StepDraft> steps) {
        return repeat(steps, step -> enterFurther(step).or(() -> goOnByItself(step)));
    }

    private StepDraft leaving(StepDraft before, List<ChartArrow> joined) {
        StepDraft step = before.copy();
        step.remember();
        step.cross(joined);
        return step;
    }

    private List<StepDraft> repeat(List<StepDraft> steps, Function<StepDraft, Optional<List<StepDraft>>> next) {
        var done = new ArrayList<StepDraft>();
        for (StepDraft first : steps) {
            int doneBefore = done.size();
            var open = new ArrayDeque<>(List.of(first));
            while (!open.isEmpty()) {
                StepDraft step = open.pop();
                if (step.arrows.size() > 2 * ModelLimits.NESTING + hierarchy.size()) {
                    throw step.arrows
                            .get(step.arrows.size() - 1)
                            .place()
                            .error("arrows lead round without coming to a state", "Put a state between them.");
                }
                Optional<List<StepDraft>> ways = next.apply(step);
                if (ways.isEmpty()) {
                    done.add(step);
                    requireFew(done.size() - doneBefore, step.active.get(0));
                } else {
                    for (int i = ways.get().size() - 1; i >= 0; i--) {
                        open.push(ways.get().get(i));
                    }
                }
            }
        }
        return done;
    }

    void requireFew(int ways, int node) {
        if (ways > MOST_WAYS) {
            throw hierarchy
                    .node(Math.max(node, 0))
                    .place()
                    .error(
                            "the guards and choices of the regions let one step go more than "
                                    + DisplayText.count(MOST_WAYS) + " ways",
                            "Let fewer regions react to one event, or split the diagram.");
        }
    }

    /** Follows an arrow that was just taken, and notes the transitions that this makes from the nodes that were active. */
    private List<StepDraft> follow(StepDraft step, ChartArrow arrow, List<Integer> sources) {
        var ways = new ArrayList<StepDraft>();
        for (ArrowChain chain : paths.onward(step, arrow)) {
            Map<Integer, Integer> bySource = outline.transitionsAlong(chain.arrows());
            for (int source : sources.contains(arrow.from()) ? sources : List.of(arrow.from())) {
                Optional.ofNullable(bySource.get(source)).ifPresent(chain.step().transitions::add);
            }
            ways.add(chain.step());
        }
        return ways;
    }

    private List<StepDraft> takeEach(StepDraft before, List<ChartArrow> joined, List<ChartArrow> alternatives) {
        var ways = new ArrayList<StepDraft>();
        for (ChartArrow arrow : alternatives) {
            StepDraft step = before.copy();
            step.cross(joined);
            step.take(arrow);
            ways.addAll(follow(step, arrow, List.of()));
        }
        return ways;
    }

    /** The ways on from a fork or a history, or into a state or region; empty if every active region is in a state. */
    private Optional<List<StepDraft>> enterFurther(StepDraft step) {
        for (int node : step.active) {
            if (hierarchy.kind(node) == ChartNodeKind.FORK) {
                return Optional.of(fork(step, hierarchy.leaving(node)));
            } else if (hierarchy.kind(node).isHistory()) {
                return Optional.of(resume(step, node));
            }
        }
        if (step.active.isEmpty()) {
            return Optional.of(takeEach(step, List.of(), hierarchy.initialArrows(StateChart.TOP)));
        }
        return step.unentered().map(node -> {
            step.enter(node);
            return takeEach(step, List.of(), paths.startsOf(node));
        });
    }

    private List<StepDraft> fork(StepDraft step, List<ChartArrow> arrows) {
        step.cross(arrows);
        List<StepDraft> ways = List.of(step);
        for (ChartArrow arrow : arrows) {
            ways = ways.stream()
                    .flatMap(way ->
                            (way.active.contains(arrow.to()) ? follow(way, arrow, List.of()) : List.of(way)).stream())
                    .toList();
            requireFew(ways.size(), arrow.from());
        }
        return ways;
    }

    private List<StepDraft> resume(StepDraft step, int history) {
        ChartArrow arrival = step.arrows.stream()
                .filter(arrow -> arrow.to() == history)
                .reduce((earlier, later) -> later)
                .orElseThrow();
        step.active.remove((Integer) history);
        List<Integer> remembered = step.memory.getOrDefault(history, List.of());
        if (remembered.isEmpty()) {
            step.resumptions.add(new HistoryResumption(arrival, history));
            List<ChartArrow> defaults = hierarchy.leaving(history);
            return defaults.isEmpty() ? List.of(step) : takeEach(step, List.of(), defaults);
        }
        for (int node : remembered) {
            step.enter(node);
            if (hierarchy.isResumed(history, node)) {
                step.resumptions.add(new HistoryResumption(arrival, node));
            }
        }
        return List.of(step);
    }

    /** The ways on from a concurrent state whose regions have all ended, or from a join at which they all wait. */
    private Optional<List<StepDraft>> goOnByItself(StepDraft step) {
        for (int node : step.active) {
            if (hierarchy.isConcurrent(node) && hierarchy.hasEnd(node) && step.hasEnded(node)) {
                List<ChartArrow> onward = withoutEvent(node);
                if (!onward.isEmpty()) {
                    return Optional.of(takeEach(leaving(step, List.of()), List.of(), onward));
                }
            }
        }
        for (int join : hierarchy.joins()) {
            List<ChartArrow> joined = arrowsReadyAt(join, step);
            if (!joined.isEmpty()
                    && !withoutEvent(join).isEmpty()
                    && joined.stream()
                            .allMatch(arrow -> hierarchy.kind(arrow.from()) == ChartNodeKind.WAITING
                                    || step.hasEnded(arrow.from()))) {
                return Optional.of(takeEach(leaving(step, List.of()), joined, withoutEvent(join)));
            }
        }
        return Optional.empty();
    }

    private List<ChartArrow> withoutEvent(int node) {
        return hierarchy.leaving(node).stream()
                .filter(arrow -> arrow.event().isEmpty() && !arrow.internal())
                .toList();
    }

    /** The arrows by which the join can be passed now; none while a region that leads to it is not ready. */
    List<ChartArrow> arrowsReadyAt(int join, StepDraft step) {
        List<ChartArrow> ready = hierarchy.joining(join).stream()
                .filter(arrow -> step.active.contains(arrow.from())
                        && (!hierarchy.hasEnd(arrow.from()) || step.mayEnd(arrow.from())))
                .toList();
        // Arrows from states that are not concurrent are alternatives.
        boolean complete = hierarchy.joining(join).stream()
                .allMatch(arrow ->
                        ready.stream().anyMatch(other -> !hierarchy.areConcurrent(arrow.from(), other.from())));
        return complete ? ready : List.of();
    }
}
