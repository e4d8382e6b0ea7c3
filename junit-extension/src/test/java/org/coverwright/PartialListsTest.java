package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Past;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;

/** Where only a few of the valid values can be listed, what the others could reach is not called infeasible. */
class PartialListsTest {
    record Person(@NotNull @Past LocalDate born, boolean veteran) {}

    static class Fixture {
        @EachChoice(invalid = false)
        @Constraint("veteran implies born < 1950-01-01")
        void possible(Person person) {}

        @EachChoice(invalid = false)
        @Constraint("veteran implies born < 1950-01-01 and born > 1960-01-01")
        void impossible(Person person) {}
    }

    @Test
    void anItemThatNeedsAnUnlistedDateIsMissing() {
        Coverage values = Coverwright.design(Fixture.class, "possible").coverage("values");

        assertThat(values.infeasible()).isZero();
        assertThat(values.missing()).containsExactly("veteran=true");
    }

    @Test
    void anItemThatNoDateAllowsIsInfeasible() {
        Coverage values = Coverwright.design(Fixture.class, "impossible").coverage("values");

        assertThat(values.infeasible()).isEqualTo(1);
        assertThat(values.missing()).isEmpty();
    }
}
