package org.coverwright.internal.technique.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TourPlannerTest {
    private static final List<String> KINDS =
            List.of("states", "transitions", "transition-pairs", "transition-triples");

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void toursHaveThePublishedLengthsAndShortWalksAtMostTwiceThat(int row) throws IOException {
        String[] figures =
                Files.readAllLines(Shared.file("benchmarks/tours.tsv")).get(row).split("\t", -1);
        String diagram = Files.readString(Shared.file("benchmarks/tours/" + figures[0] + ".mmd"));

        for (int switches = 0; switches <= 1; switches++) {
            String items = figures[2 + 2 * switches];
            int shortest = Integer.parseInt(figures[3 + 2 * switches]);
            Design tour = DiagramDesigns.design(diagram, DiagramDesigns.switches(switches, true));
            Design walks = DiagramDesigns.design(diagram, DiagramDesigns.switches(switches, false));

            assertThat(tour.cases()).hasSize(1);
            assertThat(DiagramDesigns.steps(tour)).isEqualTo(shortest);
            assertThat(DiagramDesigns.steps(walks)).isLessThanOrEqualTo(2 * shortest);
            assertThat(DiagramDesigns.trails(walks)).allMatch(trail -> trail.size() <= 30);
            for (Design design : List.of(tour, walks)) {
                assertThat(windows(design, switches + 1)).hasSize(Integer.parseInt(items));
                assertThat(DiagramDesigns.figures(design, KINDS.get(switches + 1)))
                        .isEqualTo(items + " of " + items);
            }
        }
    }

    private static Set<List<StateTransition>> windows(Design design, int length) {
        var windows = new HashSet<List<StateTransition>>();
        for (PlannedWalk trail : DiagramDesigns.trails(design)) {
            List<StateTransition> taken =
                    trail.moves().stream().map(PlannedWalk.WalkMove::transition).toList();
            int state = trail.startState();
            for (int i = 0; i < taken.size(); i++) {
                assertThat(taken.get(i).from()).isEqualTo(state);
                state = taken.get(i).to();
                if (i + 1 >= length) {
                    windows.add(taken.subList(i + 1 - length, i + 1));
                }
            }
        }
        return windows;
    }

    @Test
    void withGuardsTheFeasibleSequencesAreThoseOfBruteForce() {
        int infeasible = 0;
        for (int seed = 0; seed < 60; seed++) {
            GuardedMachine machine = GuardedMachine.seeded(seed, 2 + seed % 3, 4 + seed % 3);
            Design design =
                    DiagramDesigns.design(machine.diagram(), DiagramDesigns.switches(seed % 3, seed % 2 == 0), "n = 0");
            List<String> walks = eventsOf(design);

            for (int length = 0; length <= seed % 3 + 1; length++) {
                int size = length;
                Set<String> feasible = machine.feasible(length);
                assertThat(walks.stream()
                                .flatMap(walk -> machine.metBy(walk, size).stream())
                                .distinct())
                        .as(machine.diagram())
                        .containsExactlyInAnyOrderElementsOf(feasible);
                Criterion criterion = Designs.criterion(design, KINDS.get(length));
                assertThat(criterion.size()).isEqualTo(feasible.size());
                assertThat(criterion.undecided()).isZero();
                infeasible += criterion.infeasible().size();
            }
            assertThat(walks)
                    .allMatch(walk -> walks.stream()
                                    .filter(other -> other.startsWith(walk))
                                    .count()
                            == 1);
        }
        assertThat(infeasible).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"0, 9, 16", "1, 4, 9", "1, 5, 13", "2, 3, 5"})
    void withGuardsAToursWalksAreTheFewestAndWithinATenthOfTheShortest(int length, int states, int arrows) {
        for (int seed = 0; seed < 25; seed++) {
            GuardedMachine machine = GuardedMachine.seeded(seed, states, arrows);
            var goals = new WalkGoals(true, length, false, 0, List.of(), List.of(), false, true);
            Design design = DiagramDesigns.design(machine.diagram(), goals, "n = 0");
            List<Integer> best = machine.shortestTour(length);

            // A transition that is in no pair gets a walk of its own, which the brute force does not look for.
            String inSequences = String.join("", machine.feasible(length));
            if (length == 0
                    || (!inSequences.isEmpty() && machine.feasible(1).stream().allMatch(inSequences::contains))) {
                assertThat(design.cases()).as(machine.diagram()).hasSize(best.get(0));
                assertThat(DiagramDesigns.steps(design))
                        .as(machine.diagram())
                        .isBetween(best.get(1), best.get(1) * 11 / 10);
            }
        }
    }

    private static List<String> eventsOf(Design design) {
        return DiagramDesigns.trails(design).stream()
                .map(trail -> trail.moves().stream()
                        .map(move -> move.transition().event())
                        .collect(Collectors.joining()))
                .toList();
    }

    @Test
    void whereOneWalkCannotDoItATourHasTheFewest() {
        String diagram = """
                [*] --> New
                New --> New : edit
                New --> Paid : pay
                New --> Cancelled : cancel
                Paid --> Paid : remind
                Paid --> Cancelled : refund
                Paid --> Shipped : ship
                """;

        Design design = DiagramDesigns.design(diagram, DiagramDesigns.switches(0, true));

        assertThat(design.cases()).hasSize(3);
        assertThat(DiagramDesigns.steps(design)).isEqualTo(7);
    }

    @Test
    void aLongChainIsOneWalkAndOverflowsNoStack() {
        String chain = IntStream.range(0, 8_000)
                .mapToObj(i -> "S" + i + " --> S" + (i + 1) + " : next")
                .collect(Collectors.joining("\n"));

        assertThat(DiagramDesigns.labels(
                        DiagramDesigns.design("[*] --> S0\n" + chain, DiagramDesigns.switches(0, false))))
                .containsExactly("next x8000 -> S8000");
    }
}
