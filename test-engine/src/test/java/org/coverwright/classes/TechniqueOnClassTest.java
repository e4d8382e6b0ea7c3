package org.coverwright.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.classes.ClassLaunch.LOG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.AllCombinations;
import org.coverwright.BaseChoice;
import org.coverwright.Boundaries;
import org.coverwright.Constraint;
import org.coverwright.Coverage;
import org.coverwright.Coverwright;
import org.coverwright.DecisionTable;
import org.coverwright.EachChoice;
import org.coverwright.ErrorGuessing;
import org.coverwright.Expected;
import org.coverwright.Pairwise;
import org.coverwright.Partitions;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.StateTransitions;
import org.coverwright.TestCase;
import org.coverwright.ValidWhen;
import org.coverwright.classes.ClassLaunch.Jars;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;

/** A technique beside {@code @ParameterizedClass} gives the class its arguments. */
@ParameterizedClass
@EnumSource
record TechniqueOnClassTest(Jars jars) {
    private static final String MINIMUM = "coverwright.minimumCoverage=100";

    enum Browser {
        SAFARI,
        FIREFOX
    }

    enum Os {
        MAC,
        LINUX
    }

    private static final List<String> ALLOWED = List.of("SAFARI MAC", "FIREFOX MAC", "FIREFOX LINUX");

    @ParameterizedClass
    @Pairwise
    @Constraint("browser == SAFARI implies os == MAC")
    static class ByConstructor {
        ByConstructor(Browser browser, Os os, TestInfo fromJupiter) {
            LOG.add(browser + " " + os);
        }

        @Test
        void opens() {}
    }

    @ParameterizedClass
    @Pairwise
    @Constraint("browser == SAFARI implies os == MAC")
    abstract static class Fields {
        @Parameter(1)
        Os os;

        @Parameter(0)
        Browser browser;

        @Test
        void opens() {
            LOG.add(browser + " " + os);
        }
    }

    static class ByInheritedFields extends Fields {}

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    static class ByOneInstance extends Fields {}

    @ParameterizedClass
    @AllCombinations
    @Constraint(method = "exists")
    record ByRecord(Browser browser, Os os) {
        static boolean exists(Browser browser, Os os) {
            return browser != Browser.SAFARI || os == Os.MAC;
        }

        @RepeatedTest(1)
        void opens() {
            LOG.add(browser + " " + os);
        }
    }

    @Constraint("browser == SAFARI implies os == MAC")
    record Client(Browser browser, Os os) {}

    @Retention(RetentionPolicy.RUNTIME)
    @ParameterizedClass
    @Pairwise
    @interface OnEachClient {}

    static class ByNestedClass {
        @Nested
        @OnEachClient
        class Inner {
            Inner(Client client) {
                LOG.add(client.browser() + " " + client.os());
            }

            @ParameterizedTest
            @ValueSource(ints = 1)
            void opens(int tab) {}
        }
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                ByConstructor.class,
                ByInheritedFields.class,
                ByOneInstance.class,
                ByRecord.class,
                ByNestedClass.class
            })
    void theClassRunsOnceForEachCase(Class<?> fixture) {
        ClassLaunch run = jars.run(fixture, MINIMUM);

        assertThat(run.failures()).isEmpty();
        assertThat(run.log()).containsExactlyInAnyOrderElementsOf(ALLOWED);
        assertThat(run.entries())
                .singleElement()
                .asString()
                .startsWith(fixture.getSimpleName())
                .contains(": 3 cases passed, covering all 3 ");
    }

    @Test
    void theApiGivesItsDesignAndItsCoverage() throws IOException {
        Coverwright.Report report =
                Coverwright.report(jars.run(ByConstructor.class).reportDir());

        assertThat(report.coverage(ByConstructor.class)).hasSize(2).allMatch(Coverage::isComplete);
        assertThat(Coverwright.design(ByConstructor.class).cases()).hasSize(3);
    }

    @ParameterizedClass
    @Boundaries
    @ValidWhen("age != 30")
    record Ages(@Range("18..65") int age, TestCase testCase) {
        @BeforeParameterizedClassInvocation
        static void announce(int age, TestCase testCase) {
            LOG.add(age + " " + testCase.isValid());
        }

        @AfterParameterizedClassInvocation(injectArguments = false)
        static void close(TestCase testCase) {}

        @BeforeEach
        void prepare(TestCase same) {
            assertEquals(same.values().containsKey("age"), same.equals(testCase));
        }

        @Test
        void judges(TestCase same) {
            assertSame(testCase, same);
        }

        @EachChoice
        void hasItsOwn(boolean flag, TestCase own) {
            assertEquals(flag, own.values().get("flag"));
            assertEquals(age, testCase.values().get("age"));
        }

        @Nested
        class Inner {
            Inner(TestCase same) {
                assertSame(testCase, same);
            }

            @Test
            void judges() {}
        }
    }

    @Test
    void theCaseIsInjected() {
        ClassLaunch run = jars.run(Ages.class);

        assertThat(run.failures()).isEmpty();
        assertThat(run.log()).contains("17 false", "18 true", "29 true", "30 false", "31 true", "65 true", "66 false");
    }

    @ParameterizedClass
    @DecisionTable("""
            | member | fee |
            | true   | 0   |
            | false  | 5   |
            """)
    record Table(boolean member, @Expected int fee) {
        @Test
        void charges() {
            LOG.add(member + " " + fee);
        }
    }

    @ParameterizedClass
    @Partitions
    record Classes(@Range("1..9") int size) implements Logs {}

    @ParameterizedClass
    @EachChoice
    @BaseChoice
    @ErrorGuessing
    @RandomCases
    record Stacked(@Range("1..9") int size, boolean flag) implements Logs {}

    interface Logs {
        @Test
        default void runs() {
            LOG.add(toString());
        }
    }

    @Test
    void otherTechniquesFillItToo() {
        ClassLaunch stacked = jars.run(Stacked.class, MINIMUM);

        assertThat(jars.run(Table.class, MINIMUM).log()).containsExactly("true 0", "false 5");
        assertThat(jars.run(Classes.class, MINIMUM).log()).hasSize(3);
        assertThat(stacked.failures()).isEmpty();
        assertThat(stacked.log())
                .hasSameSizeAs(Coverwright.design(Stacked.class).cases());
    }

    enum Fate {
        PASSES,
        TEST_FAILS,
        DYNAMIC_TEST_FAILS,
        NESTED_SET_UP_FAILS,
        TEAR_DOWN_FAILS,
        CONSTRUCTOR_FAILS,
        ONE_TEST_ABORTS,
        SET_UP_ABORTS
    }

    @ParameterizedClass
    @EachChoice
    record Verdicts(Fate fate) {
        Verdicts {
            assertFalse(fate == Fate.CONSTRUCTOR_FAILS);
        }

        @BeforeParameterizedClassInvocation
        static void setUp(Fate fate) {
            assumeFalse(fate == Fate.SET_UP_ABORTS);
        }

        @AfterParameterizedClassInvocation
        static void tearDown(Fate fate) {
            assertFalse(fate == Fate.TEAR_DOWN_FAILS);
        }

        @Test
        void plain() {
            assertFalse(fate == Fate.TEST_FAILS);
            assumeFalse(fate == Fate.ONE_TEST_ABORTS);
        }

        @Test
        @Disabled
        void unfinished() {}

        @TestFactory
        Stream<DynamicTest> dynamic() {
            return Stream.of(DynamicTest.dynamicTest("one", () -> assertFalse(fate == Fate.DYNAMIC_TEST_FAILS)));
        }

        @Nested
        @TestInstance(TestInstance.Lifecycle.PER_CLASS)
        class Inner {
            @BeforeAll
            void setUp() {
                assertFalse(fate == Fate.NESTED_SET_UP_FAILS);
            }

            @Test
            void plain() {}
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCaseHasPassedOnlyIfAllInItsInvocationDid(boolean parallel) {
        ClassLaunch run = jars.run(
                Verdicts.class,
                "junit.jupiter.execution.parallel.enabled=" + parallel,
                "junit.jupiter.execution.parallel.mode.default=concurrent");

        assertThat(run.entries()).containsExactly("Verdicts: 5 of 8 cases failed, 2 did not run; 1 of 8 values passed");
        assertThat(run.console()).contains("not run: fate=ONE_TEST_ABORTS | fate=SET_UP_ABORTS");
    }

    @ParameterizedClass
    @EachChoice
    record NothingRuns(boolean flag) {
        @Test
        @Disabled
        void unfinished() {}
    }

    @Test
    void aCaseInWhichNoTestRanIsBelowTheMinimum() {
        assertThat(jars.run(NothingRuns.class, MINIMUM).failures())
                .singleElement()
                .asString()
                .contains("NothingRuns is below", "0 of 2 values passed");
    }

    @ParameterizedClass
    @AllCombinations
    @CsvSource("SAFARI, LINUX")
    @Constraint("browser == SAFARI implies os == MAC")
    record WithMethods(Browser browser, Os os) {
        @AllCombinations
        void pays(boolean guest, boolean gift) {
            LOG.add(browser + " " + os + " " + guest + " " + gift);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5})
    void shardsRunEveryCaseOfAMethodInEveryCaseOfTheClass(int count) {
        ClassLaunch[] shards = IntStream.rangeClosed(1, count)
                .mapToObj(index -> jars.run(WithMethods.class, MINIMUM, "coverwright.shard=" + index + "/" + count))
                .toArray(ClassLaunch[]::new);
        ClassLaunch merged = ClassLaunch.merge(shards);

        assertThat(shards).allMatch(shard -> shard.failures().isEmpty());
        assertThat(merged.failures()).isEmpty();
        assertThat(merged.log().stream().filter(line -> !line.startsWith("SAFARI LINUX")))
                .hasSize(12)
                .doesNotHaveDuplicates();
        assertThat(merged.entries())
                .hasSize(5)
                .isEqualTo(jars.run(WithMethods.class).entries());
    }

    @ParameterizedClass
    @AllCombinations
    record Faulty(Browser browser, Os os) {
        @Test
        void opens() {
            LOG.add(browser + " " + os);
            assertFalse(browser == Browser.SAFARI && os == Os.LINUX, "no such build");
        }
    }

    @Test
    void aFailureNamesTheCaseAndItsIdRunsItAlone() {
        ClassLaunch run = jars.run(Faulty.class);
        ClassLaunch again = jars.run(Faulty.class, run.rerunSetting(), MINIMUM);

        assertThat(run.failures())
                .singleElement()
                .asString()
                .startsWith("browser=SAFARI, os=LINUX\nno such build")
                .contains("Faulty#opens");
        assertThat(again.log()).containsExactly("SAFARI LINUX");
        assertThat(again.failures()).hasSize(1);
        assertThat(again.entries()).singleElement().asString().contains("partial run, ");
    }

    @ParameterizedClass
    @EachChoice
    record FaultyMethod(Os os) {
        @EachChoice
        void pays(boolean guest) {
            LOG.add(os + " " + guest);
            assertFalse(os == Os.LINUX && guest);
        }
    }

    @Test
    void idsChooseAmongTheClassesCasesAndTheMethods() {
        String both = jars.run(FaultyMethod.class).rerunSetting();

        assertThat(jars.run(FaultyMethod.class, both).log()).containsExactly("LINUX true");
        assertThat(jars.run(FaultyMethod.class, both.replaceFirst(",.*", "")).log())
                .containsExactlyInAnyOrder("LINUX true", "LINUX false");
        assertThat(jars.run(FaultyMethod.class, both.replaceFirst("=.*,", "=")).log())
                .containsExactly("MAC true", "LINUX true");
        assertThat(jars.run(List.of(FaultyMethod.class, ByRecord.class), both).log())
                .containsExactly("LINUX true");
    }

    @Test
    void anInvocationThatAnIdePicksIsAPartialRun() {
        String second =
                "[engine:junit-jupiter]/[class-template:" + Faulty.class.getName() + "]/[class-template-invocation:#2]";
        ClassLaunch run = jars.select(List.of(DiscoverySelectors.selectUniqueId(second)), MINIMUM);

        assertThat(run.log()).containsExactly(jars.run(Faulty.class).log().get(1));
        assertThat(run.entries()).singleElement().asString().contains("partial run, ");
        assertThat(run.failures()).noneMatch(failure -> failure.contains("is below"));
    }

    @Pairwise
    record NotParameterized(boolean x, boolean y) implements Logs {}

    @Pairwise
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    record NotParameterizedOnce(boolean x, boolean y) implements Logs {}

    @Retention(RetentionPolicy.RUNTIME)
    @StateTransitions("[*] --> Open")
    @interface Walks {}

    @ParameterizedClass
    @Walks
    record Walking(boolean x) implements Logs {}

    @ParameterizedClass
    @DecisionTable("""
            | member | fee                             |
            | true   | 0                               |
            | false  | throws IllegalArgumentException |
            """)
    record Throwing(boolean member, @Expected int fee) implements Logs {}

    @ParameterizedClass
    @Pairwise
    static class FieldWithoutValues implements Logs {
        @Parameter(0)
        boolean flag;

        @Parameter(1)
        String name;
    }

    @ParameterizedClass
    @Pairwise
    @Constraint("colour == RED")
    record BadRule(boolean x, boolean y) implements Logs {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NotParameterized     | Add @ParameterizedClass
            NotParameterizedOnce | Add @ParameterizedClass
            Walking              | @StateTransitions cannot stand on a class
            Throwing             | predicts an exception
            FieldWithoutValues   | Put @Values
            BadRule              | colour
            """)
    void aMistakeFailsTheClassWithItsRemedy(String fixture, String message) throws ClassNotFoundException {
        ClassLaunch run = jars.run(Class.forName(getClass().getName() + "$" + fixture));

        assertThat(run.log()).isEmpty();
        assertThat(run.failures()).singleElement().asString().contains(message).doesNotContain("does not override");
        assertThat(run.entries()).singleElement().asString().startsWith(fixture + ": ");
        assertThat(run.console()).contains("  ERROR ", "1 method with an error.");
    }
}
