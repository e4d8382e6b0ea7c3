package org.coverwright.internal.parameter.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.testing.HibernateOracle.check;

import jakarta.validation.Valid;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.Future;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Past;
import jakarta.validation.constraints.Size;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.coverwright.Boundaries;
import org.coverwright.ErrorGuessing;
import org.coverwright.Length;
import org.coverwright.Pairwise;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.TestCase;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A set reaches each boundary of its size that enough different elements exist for, and Hibernate Validator agrees. */
class SetSizesTest {

    record Dates(@NotNull @Size(max = 3) Set<@Future LocalDate> all) {}

    record Moments(@NotNull @Size(max = 20) Map<@Past Instant, String> all) {}

    record Flags(boolean read, boolean write, boolean run) {}

    record Rights(@NotNull @Size(max = 7) Set<Flags> all) {}

    record TooManyRights(@NotNull @Size(max = 8) Set<Flags> all) {}

    record Span(@Min(1) @Max(50) int from, @Min(1) @Max(50) int to) {
        @AssertTrue
        boolean isOrdered() {
            return from < to;
        }
    }

    record Spans(@NotNull @Size(max = 4) Set<@Valid Span> all) {}

    record Days(@NotEmpty @Size(max = 5) EnumSet<DayOfWeek> all, EnumSet<DayOfWeek> unchecked) {}

    sealed interface Seat {}

    record Standing() implements Seat {}

    record Chair(boolean front) implements Seat {}

    record Sofa(boolean front) implements Seat {}

    record Seats(@NotNull @Size(max = 4) Set<Seat> all) {}

    record Times(@NotNull @Size(max = 3) Set<@Future LocalTime> all) {}

    static class Fixture {
        @Boundaries
        void dates(Dates request, TestCase testCase) {
            check(request, testCase);
        }

        @Boundaries
        void moments(Moments request, TestCase testCase) {
            check(request, testCase);
        }

        @Boundaries
        void rights(Rights request, TestCase testCase) {
            check(request, testCase);
        }

        @Boundaries
        void tooManyRights(TooManyRights request, TestCase testCase) {
            check(request, testCase);
        }

        @Boundaries
        void spans(Spans request, TestCase testCase) {
            check(request, testCase);
        }

        @Boundaries
        @Pairwise
        @ErrorGuessing
        @RandomCases
        void days(Days request, TestCase testCase) {
            check(request, testCase);
        }

        @Boundaries
        void seats(Seats request, TestCase testCase) {
            check(request, testCase);
        }

        @Boundaries
        void stretches(@Length("0..4") Set<@Range("1..2, 7..9") Integer> all) {}

        @Boundaries
        void times(Times request) {}
    }

    @ParameterizedTest
    @CsvSource({"dates, 3", "moments, 20", "rights, 7", "spans, 4", "days, 5", "seats, 4", "stretches, 4"})
    void theGreatestSizeAndTheNextAreTried(String method, int greatest) {
        Run run = Run.ofMethod(Fixture.class, method);

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed())
                .anyMatch(name -> !name.startsWith("[invalid]") && name.contains("all=<size " + greatest + ">"))
                .anyMatch(name -> name.startsWith("[invalid] all=~<size " + (greatest + 1) + ">"));
    }

    @Test
    void aSizeBeyondAllTheElementsThatExistIsLeftOut() {
        Run run = Run.ofMethod(Fixture.class, "tooManyRights");

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed())
                .anyMatch(name -> name.contains("<size 8>"))
                .noneMatch(name -> name.contains("<size 9>"));
    }

    @Test
    void aSizeBeyondTheElementsThatWereFoundIsRefusedAndNotCalledInfeasible() {
        assertThat(Run.ofMethod(Fixture.class, "times").failures().toString())
                .contains("a size of 4 is to be tried, but no more than 1 different valid", "@Input");
    }
}
