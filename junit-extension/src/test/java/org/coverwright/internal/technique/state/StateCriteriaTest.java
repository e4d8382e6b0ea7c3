package org.coverwright.internal.technique.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;

class StateCriteriaTest {
    private static final String ATM = """
            [*] --> Standby
            Standby --> Standby : bad card
            Standby --> Pin : card / tries = 0
            Pin --> Pin : wrong PIN [tries < 2] / tries++
            Pin --> Standby : wrong PIN [else]
            Pin --> Ready : right PIN
            Ready --> Ready : bad request
            Ready --> Standby : withdraw
            """;

    private static Design atm(WalkGoals goals) {
        return DiagramDesigns.design(ATM, goals, "tries = 0");
    }

    private static WalkGoals routes(int longestSequence, String... routes) {
        return new WalkGoals(false, longestSequence, false, 0, List.of(), List.of(routes), false, false);
    }

    @Test
    void anInfeasiblePairIsNamedWithItsGuard() {
        assertThat(Designs.criterion(atm(DiagramDesigns.switches(1, false)), "transition-pairs")
                        .infeasible())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("key")
                .containsExactly(new InfeasibleItem(
                        "Standby -card-> Pin -wrong PIN [else]-> Standby",
                        "no reachable values of the variables get past [else] in this order"));
    }

    @Test
    void sequencesGoBeyondTriples() {
        Design design = DiagramDesigns.design("[*] --> A\nA --> A : x\nA --> A : y", DiagramDesigns.switches(3, true));

        assertThat(DiagramDesigns.figures(design, "4-transition-sequences")).isEqualTo("16 of 16");
        assertThat(DiagramDesigns.steps(design)).as("a de Bruijn sequence").isEqualTo(19);
    }

    @Test
    void aTransitionThatIsInNoPairIsStillWalked() {
        Design design = DiagramDesigns.design(
                "[*] --> A\nA --> B : quit\nA --> C : go\nC --> D : go", DiagramDesigns.switches(1, false));

        assertThat(DiagramDesigns.labels(design)).containsExactlyInAnyOrder("go x2 -> D", "quit -> B");
    }

    @Test
    void everyRouteUpToALengthIsWalkedAndOnlyTheLongestAreCases() {
        Design design = atm(new WalkGoals(false, 0, false, 2, List.of(), List.of(), false, false));

        assertThat(DiagramDesigns.labels(design))
                .containsExactly(
                        "bad card x2 -> Standby",
                        "bad card, card -> Pin",
                        "card, wrong PIN -> Pin",
                        "card, right PIN -> Ready");
        assertThat(DiagramDesigns.figures(design, "routes")).isEqualTo("6 of 6, 1 infeasible");
    }

    @Test
    void tooManyRoutesOrSequencesAreRefused() {
        assertThatThrownBy(() -> atm(new WalkGoals(false, 0, false, 60, List.of(), List.of(), false, false)))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining("Lower routesUpTo");
        assertThatThrownBy(() -> atm(DiagramDesigns.switches(60, false)))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining("fewer switches");
    }

    @Test
    void waysOutOfAStateAreItsTransitions() {
        Design design = atm(new WalkGoals(false, 0, false, 0, List.of("ready"), List.of(), false, false));

        assertThat(DiagramDesigns.labels(design)).containsExactly("card, right PIN, bad request, withdraw -> Standby");
        assertThat(DiagramDesigns.figures(design, "ways-out")).isEqualTo("2 of 2");
    }

    @Test
    void waysOutOfACompositeStateLeaveOutThoseInsideIt() {
        String diagram = "[*] --> On\nstate On {\n[*] --> A\nA --> B : next\n}\nOn --> Off : stop";

        Design design = DiagramDesigns.design(
                diagram, new WalkGoals(false, 0, false, 0, List.of("On"), List.of(), false, false));

        assertThat(DiagramDesigns.labels(design)).containsExactlyInAnyOrder("stop -> Off", "next, stop -> Off");
    }

    @Test
    void everyTransitionIsTakenUnderEveryValue() {
        Design design = atm(new WalkGoals(true, 1, true, 0, List.of(), List.of(), false, false));

        // Each state can have 0, 1 or 2 tries, and then has two transitions open.
        assertThat(DiagramDesigns.figures(design, "transition-values")).isEqualTo("18 of 18");
    }

    @Test
    void namedRoutesComeFirstAndTheOtherWalksAddOnlyTheRest() {
        Design design = atm(routes(
                1, "typical: card, right PIN, withdraw", "risky: card, wrong_pin, wrong PIN, wrong PIN -> Standby"));

        assertThat(design.cases())
                .extracting(Case::describe)
                .containsExactly(
                        "typical: walk=card, right PIN, withdraw -> Standby",
                        "risky: walk=card, wrong PIN x3 -> Standby",
                        "walk=bad card, card, right PIN, bad request -> Ready");
        assertThat(design.criteria()).extracting(Criterion::kind).containsExactly("named-routes", "transitions");
    }

    @Test
    void aNamedRouteIsCheckedAgainstTheGuards() {
        assertThatThrownBy(() -> atm(routes(0, "early: card, wrong PIN -> Standby")))
                .hasMessageContaining("route 'early', step 2: 'wrong PIN -> Standby' cannot happen in Pin with tries=0")
                .hasMessageContaining("right PIN -> Ready");
        assertThatThrownBy(() -> DiagramDesigns.design("[*] --> A\nA --> B : go\nA --> C : go", routes(0, "r: go")))
                .hasMessageContaining("fits several arrows");
    }

    @Test
    void aNamedRouteQuotesAnEventAsTheDiagramDoes() {
        Design design = DiagramDesigns.design(
                "[*] --> A\nA --> B : \"yes, please\"\nB --> C : go", routes(0, "r: \"yes, please\", go"));

        assertThat(DiagramDesigns.labels(design)).containsExactly("yes, please, go -> C");
    }

    @Test
    void aGuardedOffEventIsInvalid() {
        String diagram = "[*] --> Box\nBox --> Box : put [n < 2] / n += 1\nBox --> Box : take [n > 0] / n -= 1";

        assertThat(DiagramDesigns.labels(DiagramDesigns.design(diagram, DiagramDesigns.invalidEvents(), "n = 0")))
                .contains("~take in Box", "put x2, ~put in Box");
    }

    @Test
    void aGuardInWordsIsTriedFalseUnlessAnotherArrowHasTheEvent() {
        Design design = DiagramDesigns.design(
                "[*] --> A\nA --> A : go [ready]\nA --> A : pay [card]\nA --> A : pay [cash]",
                DiagramDesigns.invalidEvents());

        assertThat(DiagramDesigns.trails(design).stream()
                        .flatMap(trail -> trail.moves().stream())
                        .filter(move -> !move.valid()))
                .extracting(PlannedWalk.WalkMove::description)
                .containsExactly("~go [not ready] in A");
    }

    @Test
    void anInvalidWalkEarnsValidStepsOnlyWhereItReplacesAWalkThatWasItsBeginning() {
        Design design =
                DiagramDesigns.design("[*] --> A\nA --> B : open\nB --> C : close", DiagramDesigns.invalidEvents());
        Criterion transitions = Designs.criterion(design, "transitions");

        var earning = new ArrayList<String>();
        design.cases().forEach(each -> transitions.planned(each, item -> earning.add(each.describe())));

        assertThat(DiagramDesigns.labels(design))
                .containsExactly(
                        "~close in A", "open, ~open in B", "open, close, ~open in C", "open, close, ~close in C");
        assertThat(earning).hasSize(2).containsOnly("[invalid] walk=open, close, ~open in C");
    }

    @Test
    void slipsInTheModelAreWarnedOf() {
        Design design = DiagramDesigns.design("""
                [*] --> A
                A --> A : up [n < 2] / n++
                A --> B : up [n >= 1]
                A --> C : jump [n == 5]
                A --> D : finish
                A --> E : trap [n == 0]
                E --> A : back [n > 0]
                D --> [*]
                """, DiagramDesigns.switches(0, false), "n = 0");

        assertThat(design.warnings())
                .containsExactly(
                        "Unreachable states: C.",
                        "Transitions that never fire: A -jump [n == 5]-> C, E -back [n > 0]-> A.",
                        "Dead ends, which have no way out and are not marked as final: B, E with n=0.",
                        "Guards overlap: in A with n=1, both A -up [n < 2]-> A and A -up [n >= 1]-> B can fire.");
        assertThat(DiagramDesigns.figures(design, "transitions")).isEqualTo("4 of 4, 2 infeasible");
    }

    @Test
    void beyondAnUnboundedCounterItemsAreUndecidedAndNeverInfeasible() {
        Design design = DiagramDesigns.design("""
                [*] --> A
                A --> A : up / n++
                A --> B : far [n == 20000]
                A --> C : never [n < 0]
                Ghost --> A : wake
                """, DiagramDesigns.switches(0, false), "n = 0");

        assertThat(DiagramDesigns.labels(design)).containsExactly("up x20000, far -> B");
        assertThat(DiagramDesigns.figures(design, "transitions")).isEqualTo("2 of 3, 1 undecided, 1 infeasible");
        assertThat(design.warnings()).anyMatch(warning -> warning.contains("the 1,000,000 that were explored"));
    }

    @Test
    void anOverlapIsFoundLongAfterEveryTransitionHasFired() {
        Design design = DiagramDesigns.design(
                "[*] --> A\nA --> A : go [n > 0 && n < 15000] / n++\nA --> A : go [n == 0 || n >= 14999] / n = 1",
                DiagramDesigns.switches(0, false),
                "n = 0");

        assertThat(design.warnings()).singleElement().asString().startsWith("Guards overlap: in A with n=14999");
    }

    @Test
    void aCounterThatNoGuardReadsLeavesEverythingDecided() {
        Design design = DiagramDesigns.design(
                "[*] --> A\nA --> A : up / total++\nA --> B : never [locked]",
                DiagramDesigns.switches(0, false),
                "total = 0, locked = false");

        assertThat(DiagramDesigns.figures(design, "transitions")).isEqualTo("1 of 1, 1 infeasible");
    }

    @Test
    void aVariableThatOutgrowsItsTypeIsNotWrappedRound() {
        Design design = DiagramDesigns.design(
                "[*] --> A\nA --> A : double / n *= 2\nA --> B : wrap [n < 0]",
                DiagramDesigns.switches(0, false),
                "n = 1");

        assertThat(DiagramDesigns.figures(design, "transitions")).isEqualTo("1 of 2, 1 undecided");
        assertThat(design.warnings()).anyMatch(warning -> warning.contains("'n' outgrows its type"));
    }

    @Test
    void variablesMayBeDecimalsAndWords() {
        Design design = DiagramDesigns.design("""
                [*] --> A
                A --> A : coin [credit < 0.3] / credit += 0.1
                A --> A : pick [credit == 0.30] / drink = TEA
                A --> B : pour [drink == TEA]
                """, DiagramDesigns.switches(0, true), "credit = 0.00; drink = NONE");

        assertThat(DiagramDesigns.labels(design)).containsExactly("coin x3, pick, pour -> B");
    }

    @Test
    void aModelMayHaveSeveralStarts() {
        Design design = DiagramDesigns.design(
                "[*] --> A\n[*] --> B\nA --> C : x\nB --> C : x", DiagramDesigns.switches(0, false));

        assertThat(DiagramDesigns.labels(design)).containsExactlyInAnyOrder("A: x -> C", "B: x -> C");
    }

    @Test
    void aLongLabelLosesItsMiddle() {
        String chain = IntStream.range(0, 40)
                .mapToObj(i -> "S" + i + " --> S" + (i + 1) + " : event" + i)
                .collect(Collectors.joining("\n"));

        assertThat(DiagramDesigns.labels(
                                DiagramDesigns.design("[*] --> S0\n" + chain, DiagramDesigns.switches(0, true)))
                        .get(0))
                .startsWith("event0, ..., ")
                .endsWith("event38, event39 -> S40")
                .hasSizeLessThanOrEqualTo(100);
    }
}
