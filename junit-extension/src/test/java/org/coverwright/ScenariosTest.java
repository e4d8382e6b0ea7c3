package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

class ScenariosTest {
    private static final String CASH = """
            1. Insert the card.
            2. Choose an amount.
            3. Take the money.
            1a. Expired: fail.
            2a. Out of range [amount < 20 || amount > 500]: resume at step 2.
            3a. Too little money [amount > 300]: resume at step 2.
            """;

    static class WithData {
        static final List<String> SEEN = new ArrayList<>();

        @Scenarios(CASH)
        void cash(Scenario scenario, @Range("20..500") int amount, boolean foreign) {
            scenario.run(step -> {});
            SEEN.add(scenario.extensions() + " " + amount);
        }

        @Scenarios("1. Choose.\n2. Pay.\n2a. Huge [amount > 900]:\n2a1. Call the bank.\n2a2. Fail.")
        @Constraint("amount != 20")
        void impossible(Scenario scenario, @Range("20..500") int amount) {
            scenario.run(step -> {});
        }

        @Scenarios("1. Choose.\n1a. Big [amount > 100]: fail.\n1b. Bigger [amount > 200]: fail.")
        void overlapping(Scenario scenario, @Range("20..500") int amount) {
            scenario.run(step -> {});
        }

        @Scenarios("1. Buy a ticket.\n1a. No age [age < 0]: fail.")
        void fare(Scenario scenario, @Partition("0..15") @Partition("16..120") int age) {}

        @Scenarios("1. Name it.\n1a. Empty [length(name) == 0]: fail.")
        void text(Scenario scenario, @Length("1..8") String name) {
            scenario.run(step -> assertThat(name.isEmpty()).isEqualTo(scenario.takes("1a")));
        }
    }

    @Test
    void dataFollowTheExtensionsConditionsAndCoverTheirBoundaries() {
        Run run = Run.ofMethod(WithData.class, "cash");

        assertThat(run.failures()).isEmpty();
        assertThat(WithData.SEEN)
                .containsExactlyInAnyOrder(
                        "[] 20", "[] 260", "[] 300", "[1a] 260", "[2a] 19", "[2a] 501", "[3a] 301", "[3a] 500");
        assertThat(run.coverage("cash", "data")).contains("failed=0 notRun=0");
    }

    @Test
    void partitionsGiveTheirMiddlesAndTheirEnds() {
        assertThat(Designs.rows(Designs.of(WithData.class, "fare")))
                .extracting(row -> row.get(1))
                .containsExactlyInAnyOrder(-1, 0, 7, 15, 16, 68, 120);
    }

    @Test
    void aScenarioThatEndsBeforeItUsesItsDataCoversNoneOfThem() {
        Design design = Designs.of(WithData.class, "cash");
        Case expired = design.cases().stream()
                .filter(each -> each.describe().contains("Expired"))
                .findFirst()
                .orElseThrow();

        var items = new ArrayList<Integer>();
        Designs.criterion(design, "data").planned(expired, items::add);

        assertThat(items).isEmpty();
    }

    @Test
    void anExtensionThatNoDataBringAboutIsInfeasibleWithItsSteps() {
        Run run = Run.ofMethod(WithData.class, "impossible");

        assertThat(run.console()).contains("Extension 2a never comes up");
        assertThat(run.coverage("impossible", "flows"))
                .isEqualTo("total=1 passed=1 failed=0 notRun=0 undecided=0 infeasible=1");
        assertThat(run.coverage("impossible", "steps"))
                .isEqualTo("total=2 passed=2 failed=0 notRun=0 undecided=0 infeasible=1");
        assertThat(run.coverage("impossible", "data")).endsWith("notRun=0 undecided=0 infeasible=1");
    }

    @Test
    void anExtensionThatAnotherAlwaysComesWithIsUndecided() {
        Run run = Run.ofMethod(WithData.class, "overlapping");

        assertThat(run.console()).contains("No data were found for 1b Bigger");
        assertThat(run.coverage("overlapping", "flows"))
                .isEqualTo("total=3 passed=2 failed=0 notRun=1 undecided=1 infeasible=0");
    }

    @Test
    void anInvalidLengthGoesToTheExtensionThatHandlesIt() {
        Run run = Run.ofMethod(WithData.class, "text");

        assertThat(run.failures()).isEmpty();
        assertThat(run.coverage("text", "flows")).startsWith("total=2 passed=2");
    }

    static class Plain {
        static final List<Boolean> LEADS = new ArrayList<>();

        @Scenarios(CASH)
        void failsAtStepTwo(Scenario scenario) {
            scenario.run(step -> assertThat(step.id()).isNotEqualTo("2"));
        }

        @Scenarios(CASH)
        void neverRuns(Scenario scenario) {}

        @Scenarios("1. Only.")
        void misspelt(Scenario scenario) {
            scenario.run(step -> scenario.takes("1x"));
        }

        @Scenarios(CASH)
        void looksAhead(Scenario scenario) {
            for (Scenario.Step step : scenario) {
                if (scenario.takes("3a") && step.id().equals("2")) {
                    LEADS.add(step.leadsTo("3a"));
                }
            }
        }
    }

    @Test
    void whatComesAfterAFailedStepIsNotRun() {
        Run run = Run.ofMethod(Plain.class, "failsAtStepTwo");

        assertThat(run.failures().get(0))
                .hasMessageStartingWith("scenario=main flow\nAt step 2. Choose an amount\nSteps so far: 1\n");
        assertThat(run.coverage("failsAtStepTwo", "flows")).startsWith("total=4 passed=1 failed=2 notRun=1");
        assertThat(run.coverage("failsAtStepTwo", "steps")).startsWith("total=3 passed=1 failed=1 notRun=1");
    }

    @Test
    void aTestThatNeverTakesItsScenarioFailsAndCoversNothing() {
        Run run = Run.ofMethod(Plain.class, "neverRuns");

        assertThat(run.failures())
                .hasSize(4)
                .allMatch(failure -> failure.getMessage().contains("never took its scenario"));
        assertThat(run.coverage("neverRuns", "flows")).startsWith("total=4 passed=0 failed=0 notRun=4");
    }

    @Test
    void askingForAnExtensionThatIsNotThereFails() {
        assertThat(Run.ofMethod(Plain.class, "misspelt").failures().get(0))
                .hasMessageContaining("no extension numbered '1x'");
    }

    @Test
    void aStepLeadsToAnExtensionOnlyTheFirstTime() {
        Run.ofMethod(Plain.class, "looksAhead");

        assertThat(Plain.LEADS).containsExactly(true, false);
    }
}
