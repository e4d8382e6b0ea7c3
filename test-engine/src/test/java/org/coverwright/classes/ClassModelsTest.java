package org.coverwright.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.classes.ClassLaunch.LOG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import org.coverwright.AllCombinations;
import org.coverwright.Boundaries;
import org.coverwright.CauseEffect;
import org.coverwright.ClassificationTree;
import org.coverwright.Coverwright;
import org.coverwright.DecisionTable;
import org.coverwright.EachChoice;
import org.coverwright.Expected;
import org.coverwright.Length;
import org.coverwright.Range;
import org.coverwright.Syntax;
import org.coverwright.TestCase;
import org.coverwright.ValuesFrom;
import org.coverwright.classes.ClassLaunch.Jars;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Where the values of a class's cases can come from. */
@ParameterizedClass
@EnumSource
record ClassModelsTest(Jars jars) {
    private static final String MINIMUM = "coverwright.minimumCoverage=100";

    @ParameterizedClass
    @EachChoice
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    static class Provided {
        @Parameter
        @ValuesFrom("hosts")
        String host;

        private List<String> started = List.of();

        @BeforeAll
        void start() {
            started = List.of("east", "west");
        }

        List<String> hosts() {
            return started;
        }

        @Test
        void connects() {
            LOG.add(host);
        }
    }

    @Test
    void aProviderMayRelyOnBeforeAll() {
        assertThat(jars.run(Provided.class).log()).containsExactly("east", "west");
    }

    static class ProvidedAndStopped extends Provided {
        @BeforeAll
        void stop() {
            assumeTrue(false);
        }
    }

    @Disabled
    static class ProvidedAndDisabled extends Provided {}

    @Test
    void casesThatNeverBecameKnownAreBelowTheMinimumUnlessDisabled() {
        ClassLaunch stopped = jars.run(ProvidedAndStopped.class, MINIMUM);
        ClassLaunch disabled = jars.run(ProvidedAndDisabled.class, MINIMUM);

        assertThat(stopped.failures()).singleElement().asString().contains("0 of 1 classes passed");
        assertThat(ClassLaunch.merge(stopped).failures()).containsExactly("exit 1");
        assertThat(disabled.entries()).singleElement().asString().endsWith(": skipped");
        assertThat(List.of(disabled, ClassLaunch.merge(disabled)))
                .allMatch(run -> run.failures().isEmpty());
    }

    @ParameterizedClass
    @DecisionTable("""
            | member | fee |
            | true   | 0   |
            | false  | 5   |
            """)
    static class OutcomeInField {
        @Parameter(0)
        boolean member;

        @Parameter(1)
        @Expected
        int fee;

        @Test
        void charges() {
            LOG.add(member + " " + fee);
        }
    }

    @ParameterizedClass
    @Syntax(regex = "a|b", invalid = false)
    record Texts(String text) {
        @Test
        void parses() {
            LOG.add(text);
        }
    }

    @Test
    void aTableOrAGrammarFillsTheClass() {
        assertThat(jars.run(OutcomeInField.class).log()).containsExactly("true 0", "false 5");
        assertThat(jars.run(Texts.class).log()).containsExactlyInAnyOrder("a", "b");
    }

    @ParameterizedClass
    @AllCombinations
    record Outer(boolean secure) {
        @Nested
        @ParameterizedClass
        @EachChoice
        class Inner {
            @Parameter
            @Length("1")
            List<Boolean> flags;

            @Test
            void runs() {
                LOG.add(secure + " " + List.<Object>copyOf(flags).stream().allMatch(Boolean.class::isInstance) + " "
                        + flags);
            }
        }
    }

    static class GenericConstructor {
        @Nested
        @ParameterizedClass
        @EachChoice
        class Inner {
            Inner(@Length("1") List<Boolean> flags) {
                flags.forEach(flag -> LOG.add("" + flag.booleanValue()));
            }

            @Test
            void runs() {}
        }
    }

    @Test
    void anInnerConstructorsTypeArgumentsAreHonouredOrRefused() {
        ClassLaunch run = jars.run(GenericConstructor.class);

        // Whether reflection has them depends on the compiler and its options.
        if (GenericConstructor.Inner.class.getDeclaredConstructors()[0].getParameters()[1].getParameterizedType()
                == List.class) {
            assertThat(run.failures()).singleElement().asString().contains("Compile the tests with -parameters");
        } else {
            assertThat(run.failures()).isEmpty();
            assertThat(run.log()).isNotEmpty();
        }
    }

    @Test
    void classesWithTechniquesNestAndAreShardedOnce() {
        ClassLaunch whole = jars.run(Outer.class, MINIMUM);
        ClassLaunch merged = ClassLaunch.merge(
                jars.run(Outer.class, MINIMUM, "coverwright.shard=1/2"),
                jars.run(Outer.class, MINIMUM, "coverwright.shard=2/2"));

        assertThat(whole.failures()).isEmpty();
        assertThat(whole.log()).isNotEmpty().allMatch(line -> line.contains(" true ["));
        assertThat(whole.entries())
                .extracting(entry -> entry.substring(0, entry.indexOf(':')))
                .containsExactly("Outer", "Outer$Inner [secure=false]", "Outer$Inner [secure=true]");
        assertThat(merged.failures()).isEmpty();
        assertThat(merged.log()).containsExactlyInAnyOrderElementsOf(whole.log());
    }

    record Size(@Range("1..9") int width) {
        Size {
            if (width == 9) {
                throw new IllegalArgumentException("too wide");
            }
        }
    }

    @ParameterizedClass
    @Boundaries
    record Refused(Size size) {
        @Test
        void runs() {
            LOG.add("" + size.width());
        }
    }

    @Test
    void aRecordThatRefusesItsValuesFailsTheCase() {
        ClassLaunch run = jars.run(Refused.class);

        assertThat(run.failures()).singleElement().asString().contains("width=9", "too wide");
        assertThat(run.log()).contains("1").doesNotContain("9");
    }

    static class BesideAMethod {
        @EachChoice
        void own(boolean flag) {
            LOG.add("own");
        }

        @Nested
        @ParameterizedClass
        @EachChoice
        class Inner {
            @Parameter
            boolean secure;

            @Test
            void runs() {
                LOG.add("" + secure);
            }
        }
    }

    @Test
    void theIdOfAClassesCaseLeavesOutAMethodBesideIt() {
        TestCase first = Coverwright.design(BesideAMethod.Inner.class).cases().get(0);
        ClassLaunch run = jars.run(BesideAMethod.class, "coverwright.case=" + first.id());

        assertThat(run.failures()).isEmpty();
        assertThat(run.log()).containsExactly("" + first.values().get("secure"));
    }

    @Test
    void anIdThatNoCaseHasFailsTheRun() {
        ClassLaunch run = jars.run(OutcomeInField.class, "coverwright.case=0123456789ab");

        assertThat(run.log()).isEmpty();
        assertThat(run.failures()).singleElement().asString().contains("0123456789ab");
    }

    @ParameterizedClass
    @EachChoice
    record FailsInMethodCase(boolean secure) {
        @EachChoice
        void connects(boolean proxied) {
            assertFalse(secure, "no certificate");
        }
    }

    @Test
    void aClassesFailureIsSummarisedWithoutTheCaseOfItsMethod() {
        ClassLaunch run = jars.run(FailsInMethodCase.class);

        assertThat(run.console()).contains("no certificate").doesNotContain("Rerun:", "proxied=false no certificate");
    }

    @ParameterizedClass
    @EachChoice
    record FailsInFactory(boolean secure) {
        @TestFactory
        DynamicContainer connects() {
            return dynamicContainer("hosts", List.of(dynamicTest("east", () -> assertFalse(secure))));
        }
    }

    @Test
    void aDynamicTestsFailureNamesTheClassesCaseAndItsCommand() {
        ClassLaunch run = jars.run(FailsInFactory.class);

        assertThat(run.failures())
                .singleElement()
                .asString()
                .startsWith("secure=true")
                .contains("#connects");
        assertThat(jars.run(FailsInFactory.class, run.rerunSetting()).failures())
                .hasSize(1);
    }

    @ParameterizedClass
    @CauseEffect("free = total >= 10 and member")
    record Graph(int total, boolean member, @Expected boolean free) {
        @Test
        void ships() {
            assertEquals(total >= 10 && member, free);
            LOG.add("" + free);
        }
    }

    @ParameterizedClass
    @ClassificationTree("""
            shape
                circle
                triangle
                    kind: right, obtuse
            """)
    record Tree(String shape, String kind) {
        @Test
        void draws() {
            LOG.add(shape + " " + kind);
        }
    }

    @Test
    void aGraphAndATreeFillAClass() {
        ClassLaunch graph = jars.run(Graph.class);

        assertThat(graph.failures()).isEmpty();
        assertThat(graph.log()).containsExactlyInAnyOrder("true", "false", "false");
        assertThat(jars.run(Tree.class).log())
                .containsExactlyInAnyOrder("circle null", "triangle right", "triangle obtuse");
    }
}
