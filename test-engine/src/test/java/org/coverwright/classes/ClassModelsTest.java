package org.coverwright.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.classes.ClassLaunch.LOG;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import org.coverwright.AllCombinations;
import org.coverwright.Boundaries;
import org.coverwright.DecisionTable;
import org.coverwright.EachChoice;
import org.coverwright.Expected;
import org.coverwright.Length;
import org.coverwright.Range;
import org.coverwright.Syntax;
import org.coverwright.ValuesFrom;
import org.coverwright.classes.ClassLaunch.Jars;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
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
        assertThat(disabled.entries()).singleElement().asString().contains("0/1 skipped classes");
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
}
