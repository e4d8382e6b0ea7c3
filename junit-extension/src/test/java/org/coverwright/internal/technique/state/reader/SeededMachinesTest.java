package org.coverwright.internal.technique.state.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.coverwright.Machine;
import org.coverwright.Range;
import org.coverwright.StateTransitions;
import org.coverwright.Walk;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.internal.technique.state.reader.SeededChart.ChartPosition;
import org.coverwright.internal.technique.state.reader.SeededChart.OffByOne;
import org.coverwright.internal.technique.state.reader.SeededChart.SeededArrow;
import org.coverwright.internal.technique.state.reader.SeededChart.SentEvent;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;

/** One region of each seeded chart as a {@link Machine}, whose guards can only be probed, against brute force. */
class SeededMachinesTest {
    private static final int MACHINES = Integer.getInteger("charts", 4);
    private static final ThreadLocal<SeededChart> CHART = new ThreadLocal<>();

    enum State {
        A0,
        A1,
        A2
    }

    sealed interface Signal {
        record Put(@Range("0..5") int p, @Range("0..2") int q) implements Signal {}

        record Take(@Range("0..5") int p) implements Signal {}

        record Tick() implements Signal {}
    }

    record Counters(int x, int y) {}

    static class SeededMachine extends Machine<State, Signal, Counters> {
        SeededMachine() {
            super(State.A0, new Counters(0, 0));
            constrain(at -> Math.abs(at.x()) <= SeededChart.MOST && Math.abs(at.y()) <= SeededChart.MOST);
            SeededChart chart = CHART.get();
            for (SeededArrow arrow : chart.arrows) {
                Class<? extends Signal> event = switch (arrow.event()) {
                    case "put" -> Signal.Put.class;
                    case "take" -> Signal.Take.class;
                    default -> Signal.Tick.class;
                };
                from(State.valueOf(arrow.from()))
                        .on(event)
                        .when((at, signal) ->
                                react(chart, arrow, at, signal).fired().contains(arrow.id()))
                        .update((at, signal) -> {
                            ChartPosition after =
                                    react(chart, arrow, at, signal).after();
                            return new Counters(after.x(), after.y());
                        })
                        .to(State.valueOf(arrow.to()));
            }
        }

        private static SeededChart.ChartReaction react(
                SeededChart chart, SeededArrow arrow, Counters at, Signal signal) {
            return chart.react(new ChartPosition(arrow.from(), "B0", false, at.x(), at.y()), sent(signal), null);
        }
    }

    static class Models {
        @StateTransitions(machine = SeededMachine.class, invalidEvents = true)
        void walks(Walk<State, Signal> walk) {}
    }

    private static SentEvent sent(Object signal) {
        return new SentEvent(
                signal.getClass().getSimpleName().toLowerCase(Locale.ROOT),
                signal instanceof Signal.Put put ? put.p() : signal instanceof Signal.Take take ? take.p() : 0,
                signal instanceof Signal.Put put ? put.q() : 0);
    }

    /** No whole numbers make {@code 2 * q} equal to 5, so no probe can tell where in its guard that number lies. */
    private static boolean isBetweenSteps(OffByOne fault) {
        return Arrays.stream(fault.test().sum().factors()).allMatch(factor -> factor % 2 == 0);
    }

    /** Nor has a guard an edge to find if it is false wherever a walk can go. */
    private static boolean neverHolds(SeededChart chart, OffByOne fault, Set<ChartPosition> reachable) {
        return reachable.stream()
                .flatMap(at ->
                        SeededChart.everyEvent().stream().flatMap(sent -> chart.react(at, sent, null).fired().stream()))
                .noneMatch(id -> chart.arrows.stream()
                        .anyMatch(arrow -> arrow.id() == id && arrow.tests().contains(fault.test())));
    }

    @Test
    void everyOffByOneIsCaughtUnlessItIsEquivalentOrHasNoEdge() {
        var missed = new ArrayList<String>();
        int caught = 0;
        int unseen = 0;
        for (int seed = 1; seed <= MACHINES; seed++) {
            var chart = new SeededChart(seed);
            chart.arrows.removeIf(arrow -> !arrow.from().startsWith("A"));
            CHART.set(chart);
            Design design = Designs.of(Models.class, "walks");
            CHART.remove();
            List<List<SentEvent>> walks = design.cases().stream()
                    .map(each -> PlannedWalk.in(each).moves().stream()
                            .filter(move -> move.data().valid())
                            .map(move -> sent(move.data().create()))
                            .toList())
                    .toList();
            Set<ChartPosition> reachable = chart.reachable();
            for (OffByOne fault : chart.faults()) {
                if (walks.stream().anyMatch(walk -> chart.failingStep(walk, fault) > 0)) {
                    caught++;
                } else if (isBetweenSteps(fault) || neverHolds(chart, fault, reachable)) {
                    unseen += chart.shows(fault, reachable) ? 1 : 0;
                } else if (chart.shows(fault, reachable)) {
                    missed.add(fault.test().sum().text() + " " + fault.test().relation() + " "
                            + fault.test().bound() + " off by " + fault.by() + " with seed " + seed);
                }
            }
        }

        System.out.printf("%d machines, %d faults caught, %d that no probe can see%n", MACHINES, caught, unseen);
        assertThat(missed).isEmpty();
        assertThat(caught).isPositive();
    }
}
