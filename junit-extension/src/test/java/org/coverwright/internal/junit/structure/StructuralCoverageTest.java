package org.coverwright.internal.junit.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.stream.Stream;
import org.coverwright.AllCombinations;
import org.coverwright.StructuralCoverage;
import org.coverwright.internal.junit.structure.shop.Dial;
import org.coverwright.internal.junit.structure.shop.Gate;
import org.coverwright.internal.junit.structure.shop.Stock;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StructuralCoverageTest {
    private static final String SHOP = Gate.class.getPackageName();

    @StructuralCoverage(value = Gate.class, mcdc = 100)
    static class TooFew {
        @ParameterizedTest(name = "<{0}{1}{2}>")
        @CsvSource({"true, true, false", "false, true, false", "false, false, true", "true, true, true"})
        void opens(boolean a, boolean b, boolean c) {
            Gate.opens(a, b, c);
        }

        @Test
        void admits() {
            new Gate(1).admit(1);
        }
    }

    @Test
    void aMinimumFailsTheClassWithTheVectorsThatAreMissing() {
        Run run = Run.of(TooFew.class);

        assertThat(run.passed()).hasSize(5);
        assertThat(run.failures())
                .singleElement()
                .isInstanceOf(AssertionError.class)
                .extracting(Throwable::getMessage)
                .isEqualTo("""
                %s.Gate: 2 of 4 mcdc covered, which is below the minimum of 100%%. Missing:
                  line 12: `b` needs `a` true, `b` false, `c` false
                  line 16: `people > limit` needs `people > limit` true""".formatted(SHOP));
    }

    @Test
    void theReportsNameThePairsAndTheCasesThatAddNothing() {
        Run run = Run.of(TooFew.class);
        Measured gate = Measured.of(run, Gate.class);

        assertThat(gate.ratio("statements")).isEqualTo("4/5");
        assertThat(gate.ratio("condition-combinations")).isEqualTo("4/7");
        assertThat(gate.cases("adds").entrySet())
                .filteredOn(each -> each.getValue().equals("0"))
                .extracting(Map.Entry::getKey)
                .containsExactly("StructuralCoverageTest$TooFew.opens(<truetruetrue>)");
        assertThat(run.console())
                .contains(
                        SHOP
                                + ".Gate: covered 4 of 5 statements, 3 of 4 decisions, 6 of 8 conditions, 2 of 4 MC/DC pairs",
                        "not run: line 17: throw new IllegalArgumentException(\"too many\");",
                        "1 class measured, 1 with gaps.");
        assertThat(run.file("index.html"))
                .contains(
                        "opens(&lt;truetruefalse&gt;) and StructuralCoverageTest$TooFew.opens(&lt;falsetruefalse&gt;)")
                .doesNotContain("<truetrue");
    }

    @Test
    void aRunOfSomeCasesSaysThatItChecksNoMinimum() {
        Run run = Run.of(TooFew.class, "coverwright.shard", "1/2");

        assertThat(run.failures()).isEmpty();
        assertThat(run.console()).contains("minimums of @StructuralCoverage are checked when the shards are merged");
    }

    @StructuralCoverage(value = Gate.class, statements = 100)
    static class NotHere extends Plain {
        @BeforeAll
        static void needsADatabase() {
            Assumptions.abort();
        }
    }

    static class NotNow {
        @Test
        @StructuralCoverage(value = Gate.class, statements = 100)
        void needsADatabase() {
            Assumptions.abort();
        }
    }

    @ParameterizedTest
    @ValueSource(classes = {NotHere.class, NotNow.class})
    void whatAnAssumptionStopsIsBelowItsMinimum(Class<?> fixture) {
        Run run = Run.of(fixture);

        assertThat(run.failures()).singleElement().asString().contains("0 of 5 statements covered");
    }

    @StructuralCoverage(value = Gate.class, statements = 100)
    static class Parked {
        @Test
        @Disabled
        void later() {}

        @AllCombinations
        void notToday(boolean any) {
            Assumptions.abort();
        }
    }

    @Test
    void onlyDisabledTestsAreNotHeldToAMinimum() {
        Run disabled = Run.ofMethod(Parked.class, "later");

        assertThat(disabled.failures()).isEmpty();
        assertThat(disabled.console()).contains("not checked where none of its tests ran");
        assertThat(Run.of(Parked.class).failures()).singleElement().asString().contains("0 of 5 statements covered");
    }

    static class OnMethods {
        private final Gate gate = new Gate(1);

        @AllCombinations
        @StructuralCoverage(value = Gate.class, mcdc = 75)
        void enough(boolean a, boolean b, boolean c) {
            Gate.opens(a, b, c);
        }

        @AllCombinations
        @StructuralCoverage(value = Gate.class, mcdc = 75)
        void tooFew(boolean a) {
            Gate.opens(a, true, false);
        }

        @Test
        @StructuralCoverage(value = Gate.class, statements = 60)
        void plain() {
            gate.admit(1);
        }

        @Test
        void notMeasured() {
            assertThatThrownBy(() -> gate.admit(2)).isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void eachAnnotatedMethodHasItsOwnMinimumAndOthersAddNothing() {
        Run run = Run.of(OnMethods.class);

        assertThat(run.passed()).hasSize(12);
        assertThat(run.failures()).singleElement().asString().contains("1 of 4 mcdc covered");
        assertThat(Measured.of(run, Gate.class).ratio("statements")).isEqualTo("4/5");
        assertThat(Measured.of(run, Gate.class).cases("lines")).hasSize(11);
    }

    @StructuralCoverage(Dial.Knob.class)
    abstract static class Base {}

    static class Inheriting extends Base {
        @Nested
        class Within {
            @TestFactory
            Stream<DynamicTest> made() {
                return Stream.of(DynamicTest.dynamicTest("turns", () -> Dial.Knob.turn(1)));
            }
        }
    }

    @Test
    void itIsInheritedReachesNestedAndDynamicTestsAndCanNameANestedClass() {
        Run run = Run.of(Inheriting.class);

        assertThat(Measured.all(run)).hasSize(1);
        assertThat(Measured.of(run, Dial.Knob.class).ratio("statements")).isEqualTo("1/1");
        assertThat(Measured.of(run, Dial.Knob.class).cases("lines"))
                .containsEntry("StructuralCoverageTest$Inheriting$Within.made(turns)", "[21]");
    }

    @StructuralCoverage(value = Gate.class, statements = 40)
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    static class OneInstance {
        private final Gate gate = new Gate(1);

        @Test
        void admits() {
            gate.admit(0);
        }
    }

    @Test
    void whatAnInstanceForTheWholeClassMakesIsCounted() {
        assertThat(Measured.of(Run.of(OneInstance.class), Gate.class).unattributedLines())
                .isEqualTo("[8]");
    }

    static class Plain {
        @Test
        void names() {
            Dial.name(1);
        }
    }

    @Test
    void aSettingMeasuresPackagesWithoutAnyAnnotation() {
        Run run = Run.of(Plain.class, "coverwright.structure.packages", " " + SHOP + ".*, no.such ");

        assertThat(Measured.all(run))
                .extracting(Measured::name)
                .containsExactly("no.such", Dial.class.getName(), Gate.class.getName(), Stock.class.getName());
        assertThat(Measured.of(run, Dial.class).cases("lines"))
                .isEqualTo(Map.of("StructuralCoverageTest$Plain.names", "[8,10]"));
        assertThat(Measured.of(run, Dial.class).ratio("statements")).isEqualTo("2/6");
        assertThat(Measured.of(run, Gate.class).ratio("statements")).isEqualTo("0/5");
        assertThat(run.console()).contains("no.such: not measured", "has no class to measure");
    }

    @StructuralCoverage(value = String.class, statements = 1)
    static class OfTheJdk extends Plain {}

    @StructuralCoverage({})
    static class OfNothing extends Plain {}

    @StructuralCoverage(int[].class)
    static class OfAnArray extends Plain {}

    @StructuralCoverage(value = Dial.class, allUses = 101)
    static class BeyondAll extends Plain {}

    static Stream<Arguments> refusals() {
        return Stream.of(
                Arguments.of(OfTheJdk.class, "Not measured:\n  java.lang.String: its class loader cannot see"),
                Arguments.of(OfNothing.class, "$OfNothing: it names no class"),
                Arguments.of(OfAnArray.class, "int[] has no code"),
                Arguments.of(BeyondAll.class, "the minimum for all-uses is 101.0"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void whatCannotBeDoneFailsTheClassWithTheReason(Class<?> fixture, String message) {
        assertThat(Run.of(fixture).failures()).singleElement().asString().contains(message);
    }

    @ParameterizedTest
    @CsvSource({"sources, no/such, 'no/such'' is no folder'", "encoding, klingon, 'klingon'' is no encoding'"})
    void aBadSettingIsNamed(String key, String value, String message) {
        String setting = "coverwright.structure." + key;

        assertThat(Run.of(TooFew.class, setting, value).failures())
                .singleElement()
                .asString()
                .contains(setting, message);
        assertThat(Run.of(Plain.class, setting, value, "coverwright.structure.packages", SHOP)
                        .console())
                .contains(message);
    }
}
