package org.coverwright.internal.junit.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import org.coverwright.InvalidThrows;
import org.coverwright.Pairwise;
import org.coverwright.Values;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

class InvalidThrowsTest {

    static class Fixture {
        @Pairwise
        @InvalidThrows(Throwable.class)
        void reacts(
                @Values(
                                value = {"fine", "valid-throws"},
                                invalid = {"throws", "quiet", "asserts", "assumes"})
                        String how) {
            assertThat(how).isNotEqualTo("asserts");
            Assumptions.assumeFalse(how.equals("assumes"));
            if (how.endsWith("throws")) {
                throw new IllegalStateException();
            }
        }

        @Pairwise
        @InvalidThrows(IllegalArgumentException.class)
        void otherType(@Values(value = "1", invalid = "0") int divisor) {
            assertThat(1 / divisor).isOne();
        }

        record Age(@Values(value = "1", invalid = "-1") int years) {
            Age {
                Objects.checkIndex(years, 150);
            }
        }

        @Pairwise
        @InvalidThrows(IndexOutOfBoundsException.class)
        void inConstructor(Age age) {
            assertThat(age.years()).isOne();
        }
    }

    @Test
    void anInvalidCasePassesOnlyByThrowing() {
        Run run = Run.ofMethod(Fixture.class, "reacts");

        assertThat(run.passed()).containsExactlyInAnyOrder("how=fine", "[invalid] how=~throws");
        assertThat(run.aborts()).hasSize(1);
        assertThat(run.failures().stream()
                        .map(failure -> failure.getMessage().lines().findFirst().orElseThrow()))
                .containsExactlyInAnyOrder("how=valid-throws", "[invalid] how=~quiet", "[invalid] how=~asserts");
    }

    @Test
    void anotherTypeIsAnError() {
        assertThat(Run.ofMethod(Fixture.class, "otherType").failures())
                .singleElement()
                .isInstanceOf(ArithmeticException.class);
    }

    @Test
    void aRecordsConstructorMayDoTheRejecting() {
        assertThat(Run.ofMethod(Fixture.class, "inConstructor").passed()).hasSize(2);
    }
}
