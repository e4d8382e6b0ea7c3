package org.coverwright.internal.junit.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.coverwright.Pairwise;
import org.coverwright.ValuesFrom;
import org.coverwright.internal.junit.build.RunExtent;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanListenerTest {

    static class Uninitialisable {
        static final List<Integer> NUMBERS = List.of(Integer.parseInt("one"));

        static List<Integer> numbers() {
            return NUMBERS;
        }
    }

    static class Fixture {
        @Pairwise
        void broken(
                @ValuesFrom("org.coverwright.internal.junit.launcher.PlanListenerTest$Uninitialisable#numbers")
                        int n) {}
    }

    @Test
    void aMethodWhoseProviderCannotBeLoadedIsInTheReport() {
        Run.of(Fixture.class); // From the second attempt on, as after discovery, the JVM throws another error.
        Run run = Run.of(Fixture.class);

        assertThat(run.failures()).hasSize(1);
        assertThat(run.test("broken").get("error").getAsString()).contains("Uninitialisable");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "shop.ATest$Inner#deep | true",
                "shop.ATest?Inner#deep | true",
                "ATest,BTest | false",
                "*Test | false",
                "!ATest | false",
                "| false"
            })
    void aListOrPatternOfClassesMayBeSplitAmongForks(String selection, boolean one) {
        assertThat(RunExtent.namesOneClass(selection)).isEqualTo(one);
    }
}
