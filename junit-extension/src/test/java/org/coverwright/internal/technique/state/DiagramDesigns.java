package org.coverwright.internal.technique.state;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.technique.state.chart.ChartFlattener;
import org.coverwright.internal.technique.state.format.DiagramParser;
import org.coverwright.testing.Designs;

/** Designs diagrams without JUnit, for tests of the technique itself. */
public final class DiagramDesigns {
    private DiagramDesigns() {}

    public static ChartFlattener.FlatModel read(String diagram, String... variables) {
        return ChartFlattener.of(
                DiagramParser.read(new ModelSource(diagram, new ModelLocation("test"))),
                List.of(variables),
                List.of(),
                List.of());
    }

    public static List<String> transitions(String diagram, String... variables) {
        StateModel model = read(diagram, variables).model();
        return IntStream.range(0, model.transitions().size())
                .mapToObj(model::describe)
                .toList();
    }

    /** States, and Chow's n-switch coverage. */
    public static WalkGoals switches(int switches, boolean tour) {
        return new WalkGoals(true, switches + 1, false, 0, List.of(), List.of(), false, tour);
    }

    public static Design design(String diagram, WalkGoals goals, String... variables) {
        return WalkDesigner.design(read(diagram, variables).model(), goals, DesignOptions.DEFAULT, "walk", trail -> {
            throw new AssertionError("Planning makes no walk");
        });
    }

    static List<PlannedWalk> trails(Design design) {
        return design.cases().stream()
                .map(each -> (PlannedWalk) each.inputs().get(0).value().sample())
                .toList();
    }

    static List<String> labels(Design design) {
        return trails(design).stream().map(PlannedWalk::label).toList();
    }

    static int steps(Design design) {
        return trails(design).stream().mapToInt(PlannedWalk::size).sum();
    }

    /** {@code 15 of 15, 1 infeasible}: the items that the cases meet, of all, and any that are undecided or infeasible. */
    public static String figures(Design design, String kind) {
        Criterion criterion = Designs.criterion(design, kind);
        var met = new BitSet();
        design.cases().forEach(each -> criterion.planned(each, met::set));
        return met.cardinality() + " of " + criterion.size()
                + (criterion.undecided() > 0 ? ", " + criterion.undecided() + " undecided" : "")
                + (criterion.infeasible().isEmpty()
                        ? ""
                        : ", " + criterion.infeasible().size() + " infeasible");
    }

    public static WalkGoals invalidEvents() {
        return new WalkGoals(true, 1, false, 0, List.of(), List.of(), true, false);
    }
}
