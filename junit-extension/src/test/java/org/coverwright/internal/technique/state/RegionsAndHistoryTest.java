package org.coverwright.internal.technique.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.technique.state.NestedMachine.Position;
import org.coverwright.internal.technique.state.NestedMachine.Reaction;
import org.coverwright.internal.technique.state.PlannedWalk.WalkMove;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;

class RegionsAndHistoryTest {
    private static final int SEEDS = Integer.getInteger("charts.seeds", 25);

    /** What the interpreter has seen, under the names of the kinds of item. */
    private static final class Sightings {
        final Map<String, Set<String>> byKind = new HashMap<>();
        final NestedMachine machine;
        final StateModel outline;
        final Map<String, Integer> numbers = new HashMap<>();

        Sightings(NestedMachine machine, StateModel outline) {
            this.machine = machine;
            this.outline = outline;
            for (int i = 0; i < outline.transitions().size(); i++) {
                StateTransition each = outline.transition(i);
                numbers.put(outline.nameOf(each.from()) + " " + each.output(), i);
            }
        }

        Set<String> of(String kind) {
            return byKind.computeIfAbsent(kind, key -> new HashSet<>());
        }

        void add(Position at, String event, Reaction reaction, Set<String> takenBefore) {
            of("states").addAll(machine.active(at));
            of("states").addAll(machine.active(reaction.after()));
            of("resumed-states").addAll(reaction.resumed());
            if (reaction.taken().isEmpty()) {
                machine.active(at).forEach(state -> of("invalid-events").add(event + " in " + state));
            }
            for (String taken : reaction.taken()) {
                of("transitions").add(outline.describe(numbers.get(taken)));
                takenBefore.forEach(earlier -> of("transition-pairs")
                        .add(outline.describe(new int[] {numbers.get(earlier), numbers.get(taken)})));
            }
        }
    }

    private static Sightings bruteForce(NestedMachine machine, StateModel model) {
        var seen = new Sightings(machine, model.outline());
        var known = new HashSet<>(Set.of(machine.start()));
        var open = new ArrayDeque<>(known);
        while (!open.isEmpty()) {
            Position at = open.pop();
            for (String event : model.events()) {
                Reaction first = machine.react(at, event);
                seen.add(at, event, first, Set.of());
                model.events()
                        .forEach(next ->
                                seen.add(first.after(), next, machine.react(first.after(), next), first.taken()));
                if (known.add(first.after())) {
                    open.add(first.after());
                }
            }
        }
        return seen;
    }

    private static Sightings replay(NestedMachine machine, StateModel model, List<PlannedWalk> walks) {
        var seen = new Sightings(machine, model.outline());
        for (PlannedWalk walk : walks) {
            Position at = machine.start();
            Set<String> takenBefore = Set.of();
            assertThat(model.drawn().namesOf(walk.startState())).isEqualTo(machine.active(at));
            seen.of("states").addAll(machine.active(at));
            for (WalkMove move : walk.moves()) {
                Reaction reaction = machine.react(at, move.transition().event());
                seen.add(at, move.transition().event(), reaction, takenBefore);
                at = reaction.after();
                takenBefore = reaction.taken();
                assertThat(List.of(
                                move.valid(),
                                model.drawn().namesOf(move.transition().to()),
                                move.after()))
                        .as("%s in %s of%n%s", move.description(), walk.label(), machine.diagram())
                        .isEqualTo(List.of(!takenBefore.isEmpty(), machine.active(at), List.of(at.n())));
            }
        }
        return seen;
    }

    @Test
    void theFeasibleItemsAreThoseThatBruteForceFindsAndTheWalksMeetThemAll() {
        var compared = new HashMap<String, Integer>();
        for (int seed = 0; seed < SEEDS; seed++) {
            var machine = new NestedMachine(seed);
            var goals = new WalkGoals(true, 2, false, 0, List.of(), List.of(), true, seed % 2 == 0);
            Design design = DiagramDesigns.design(machine.diagram(), goals, "n = 0");
            List<PlannedWalk> walks = DiagramDesigns.trails(design);
            StateModel model = walks.get(0).model();
            Sightings possible = bruteForce(machine, model);
            Sightings walked = replay(machine, model, walks);

            for (String kind :
                    List.of("states", "transitions", "transition-pairs", "resumed-states", "invalid-events")) {
                Set<String> items = design.criteria().stream()
                        .filter(criterion -> criterion.kind().equals(kind))
                        .flatMap(criterion -> descriptions(criterion).stream())
                        .collect(Collectors.toSet());
                assertThat(items)
                        .as("%s of%n%s", kind, machine.diagram())
                        .isEqualTo(possible.of(kind))
                        .isEqualTo(walked.of(kind));
                compared.merge(kind, items.size(), Integer::sum);
            }
        }
        assertThat(compared.values()).allMatch(count -> count > SEEDS);
    }

    private static List<String> descriptions(Criterion criterion) {
        return IntStream.range(0, criterion.size())
                .mapToObj(criterion::describe)
                .toList();
    }

    /** Regions that are each a chain of states with events of their own, and that all lead into a join. */
    private static String chains(int regions, int length) {
        var text = new StringBuilder("[*] --> All\nstate j <<join>>\nj --> Done : finish\nDone --> [*]\nstate All {\n");
        for (int region = 0; region < regions; region++) {
            String name = "R" + region + "_";
            text.append(region == 0 ? "" : "--\n").append("[*] --> " + name + "0\n");
            for (int i = 1; i < length; i++) {
                text.append(name + (i - 1) + " --> " + name + i + " : to" + name + i + "\n");
            }
            text.append(name + (length - 1) + " --> j\n");
        }
        return text + "}";
    }

    @Test
    void aMillionCombinationsOfRegionsCostOneStepForEachArrow() {
        Design design = DiagramDesigns.design(chains(10, 4), DiagramDesigns.switches(0, true));

        assertThat(DiagramDesigns.figures(design, "states")).isEqualTo("41 of 41");
        assertThat(DiagramDesigns.figures(design, "transitions")).isEqualTo("31 of 31");
        assertThat(DiagramDesigns.steps(design)).isEqualTo(31);
    }

    @Test
    void aFirstSwitchPairsTheArrowsOfDifferentRegions() {
        Design design = DiagramDesigns.design(chains(2, 2), DiagramDesigns.switches(1, false));

        assertThat(descriptions(Designs.criterion(design, "transition-pairs")))
                .containsExactlyInAnyOrder(
                        "R0_0 -toR0_1-> R0_1, then R1_0 -toR1_1-> R1_1",
                        "R1_0 -toR1_1-> R1_1, then R0_0 -toR0_1-> R0_1",
                        "R0_0 -toR0_1-> R0_1, then j -finish-> Done",
                        "R1_0 -toR1_1-> R1_1, then j -finish-> Done");
    }

    @Test
    void guardsThatOneStepJoinsKeepTheirMeaning() {
        String diagram = """
                [*] --> A
                state pick <<choice>>
                A --> pick : go [cash or card]
                pick --> B : [in stock]
                """;

        assertThat(DiagramDesigns.transitions(diagram))
                .singleElement()
                .asString()
                .contains("(cash or card) and in stock");
    }

    private static List<String> steps(String diagram) {
        return DiagramDesigns.transitions(diagram.replace(';', '\n'));
    }

    @Test
    void theBranchesOfAForkRunSideBySideUntilTheJoinOrAWayOut() {
        assertThat(steps("state f <<fork>>;state j <<join>>;[*] --> New;New --> f : go;f --> Due;f --> Open;"
                        + "Due --> j : pay;Open --> j : pack;j --> Sent;Due --> Cancelled : cancel"))
                .containsExactlyInAnyOrder(
                        "New -go-> Due, Open",
                        "Due, Open -pay-> Open",
                        "Due, Open -pack-> Due",
                        "Due, Open -cancel-> Cancelled",
                        "Open -pack-> Sent",
                        "Due -pay-> Sent",
                        "Due -cancel-> Cancelled");
    }

    @Test
    void aBarThatJoinsAndForksWaitsFirst() {
        assertThat(
                        steps(
                                "[*] --> ==a==;==a== --> A;==a== --> B;A --> ==b== : x;B --> ==b== : y;==b== --> C;==b== --> D"))
                .containsExactlyInAnyOrder("A, B -x-> B", "A, B -y-> A", "B -y-> C, D", "A -x-> C, D");
    }

    @Test
    void aConcurrentStateCompletesWithItsLastRegion() {
        assertThat(steps("[*] --> P;state P {;[*] --> A;A --> [*] : x;--;[*] --> B;B --> [*] : y;};P --> Done"))
                .containsExactlyInAnyOrder("A, B -x-> B", "A, B -y-> A", "B -y-> Done", "A -x-> Done");
    }

    @Test
    void guardsInWordsTellTheTestWhichRegionsReactAndNeverContradictEachOther() {
        assertThat(
                        steps(
                                "state P {;[*] --> A;A --> A : go [warm];--;[*] --> B;B --> B : go [not warm];--;[*] --> C;C --> C : go [dry];}"))
                .hasSize(4)
                .contains("A, B, C -go [not (not warm) and warm and dry]-> A, B, C");
    }

    @Test
    void aHistoryTakesItsOwnArrowUntilItRemembersAndForgetsAtTheEnd() {
        String diagram =
                "[*] --> Out;state P {;[*] --> A;[H] --> B;B --> A : next;A --> [*] : end;};Out --> P[H] : in;P --> Out : out;P --> Out";

        assertThat(steps(diagram))
                .containsExactlyInAnyOrder(
                        "Out -in-> B",
                        "B -next-> A",
                        "B -out-> Out",
                        "A -end-> Out",
                        "A -out-> Out",
                        "Out -in-> B",
                        "Out -in-> A");
    }

    @Test
    void eachBranchWhereARegionBeginsIsATransition() {
        String diagram =
                "[*] --> P;state P {;state c <<choice>>;[*] --> c;c --> A : [wet];c --> B : [dry];A --> B : x;--;[*] --> C;}";
        Design design = DiagramDesigns.design(diagram.replace(';', '\n'), DiagramDesigns.switches(0, false));

        assertThat(DiagramDesigns.figures(design, "transitions")).isEqualTo("3 of 3");
        assertThat(design.cases()).hasSize(2);
    }

    @Test
    void aRegionThatAnotherAlwaysPreEmptsHasAnInfeasibleTransition() {
        Design design = DiagramDesigns.design(
                "[*] --> P;state P {;[*] --> A;--;[*] --> B;B --> B : go;};A --> Out : go".replace(';', '\n'),
                DiagramDesigns.switches(0, false));

        assertThat(Designs.criterion(design, "transitions").infeasible())
                .singleElement()
                .asString()
                .contains("B -go-> B", "the other regions never let it fire");
    }
}
