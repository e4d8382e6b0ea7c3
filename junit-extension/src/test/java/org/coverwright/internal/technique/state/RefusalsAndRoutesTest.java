package org.coverwright.internal.technique.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;

/** Checks invalid events, transition values and routes against a search of every state and counter value. */
class RefusalsAndRoutesTest {
    private static final int ROUTE_LENGTH = 4;

    private record Situation(int state, int counter) {
        boolean allows(GuardedMachine.Arrow arrow) {
            return arrow.from() == state && (arrow.guard() < 0 || arrow.guard() == counter);
        }

        List<Situation> next(GuardedMachine machine) {
            return machine.arrows().stream()
                    .filter(this::allows)
                    .map(arrow -> new Situation(arrow.to(), (counter + arrow.added()) % GuardedMachine.VALUES))
                    .toList();
        }
    }

    @Test
    void theItemsAreThoseOfBruteForceAndTheWalksMeetThemAll() {
        for (int seed = 0; seed < 100; seed++) {
            GuardedMachine machine = GuardedMachine.seeded(seed, 2 + seed % 3, 4 + seed % 4);
            var reached = new ArrayList<>(List.of(new Situation(0, 0)));
            int firings = 0;
            var refusals = new HashSet<String>();
            for (int i = 0; i < reached.size(); i++) {
                Situation at = reached.get(i);
                firings += at.next(machine).size();
                at.next(machine).stream()
                        .filter(next -> !reached.contains(next))
                        .forEach(reached::add);
                for (int arrow = 0; arrow < machine.arrows().size(); arrow++) {
                    if (!at.allows(machine.arrows().get(arrow))) {
                        refusals.add((char) ('A' + arrow) + " in S" + at.state());
                    }
                }
            }

            var goals = new WalkGoals(true, 1, true, ROUTE_LENGTH, List.of(), List.of(), true, false);
            Design design = DiagramDesigns.design(machine.diagram(), goals, "n = 0");

            assertThat(met(design, "invalid-events")).as(machine.diagram()).isEqualTo(refusals);
            assertThat(met(design, "transition-values")).as(machine.diagram()).hasSize(firings);
            assertThat(met(design, "routes"))
                    .as(machine.diagram())
                    .hasSize(routes(machine, reached.get(0), ROUTE_LENGTH));
        }
    }

    private static int routes(GuardedMachine machine, Situation from, int steps) {
        return steps == 0
                ? 0
                : from.next(machine).stream()
                        .mapToInt(next -> 1 + routes(machine, next, steps - 1))
                        .sum();
    }

    private static Set<String> met(Design design, String kind) {
        Criterion criterion = Designs.criterion(design, kind);
        var met = new HashSet<String>();
        design.cases().forEach(each -> criterion.planned(each, item -> met.add(criterion.describe(item))));
        assertThat(met).hasSize(criterion.size());
        return met;
    }
}
