package org.coverwright.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.Coverwright;
import org.coverwright.InputCoverage;
import org.coverwright.Pairwise;
import org.coverwright.classes.ClassLaunch.Jars;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A method that runs in several places has an entry in the report for each. */
@ParameterizedClass
@EnumSource
record EntryPerPlaceTest(Jars jars) {
    abstract static class Contract {
        @Nested
        class Refunds {
            @Nested
            class Late {
                @Pairwise
                void refunds(boolean x, boolean y) {
                    check(x && y);
                }
            }
        }

        void check(boolean both) {}
    }

    static class Card extends Contract {}

    static class Cash extends Contract {
        @BeforeEach
        void needsTill() {
            assumeTrue(false);
        }
    }

    @Disabled
    static class Cheque extends Contract {}

    static class Voucher extends Contract {
        @Override
        void check(boolean both) {
            assertNotEquals(true, both);
        }
    }

    @Test
    void eachSubclassAroundAnInheritedNestedClassHasItsOwn() throws IOException {
        ClassLaunch run = jars.run(List.of(Card.class, Cash.class, Cheque.class));

        List<String> entries = List.of(
                "Card > Contract$Refunds$Late.refunds: 4 cases passed, covering all 4 pairs",
                "Cash > Contract$Refunds$Late.refunds: 4 cases did not run; covered 0 of 4 pairs",
                "Cheque > Contract$Refunds$Late.refunds: 4 cases skipped");
        assertThat(run.entries()).isEqualTo(entries);
        assertThat(ClassLaunch.merge(run).entries()).isEqualTo(entries);
        Coverwright.Report report = Coverwright.report(run.reportDir());
        assertThat(report.coverage(Card.class, "refunds", "pairs").isComplete()).isTrue();
        assertThat(report.coverage(Cash.class, "refunds", "pairs").isComplete()).isFalse();
    }

    @Test
    void theRerunCommandNamesTheSubclass() {
        String prefix = EntryPerPlaceTest.class.getName() + "?";

        assertThat(jars.run(Voucher.class).failures())
                .singleElement()
                .asString()
                .contains("-Dtest=" + prefix + "Voucher#refunds," + prefix + "Contract?Refunds?Late#refunds");
    }

    @ParameterizedClass(name = "{0}", quoteTextArguments = false)
    @ValueSource(strings = {"h2", "mysql", "oracle", "db2"})
    static class Stores {
        @Parameter
        String database;

        @BeforeParameterizedClassInvocation
        static void connect(String database) {
            assumeFalse(database.equals("oracle"));
        }

        @Pairwise
        void saves(boolean x, boolean y) {
            assumeFalse(database.equals("db2"));
            assertNotEquals("mysql", database);
        }
    }

    @Test
    void eachArgumentOfAParameterizedClassHasItsOwn() throws IOException {
        ClassLaunch run = jars.run(Stores.class);

        assertThat(run.entries())
                .containsExactly(
                        "Stores.saves [1] h2: 4 cases passed, covering all 4 pairs",
                        "Stores.saves [2] mysql: 4 cases failed; 0 of 4 pairs passed",
                        "Stores.saves [3] oracle: 4 cases did not run; covered 0 of 4 pairs",
                        "Stores.saves [4] db2: 4 cases did not run; covered 0 of 4 pairs");
        assertThat(Files.readString(run.reportDir().resolve("coverage.json"))).contains("\"[3] oracle\"");
    }

    @ParameterizedClass
    @MethodSource("connections")
    record Unnamed(Object connection) {
        static Stream<Object> connections() {
            return Stream.of(new Object(), new Object(), (Runnable) () -> {});
        }

        @Pairwise
        void saves(boolean x, boolean y) {}
    }

    @Test
    void argumentsThatShowOnlyTheirIdentityStayApartAndMergeAcrossShards() {
        ClassLaunch merged = ClassLaunch.merge(
                jars.run(Unnamed.class, "coverwright.shard=1/2"), jars.run(Unnamed.class, "coverwright.shard=2/2"));

        assertThat(merged.failures()).isEmpty();
        assertThat(merged.entries())
                .hasSize(3)
                .allMatch(entry -> entry.endsWith(": 4 cases passed, covering all 4 pairs"));
    }

    @ParameterizedClass(name = "{0}")
    @ValueSource(ints = {7, 8})
    record Measured(int version) {
        @ParameterizedTest
        @InputCoverage
        @CsvSource({"true, true", "true, false", "false, true", "false, false"})
        void rows(boolean x, boolean y) {
            assumeFalse(version == 8 && x && y);
        }
    }

    @Test
    void rowsWrittenByHandAreMeasuredInEachPlace() {
        assertThat(jars.run(Measured.class).entries())
                .satisfiesExactly(
                        first -> assertThat(first)
                                .startsWith("Measured.rows [1] 7")
                                .contains("covering all", " 4 pairs"),
                        second -> assertThat(second)
                                .startsWith("Measured.rows [2] 8")
                                .contains("3 of 4 pairs"));
    }
}
