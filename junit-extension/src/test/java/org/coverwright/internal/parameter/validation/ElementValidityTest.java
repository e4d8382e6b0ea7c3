package org.coverwright.internal.parameter.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.testing.HibernateOracle.check;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.coverwright.Boundaries;
import org.coverwright.Range;
import org.coverwright.TestCase;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Hibernate Validator agrees with the validity and the violation of cases that vary the elements of sets and lists. */
class ElementValidityTest {

    static class Member {
        @Min(1)
        @Max(500)
        int number;

        @NotEmpty
        @Size(max = 2)
        List<String> roles = new ArrayList<>();
    }

    record Team(@NotNull @Size(min = 2, max = 4) Set<@Valid Member> members) {}

    static class Tag {
        @NotBlank
        @Size(max = 8)
        String name;

        @Positive
        long uses;

        @Override
        public boolean equals(Object other) {
            return other instanceof Tag that && Objects.equals(name, that.name);
        }

        @Override
        public int hashCode() {
            return Objects.hashCode(name);
        }
    }

    record Article(@NotNull @Size(min = 2, max = 4) Set<@Valid Tag> tags) {}

    record Wildcards(
            @Size(max = 2) List<? extends @Positive Integer> onBound,
            @Size(max = 2) List<? extends @Valid Member> cascadeOnBound,
            @Size(max = 2) List<? extends List<@Positive Integer>> insideBound,
            @Size(max = 2) List<@Positive ? extends Integer> onWildcard) {}

    record Routes(@NotNull @Size(min = 1, max = 2) Set<@Size(min = 1, max = 4) List<Integer>> routes) {}

    sealed interface Payment {}

    record Cash() implements Payment {}

    record Voucher(@Min(1) @Max(500) int amount) implements Payment {}

    record Checkout(@NotNull @Size(min = 1, max = 4) Set<@Valid Payment> payments) {}

    record Quantity(@Min(1) @Max(9) int quantity) {}

    record Counts(@NotNull @Size(max = 2) List<? extends @Range("1..9") Integer> counts) {}

    static class Fixture {
        @Boundaries
        void invalidDefault(Team team, TestCase testCase) {
            check(team, testCase);
        }

        @Boundaries
        void equalByOneField(Article article, TestCase testCase) {
            check(article, testCase);
        }

        @Boundaries
        void wildcards(Wildcards request, TestCase testCase) {
            check(request, testCase);
        }

        @Boundaries
        void setOfLists(Routes routes, TestCase testCase) {
            check(routes, testCase);
        }

        @Boundaries
        void setOfSealed(Checkout checkout, TestCase testCase) {
            check(checkout, testCase);
        }

        @Boundaries
        void partNamedAsParameter(Quantity quantity, TestCase testCase) {
            check(quantity, testCase);
        }

        @Boundaries
        void rangeOnBound(Counts counts) {}
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "invalidDefault",
                "equalByOneField",
                "wildcards",
                "setOfLists",
                "setOfSealed",
                "partNamedAsParameter"
            })
    void theValidatorAgreesWithEachCase(String method) {
        Run run = Run.ofMethod(Fixture.class, method);

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).anyMatch(name -> name.startsWith("[invalid]"));
    }

    @Test
    void aSetOfASealedTypeGrowsPastTheNumberOfItsSubtypes() {
        assertThat(Run.ofMethod(Fixture.class, "setOfSealed").passed())
                .anyMatch(name -> name.startsWith("payments=<size 4>"))
                .anyMatch(name -> name.startsWith("[invalid] payments=~<size 5>"));
    }

    @Test
    void aRangeOnTheBoundOfAWildcardDeclaresTheElements() {
        assertThat(Run.ofMethod(Fixture.class, "rangeOnBound").passed())
                .anyMatch(name -> name.startsWith("[invalid] counts[first]=~10"));
    }
}
