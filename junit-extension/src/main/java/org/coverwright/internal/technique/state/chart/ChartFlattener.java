package org.coverwright.internal.technique.state.chart;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.event.EventSet;
import org.coverwright.internal.util.DisplayText;

/**
 * Makes a flat model of a chart, in these steps:
 *
 * <ol>
 *   <li>{@link ChartRevision} adds the starts, regions and waiting places that the diagram only implies.
 *   <li>{@link ChartOutline} lists the states and transitions to cover. For most charts that is the flat model.
 *   <li>With regions or history, {@link ConfigurationSearch} finds the combinations of active and remembered states,
 *       which are then the flat states, and {@link ChartProjection} maps them back to the outline.
 * </ol>
 */
public final class ChartFlattener {
    private final ChartRevision revision;
    private final StateChart chart;
    private final ChartHierarchy hierarchy;
    private final ChartVariables variables;
    private final ChartTransitions maker;
    private final ArrowPaths paths;
    private final List<String> warnings = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /**
     * The flat model, with notes and warnings on how the chart was read.
     *
     * @param unread the lines of the diagram that may hold more of the model, and were not followed
     */
    public record FlatModel(StateModel model, List<String> notes, List<String> warnings, List<String> unread) {}

    private ChartFlattener(StateChart drawn, List<String> declarations, EventSet events) {
        this.revision = ChartRevision.of(drawn);
        this.chart = revision.chart();
        this.hierarchy = new ChartHierarchy(chart);
        this.variables = new ChartVariables(declarations, events, new ModelLocation("variables"));
        this.maker = new ChartTransitions(hierarchy, new ChartBehaviours(chart, variables), variables);
        this.paths = new ArrowPaths(hierarchy, chart.place());
        warnings.addAll(chart.unread());
        warnings.addAll(chart.warnings());
        notes.addAll(chart.notes());
    }

    /**
     * @param constraints conditions on the variables that hold all along every walk
     * @param moreEvents events that the test can send and that the chart does not have
     */
    public static FlatModel of(
            StateChart chart, List<String> variables, List<String> constraints, List<String> moreEvents) {
        return of(chart, variables, constraints, moreEvents, EventSet.NAMES_ONLY);
    }

    /** The same for events whose data the guards and actions may read. */
    public static FlatModel of(
            StateChart chart,
            List<String> variables,
            List<String> constraints,
            List<String> moreEvents,
            EventSet events) {
        var flattener = new ChartFlattener(chart, variables, events);
        constraints.forEach(text -> flattener.variables.constrain(text, new ModelLocation("@Constraint")));
        return new FlatModel(flattener.model(moreEvents, events), flattener.notes, flattener.warnings, chart.unread());
    }

    private StateModel model(List<String> moreEvents, EventSet events) {
        var outline = new ChartOutline(revision.drawn, maker, paths, moreEvents, events);
        StateModel model = outline.model();
        Set<ChartArrow> taken = new HashSet<>();
        if (hierarchy.isSequential()) {
            revision.assumptions.keySet().stream().filter(outline::uses).forEach(taken::add);
        } else {
            var found = new ConfigurationSearch(maker, new ConfigurationSteps(maker, paths, outline), chart.place());
            model = new ChartProjection(chart, hierarchy, outline, found).flatModel(moreEvents, events);
            taken.addAll(found.impliedArrows);
        }
        revision.assumptions.forEach((arrow, assumption) -> {
            if (taken.contains(arrow) && !warnings.contains(assumption)) {
                warnings.add(assumption);
            }
        });
        for (ChartArrow arrow : hierarchy.initialArrows(StateChart.TOP)) {
            if (!arrow.event().isEmpty()) {
                notes.add(DisplayText.quote(arrow.event())
                        + " labels the arrow from [*], and is no step: a walk begins after it.");
            }
        }
        warnOfUnused(outline);
        return model;
    }

    private void warnOfUnused(ChartOutline outline) {
        List<String> unused = IntStream.range(0, hierarchy.size())
                .mapToObj(hierarchy::leaving)
                .flatMap(List::stream)
                .filter(arrow -> !outline.uses(arrow))
                .map(arrow -> hierarchy.describe(arrow) + " (" + arrow.place() + ")")
                .toList();
        if (!unused.isEmpty()) {
            warnings.add(
                    "Arrows that add no transition, because they repeat another, an inner one always takes their event,"
                            + " or nothing leads to them: " + DisplayText.list(unused) + ".");
        }
    }
}
