package org.coverwright;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Holds a digest of each technique's cases and items, so that a change to them is deliberate, and so that they are seen
 * to be the same on every JDK. It does not say that they are right: other tests do.
 */
class PinnedCasesTest {
    private static final Path PINNED = Path.of("src/test/resources/org/coverwright/pinned-cases.txt");
    private static final Path BUILT = Path.of("target/pinned-cases.txt");

    enum Tier {
        BASIC,
        SILVER,
        GOLD
    }

    record Line(@Range("1..9") int count, Tier tier) {}

    static class Models {
        @Pairwise(strength = 3)
        @Constraint("tier == GOLD implies age in (30..40)")
        void pairwise(Tier tier, Tier other, @Range("0..120") int age, boolean gift, @Length("1..8") String code) {}

        @AllCombinations
        void allCombinations(
                Tier tier,
                @Values(
                                value = {"1", "2"},
                                invalid = "0")
                        int count) {}

        @EachChoice
        void eachChoice(Tier tier, @Length("1..3") List<Line> lines) {}

        @BaseChoice
        void baseChoice(Tier tier, boolean gift, @Range("1..5") int count) {}

        @Boundaries
        @ValidWhen("count * price <= 500")
        void boundaries(
                @Range("1..99") int count,
                @Range("0.01..20.00") BigDecimal price,
                @Range("2024-01-01..2024-12-31") LocalDate day) {}

        @Partitions
        void partitions(@Range("0..120") @Partition("0..17") @Partition("18..120") int age, Tier tier) {}

        @ErrorGuessing
        void errorGuessing(@Length("0..20") String name, double share) {}

        @RandomCases
        void randomCases(Line line, @Length("0..12") String name) {}

        @DecisionTable("""
                tier          | total | fee
                GOLD          | -     | 0
                BASIC, SILVER | < 50  | 5
                BASIC, SILVER | >= 50 | 0
                """)
        void decisionTable(Tier tier, @Range("0..999") int total, @Expected int fee) {}

        @CauseEffect("""
                large = total >= 50
                gold = tier == GOLD
                free = large or gold
                """)
        void causeEffect(Tier tier, @Range("0..999") int total, @Expected boolean free) {}

        @ClassificationTree(combination = "twowise(size, colour, shape)", value = """
                size: small = 5..19, large = 20..80
                colour: red, green, blue
                shape
                    circle
                    triangle
                        kind: equilateral, isosceles, scalene
                """)
        void classificationTree(int size, TestCase testCase) {}

        @StateTransitions(switches = 1, invalidEvents = true, variables = "tries = 0", value = """
                [*] --> Standby
                Standby --> Pin : card / tries = 0
                Pin --> Pin : wrong [tries < 2] / tries++
                Pin --> Standby : wrong [tries == 2]
                Pin --> Ready : right
                Ready --> Standby : withdraw
                """)
        void stateTransitions(Walk<String, String> walk) {}

        @Scenarios(extensionPairs = true, value = """
                1. The customer enters the PIN.
                2. The customer chooses an amount.
                3. The machine pays out.
                Extensions:
                1a. Wrong PIN: resume at step 1.
                3a. Too little money [amount > 300]: the use case ends in failure.
                """)
        void scenarios(Scenario scenario, @Range("20..500") int amount) {}

        @Syntax(regex = "[A-Z]{1,2}[0-9][A-Z0-9]? ?(x|yz)+")
        void syntax(String text) {}
    }

    @Test
    void eachTechniqueGivesThePinnedCases() throws IOException {
        Files.write(
                BUILT,
                Stream.of(Models.class.getDeclaredMethods())
                        .filter(method -> !method.isSynthetic())
                        .map(Method::getName)
                        .sorted()
                        .map(PinnedCasesTest::digest)
                        .toList());

        assertThat(BUILT)
                .as("If the change is meant, copy %s to %s", BUILT, PINNED)
                .hasSameTextualContentAs(PINNED);
    }

    private static String digest(String method) {
        TestDesign design = Coverwright.design(Models.class, method);
        var text = new StringBuilder(design.coverage().toString());
        design.cases().forEach(each -> text.append('\n').append(each.id()).append(each));
        return method + ": " + design.cases().size() + " cases, "
                + UUID.nameUUIDFromBytes(text.toString().getBytes(UTF_8));
    }
}
