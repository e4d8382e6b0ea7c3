package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a diagram, a use case or a grammar declares is tried, or else keeps its method from reading as complete. */
class UntriedModelPartsTest {
    static final String PAY = "1. Choose.\n2. Pay.\n";
    static final String CHOICES = "(a|b|c)(d|e|f)(g|h|i)(j|k|l)(m|n|o)";

    static class Fixture {
        @StateTransitions("@startuml\n!include refunds.puml\n[*] --> A\nA --> B : go\n@enduml")
        void included(Walk<String, String> walk) {
            walk.run(event -> {});
        }

        @StateTransitions("@startuml\n!include theme.puml\n[*] --> A\nA --> B : go\n@enduml")
        void styled(Walk<String, String> walk) {
            walk.run(event -> {});
        }

        @Scenarios(PAY + "## Shipping\n3. Pack.\n4. Ship.")
        void stepsUnderAnotherHeading(Scenario scenario) {
            scenario.run(step -> {});
        }

        @Scenarios(PAY + "## Postconditions\n1. It is paid.")
        void postconditions(Scenario scenario) {
            scenario.run(step -> {});
        }

        @Scenarios(PAY + "2a. Negative [amount < 0]: fail")
        void declaredInvalid(
                Scenario scenario,
                @Values(
                                value = "5",
                                invalid = {"-1", "0"})
                        int amount) {
            scenario.run(step -> {});
        }

        @Scenarios(PAY)
        void neighboursOfARange(Scenario scenario, @Range("1..9") int amount) {
            scenario.run(step -> {});
        }

        @Scenarios(PAY + "2a. Both [a < 0 and b < 0]: fail\n2b. One [(a < 0) != (b < 0)]: fail")
        void twoInvalid(
                Scenario scenario,
                @Values(value = "1", invalid = "-1") int a,
                @Values(value = "1", invalid = "-1") int b) {
            scenario.run(step -> {});
        }

        @Scenarios(PAY + "2a. Same [a == b]: fail")
        void sampled(
                Scenario scenario,
                @Matching(regex = "[0-4]", invalid = false) String a,
                @Matching(regex = "[2-7]", invalid = false) String b) {
            scenario.run(step -> {});
        }

        @Syntax(regex = CHOICES, invalid = false, strength = 4, budget = 40)
        void strengthAskedFor(String text) {}

        @Syntax(regex = CHOICES, invalid = false, budget = 40)
        void roomForPairs(String text) {}

        @Syntax(regex = CHOICES, invalid = false, budget = 1)
        void noRoomForPairs(String text) {}

        @EachChoice
        void alternatives(@Matching(regex = "AT|BE|CH|DE|ES|FR|GB|HU|IT", invalid = false) String country) {}
    }

    @ParameterizedTest
    @CsvSource({
        "included, unread-lines, 1",
        "stepsUnderAnotherHeading, unread-lines, 2",
        "declaredInvalid, data, 1",
        "twoInvalid, flows, 1",
        "sampled, flows, 1",
        "strengthAskedFor, choice-combinations, 1",
        "noRoomForPairs, choice-combinations, 1"
    })
    void whatCannotBeTriedIsUndecidedAndFailsAMinimum(String method, String kind, int count) {
        Run run = Run.ofMethod(Fixture.class, method, "coverwright.minimumCoverage", "100");

        assertThat(run.coverage(method, kind)).endsWith("notRun=%d undecided=%d infeasible=0".formatted(count, count));
        assertThat(run.failures()).singleElement().asString().contains(kind);
    }

    @ParameterizedTest
    @CsvSource({"styled", "postconditions", "neighboursOfARange", "roomForPairs"})
    void whatWasNeverDeclaredLeavesNothingUndecided(String method) {
        assertThat(Designs.of(Fixture.class, method).criteria())
                .extracting(Criterion::undecided)
                .containsOnly(0);
    }

    @Test
    void aGrammarBesideOtherParametersGivesEachOfItsAlternatives() {
        Design design = Designs.of(Fixture.class, "alternatives");

        assertThat(Designs.rows(design).stream().flatMap(List::stream))
                .containsExactlyInAnyOrder("AT", "BE", "CH", "DE", "ES", "FR", "GB", "HU", "IT");
    }
}
