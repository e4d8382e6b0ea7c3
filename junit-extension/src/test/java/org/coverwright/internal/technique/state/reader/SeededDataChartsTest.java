package org.coverwright.internal.technique.state.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.Range;
import org.coverwright.Walk;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.FailureFollowUp;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.state.DiagramDesigns;
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.StepsTried;
import org.coverwright.internal.technique.state.WalkDesigner;
import org.coverwright.internal.technique.state.WalkGoals;
import org.coverwright.internal.technique.state.reader.SeededChart.ChartPosition;
import org.coverwright.internal.technique.state.reader.SeededChart.ChartReaction;
import org.coverwright.internal.technique.state.reader.SeededChart.OffByOne;
import org.coverwright.internal.technique.state.reader.SeededChart.SentEvent;
import org.coverwright.internal.technique.state.variation.RandomWalks;
import org.coverwright.internal.technique.state.variation.WalkShortener;
import org.coverwright.testing.Designs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded charts with data, regions and history, against brute force. {@code -Dcharts=200} tries more of them. */
class SeededDataChartsTest {
    private static final int CHARTS = Integer.getInteger("charts", 2);
    private static final int FIRST = Integer.getInteger("charts.first", 1);

    sealed interface Signal {
        record Put(
                @Range("0..5") int p,
                @Range("0..2") int q,
                @Range("0..1000000") int spare,
                @Range("0..1000000") int other)
                implements Signal {}

        record Take(@Range("0..5") int p) implements Signal {}

        enum Plain implements Signal {
            TICK,
            STOP,
            RESUME,
            RESTART
        }
    }

    void walks(Walk<String, Signal> walk) {}

    private int undecided;
    private int unproved;
    private int caught;
    private int equivalent;
    private int shortened;

    /** Wide charts have too much data to list, so they are planned by sampling and search alone. The others have the default goals. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void feasibilityFaultsAndShorteningAgreeWithBruteForce(boolean wide) throws Exception {
        for (int seed = FIRST; seed < FIRST + CHARTS; seed++) {
            var chart = new SeededChart(seed);
            String name = "seed " + seed + "\n" + chart.diagram(wide);
            WalkDesigner designer = designerOf(
                    chart.diagram(wide), wide ? DiagramDesigns.invalidEvents() : DiagramDesigns.switches(0, false));
            Design design = designer.design();
            Set<ChartPosition> reachable = chart.reachable();

            design.cases()
                    .forEach(each -> assertThat(isLegal(chart, PlannedWalk.in(each)))
                            .as(name)
                            .isTrue());
            checkFeasibility(chart, reachable, design, name);
            for (OffByOne fault : chart.faults()) {
                checkFault(chart, reachable, design, fault, name);
                checkShortening(chart, designer, fault, name);
            }
            undecided += design.criteria().stream().anyMatch(each -> each.undecided() > 0) ? 1 : 0;
        }
        System.out.printf(
                "wide=%s: %d charts, %d with undecided items, %d transitions undecided, %d faults caught, %d equivalent, %d walks shortened%n",
                wide, CHARTS, undecided, unproved, caught, equivalent, shortened);
        assertThat(unproved).isZero();
        assertThat(caught).isPositive();
        assertThat(shortened).isPositive();
        assertThat(undecided).isZero();
    }

    private static WalkDesigner designerOf(String diagram, WalkGoals goals) throws Exception {
        var method = new TestMethod(
                SeededDataChartsTest.class, SeededDataChartsTest.class.getDeclaredMethod("walks", Walk.class));
        String bounds = "-" + SeededChart.MOST + ".." + SeededChart.MOST;
        StateModel model = DiagramModels.read(
                        new ModelSource(diagram, new ModelLocation("test")),
                        List.of("x = 0", "y = 0"),
                        List.of("x in (" + bounds + ") and y in (" + bounds + ")"),
                        new StateVocabulary(String.class),
                        new StateVocabulary(Signal.class),
                        method)
                .model();
        return WalkDesigner.of(model, goals, DesignOptions.DEFAULT, "walk", walk -> {
            throw new AssertionError("Planning makes no walk");
        });
    }

    private void checkFeasibility(SeededChart chart, Set<ChartPosition> reachable, Design design, String name) {
        var feasible = new TreeSet<String>();
        for (ChartPosition at : reachable) {
            for (SentEvent sent : SeededChart.everyEvent()) {
                ChartReaction reaction = chart.react(at, sent, null);
                if (reaction.isAllowed()) {
                    reaction.fired().forEach(arrow -> feasible.add("arrow" + arrow));
                }
            }
        }
        Criterion transitions = Designs.criterion(design, "transitions");
        StateModel outline = PlannedWalk.in(design.cases().get(0)).model().outline();
        var planned = new TreeSet<String>();
        design.cases()
                .forEach(each -> transitions.planned(
                        each,
                        item -> planned.add(outline.transition((Integer) transitions.key(item))
                                .output())));

        assertThat(planned).as(name).isEqualTo(feasible);
        unproved += transitions.undecided();
        for (Criterion criterion : design.criteria()) {
            var met = new BitSet();
            design.cases().forEach(each -> criterion.planned(each, met::set));
            assertThat(met.cardinality() + criterion.undecided())
                    .as(criterion.kind() + " of " + name)
                    .isEqualTo(criterion.size());
        }
    }

    private void checkFault(
            SeededChart chart, Set<ChartPosition> reachable, Design design, OffByOne fault, String name) {
        boolean seen =
                design.cases().stream().anyMatch(each -> chart.failingStep(eventsOf(PlannedWalk.in(each)), fault) > 0);

        assertThat(seen)
                .as(fault.test().sum().text() + " off by " + fault.by() + " in " + name)
                .isEqualTo(chart.shows(fault, reachable));
        caught += seen ? 1 : 0;
        equivalent += seen ? 0 : 1;
    }

    private void checkShortening(SeededChart chart, WalkDesigner designer, OffByOne fault, String name) {
        var random = new RandomWalks(designer.model(), designer.data(), 30, true, fault.by());
        PlannedWalk failing = Stream.generate(random::next)
                .limit(10)
                .peek(walk -> assertThat(isLegal(chart, walk)).as(name).isTrue())
                .filter(walk -> chart.failingStep(eventsOf(walk), fault) > 0)
                .findFirst()
                .orElse(null);
        if (failing == null) {
            return;
        }
        Function<Case, FailureFollowUp.CaseFailure> failure = each -> new FailureFollowUp.CaseFailure(
                each,
                AssertionError.class,
                "",
                List.of(new StepsTried(
                        chart.failingStep(eventsOf(PlannedWalk.in(each)), fault),
                        StepsTried.EndingPlace.IN_A_STEP,
                        false)));
        var shortener = new WalkShortener(failure.apply(designer.caseOf(failing)), 500, true, designer::caseOf);
        FailureFollowUp.FollowUpTrial trial = shortener.next().orElseThrow();
        for (; trial.finding().isEmpty(); trial = shortener.next().orElseThrow()) {
            PlannedWalk tried = PlannedWalk.in(trial.testCase());
            assertThat(isLegal(chart, tried)).as(name).isTrue();
            if (chart.failingStep(eventsOf(tried), fault) > 0) {
                shortener.failed(failure.apply(trial.testCase()));
            } else {
                shortener.ended(null);
            }
        }
        List<SentEvent> shortest = eventsOf(PlannedWalk.in(trial.testCase()));

        assertThat(trial.finding()).doesNotContain("Shortening stopped");
        assertThat(chart.failingStep(shortest, fault)).isEqualTo(shortest.size());
        for (int step = 0; step < shortest.size(); step++) {
            var without = new ArrayList<>(shortest);
            without.remove(step);
            assertThat(acceptedSteps(chart, without) >= without.size() - 1 && chart.failingStep(without, fault) > 0)
                    .as("step " + step + " of " + shortest + " in " + name)
                    .isFalse();
        }
        shortened++;
    }

    /** Invalid data is left out, since the interpreter has no validation that a fault could break. */
    private static List<SentEvent> eventsOf(PlannedWalk walk) {
        return walk.moves().stream()
                .filter(move -> move.data().valid())
                .map(move -> {
                    Object event = move.data().create();
                    return event instanceof Signal.Put put
                            ? new SentEvent("put", put.p(), put.q())
                            : event instanceof Signal.Take take
                                    ? new SentEvent("take", take.p(), 0)
                                    : new SentEvent(event.toString().toLowerCase(Locale.ROOT), 0, 0);
                })
                .toList();
    }

    private static boolean isLegal(SeededChart chart, PlannedWalk walk) {
        return acceptedSteps(chart, eventsOf(walk)) == walk.size() - (walk.isValid() ? 0 : 1);
    }

    /** How many steps are taken before one is refused; -9 if one breaks the constraint. */
    private static int acceptedSteps(SeededChart chart, List<SentEvent> events) {
        ChartPosition at = SeededChart.START;
        for (int step = 0; step < events.size(); step++) {
            ChartReaction reaction = chart.react(at, events.get(step), null);
            if (reaction.fired().isEmpty() || !reaction.isAllowed()) {
                return reaction.isAllowed() ? step : -9;
            }
            at = reaction.after();
        }
        return events.size();
    }
}
