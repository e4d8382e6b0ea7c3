package org.coverwright.internal.parameter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import org.coverwright.Boundaries;
import org.coverwright.ClassificationTree;
import org.coverwright.Constraint;
import org.coverwright.EachChoice;
import org.coverwright.Length;
import org.coverwright.Range;
import org.coverwright.ValidWhen;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

/** A rule is obeyed or refused wherever it stands. */
class RecordRulesTest {
    sealed interface Booking {}

    @ValidWhen("end > start")
    record Stay(@Range("1..31") int start, @Range("1..31") int end) implements Booking {}

    record Tour(Stay stay, @Range("0..30") int days, boolean guided) implements Booking {
        @Constraint
        boolean fillsTheStay() {
            return guided && days == stay.end() - stay.start();
        }
    }

    @Constraint("n > 5")
    record Never(@Range("1..5") int n) {}

    record Misplaced(@Range("1..5") int n) {
        @ValidWhen("n > 1")
        void check() {}
    }

    @Retention(RetentionPolicy.RUNTIME)
    @ValidWhen("n > 1")
    @interface Several {}

    static class Fixture {
        @Boundaries(invalid = false)
        void elements(@Length("1..2") List<Stay> stays) {
            assertThat(stays).isNotEmpty().allMatch(stay -> stay.end() > stay.start());
        }

        @EachChoice(invalid = false)
        void subtypes(Booking booking) {
            Stay stay = booking instanceof Tour tour ? tour.stay() : (Stay) booking;
            assertThat(stay.end()).isGreaterThan(stay.start());
            assertThat(booking instanceof Tour tour && !tour.fillsTheStay()).isFalse();
        }

        @EachChoice
        void impossible(@Length("1") List<Never> all) {}

        @EachChoice
        void misplaced(Misplaced record) {}

        @ClassificationTree("n: 1, 2")
        @Several
        void composed(int n) {}
    }

    @Test
    void aRecordThatIsMadeWholeObeysItsRules() {
        for (String method : List.of("elements", "subtypes")) {
            Run run = Run.ofMethod(Fixture.class, method);

            assertThat(run.failures()).isEmpty();
            assertThat(run.passed())
                    .anyMatch(name -> name.matches(".*start=1\\b.*"))
                    .anyMatch(name -> name.contains("end=31"));
        }
    }

    @Test
    void aRuleThatCannotBeObeyedIsRefused() {
        assertThatThrownBy(() -> Designs.of(Fixture.class, "impossible"))
                .hasMessageContaining("parameter 'all': no Never was found that obeys 'n > 5'");
        assertThatThrownBy(() -> Designs.of(Fixture.class, "misplaced"))
                .hasMessageContaining("@ValidWhen on Misplaced: it stands on the method check");
        assertThatThrownBy(() -> Designs.of(Fixture.class, "composed"))
                .hasMessageContaining("cannot honour @ValidWhen");
    }
}
