package org.coverwright.internal.parameter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.coverwright.testing.HibernateOracle.check;

import jakarta.validation.Valid;
import jakarta.validation.constraints.AssertFalse;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.Future;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Negative;
import jakarta.validation.constraints.NegativeOrZero;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Null;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.UUID;
import org.coverwright.Boundaries;
import org.coverwright.Coverwright;
import org.coverwright.ErrorGuessing;
import org.coverwright.ModelException;
import org.coverwright.Partitions;
import org.coverwright.Points;
import org.coverwright.RandomCases;
import org.coverwright.TestCase;
import org.coverwright.Violation;
import org.coverwright.testing.Cases;
import org.coverwright.testing.Designs;
import org.coverwright.testing.HibernateOracle;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BeanValidationTest {

    record Address(@NotBlank @Size(min = 2, max = 40) String city) {}

    record Request(
            @Min(18) @Max(65) int age,
            @Min(1) @Min(3) Long repeated,
            @Max(1000) byte beyondItsType,

            @NotNull
            @DecimalMin("0.01")
            @DecimalMax(value = "5000", inclusive = false)
            @Digits(integer = 4, fraction = 2)
            BigDecimal amount,

            @DecimalMin(value = "0.5", inclusive = false) BigDecimal continuous,
            @DecimalMin("0.1") @DecimalMax("0.7") double ratio,
            @Digits(integer = 3, fraction = 0) int code,
            @Digits(integer = 2, fraction = 1) Double weight,
            @Positive BigInteger positive,
            @PositiveOrZero short positiveOrZero,
            @Negative Integer negative,
            @NegativeOrZero BigDecimal negativeOrZero,
            @PositiveOrZero float notBelowZero,
            @Negative double belowZero,
            @NotBlank String name,
            @Pattern(regexp = "[^<]*") @Size(max = 20) String plain,

            @Pattern(regexp = "[a-z]+", flags = Pattern.Flag.CASE_INSENSITIVE) @Pattern(regexp = "n.*")
            String twice,

            @NotEmpty @Size(max = 3) List<@NotBlank String> tags,
            @Size(min = 1, max = 2) Set<Integer> set,
            @Size(max = 2) Map<String, Integer> map,
            @NotEmpty int[] array,
            @Size(min = 1, max = 2) List<@Valid Address> stops,
            @NotNull DayOfWeek day,
            @NotNull UUID id,
            @NotNull LocalDate date,
            @AssertTrue boolean agreed,
            @AssertFalse Boolean banned,
            @Null String reserved,
            String comment,
            @NotNull @Valid Address address,
            @NotNull Address unchecked) {}

    record Line(@NotBlank String sku, @Min(1) @Max(9) int count, List<@Size(max = 3) String> marks) {}

    record Basket(
            List<@NotNull @Valid Line> lines,
            @Valid @Size(min = 2, max = 3) Address[] stops,
            @Size(max = 2) List<Address> unchecked,
            @Size(max = 4) Set<@Min(5) @Max(9) Integer> sizes,
            @Size(max = 40) SortedSet<@NotBlank @Size(max = 2) String> tags,
            @Size(max = 2) Set<@NotNull DayOfWeek> days,
            @Size(max = 2) Map<@NotEmpty String, @Positive Integer> stock) {}

    static class Base {
        @Positive
        long id;
    }

    interface Counted {
        @Max(3)
        int getCount();
    }

    static class Bean extends Base implements Counted {
        @Min(1)
        private int count;

        private String name = "";
        private List<String> aliases = List.of();
        String untouched = "as constructed";

        @Override
        public int getCount() {
            return count;
        }

        public List<@Size(min = 2) String> getAliases() {
            return aliases;
        }

        @Size(min = 1, max = 5)
        public String getName() {
            return name;
        }
    }

    static class Agreement {
        @Boundaries
        void boundaries(Request request, TestCase testCase) {
            check(request, testCase);
        }

        @Partitions
        void partitions(@Valid Request request, TestCase testCase) {
            check(request, testCase);
        }

        @ErrorGuessing
        void guesses(Request request, TestCase testCase) {
            check(request, testCase);
        }

        @RandomCases(count = 50)
        void random(Request request, TestCase testCase) {
            check(request, testCase);
        }

        @Boundaries
        @Partitions
        @ErrorGuessing
        @RandomCases(count = 10)
        void elements(Basket basket, TestCase testCase) {
            check(basket, testCase);
        }

        @Partitions
        @ErrorGuessing
        void addresses(Contact contact, TestCase testCase) {
            check(contact, testCase);
        }

        @Boundaries
        void bean(Bean bean, TestCase testCase) {
            check(bean, testCase);
            assertThat(bean.untouched).isEqualTo("as constructed");
        }
    }

    record Contact(
            @Email String any,
            @NotBlank @Email @Size(max = 254) String longest,
            @Email @Size(min = 9, max = 20) String narrow) {}

    interface Ordered {
        @AssertTrue
        boolean isOrdered();
    }

    record Inheriting(@Min(0) int from) implements Ordered {
        @Override
        public boolean isOrdered() {
            return from < 5;
        }
    }

    static class Others {
        @Boundaries
        void inherited(Inheriting inheriting) {}

        @Boundaries(points = Points.TWO_VALUE)
        void parameter(@NotNull @Min(1) @Max(9) Integer x) {}

        @Boundaries
        void bare(List<@Min(1) Integer> counts, @NotNull Optional<@Min(1) Integer> limit) {}

        @Boundaries
        void misplaced(@Future Integer x) {}
    }

    @ParameterizedTest
    @CsvSource({
        "boundaries, 100, 40",
        "partitions, 30, 30",
        "guesses, 200, 60",
        "random, 50, 0",
        "bean, 10, 4",
        "addresses, 24, 18",
        "elements, 40, 20"
    })
    void hibernateValidatorAgreesOnEveryCase(String method, int leastCases, int leastInvalid) {
        Run run = Run.ofMethod(Agreement.class, method);
        assertThat(HibernateOracle.disagreements(run)).isEmpty();
        assertThat(run.passed()).hasSizeGreaterThanOrEqualTo(leastCases);
        assertThat(run.passed())
                .filteredOn(name -> name.startsWith("[invalid]"))
                .hasSizeGreaterThanOrEqualTo(leastInvalid);
    }

    private static List<String> broken(Class<?> fixture, String method) {
        return Coverwright.design(fixture, method).cases().stream()
                .flatMap(each -> each.violation().stream())
                .map(violation ->
                        violation.path().replaceAll("\\[[^]]*](\\.<[a-z ]+>)?", "[]") + " " + violation.rule())
                .toList();
    }

    @Test
    void constraintsOnAWholeRecordAndInAnOptionalAreBroken() {
        assertThat(broken(Agreement.class, "boundaries")).contains("address NotNull", "address.city Size");
        assertThat(broken(Others.class, "bare")).contains("limit Min", "limit NotNull", "counts[] Min");
    }

    @Test
    void eachConstraintOnAnElementIsBrokenAlone() {
        assertThat(broken(Agreement.class, "elements"))
                .contains(
                        "lines[] NotNull",
                        "sizes[] Min",
                        "sizes[] Max",
                        "tags[] NotBlank",
                        "tags[] Size",
                        "days[] NotNull")
                .contains("stock<K>[] NotEmpty", "stock[] Positive", "stops[].city Size")
                .contains("lines[].sku NotBlank", "lines[].count Max", "lines[].marks[] Size")
                .noneMatch(violation -> violation.startsWith("unchecked["));
    }

    @Test
    void constraintsOnAParameterAreItsDomain() {
        assertThat(Cases.labels(Designs.of(Others.class, "parameter"), 0))
                .containsExactly("5", "~0", "1", "9", "~10", "~null");
    }

    @Test
    void aConstraintOnAnInheritedGetterIsARule() {
        assertThat(Coverwright.design(Others.class, "inherited").cases())
                .allMatch(each -> each.isValid()
                        == ((int) each.values().get("from") >= 0
                                && (int) each.values().get("from") < 5))
                .anyMatch(each -> each.violation().equals(Optional.of(new Violation("ordered", "AssertTrue"))));
    }

    @Test
    void aConstraintOnATypeThatItDoesNotFitIsNamed() {
        assertThatThrownBy(() -> Designs.of(Others.class, "misplaced"))
                .isInstanceOf(ModelException.class)
                .hasMessageContainingAll("@Future", "UnexpectedTypeException");
    }
}
