package org.coverwright.internal.parameter.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.testing.HibernateOracle.check;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import org.coverwright.Boundaries;
import org.coverwright.Coverwright;
import org.coverwright.DecisionTable;
import org.coverwright.ErrorGuessing;
import org.coverwright.Expected;
import org.coverwright.Length;
import org.coverwright.Pairwise;
import org.coverwright.Partitions;
import org.coverwright.Points;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.TestCase;
import org.coverwright.ValidationGroups;
import org.coverwright.Values;
import org.coverwright.Violation;
import org.coverwright.internal.parameter.validation.RequestClasses.Account;
import org.coverwright.internal.parameter.validation.RequestClasses.Checked;
import org.coverwright.internal.parameter.validation.RequestClasses.Composed;
import org.coverwright.internal.parameter.validation.RequestClasses.Containers;
import org.coverwright.internal.parameter.validation.RequestClasses.Create;
import org.coverwright.internal.parameter.validation.RequestClasses.Custom;
import org.coverwright.internal.parameter.validation.RequestClasses.Dates;
import org.coverwright.internal.parameter.validation.RequestClasses.Excerpt;
import org.coverwright.internal.parameter.validation.RequestClasses.Floors;
import org.coverwright.internal.parameter.validation.RequestClasses.InTurn;
import org.coverwright.internal.parameter.validation.RequestClasses.Order;
import org.coverwright.internal.parameter.validation.RequestClasses.OrderBean;
import org.coverwright.internal.parameter.validation.RequestClasses.Pages;
import org.coverwright.internal.parameter.validation.RequestClasses.Passwords;
import org.coverwright.internal.parameter.validation.RequestClasses.Redefined;
import org.coverwright.internal.parameter.validation.RequestClasses.Shapes;
import org.coverwright.internal.parameter.validation.RequestClasses.Stay;
import org.coverwright.internal.parameter.validation.RequestClasses.Texts;
import org.coverwright.internal.parameter.validation.RequestClasses.Tier;
import org.coverwright.internal.parameter.validation.RequestClasses.Trip;
import org.coverwright.internal.parameter.validation.RequestClasses.Update;
import org.coverwright.internal.parameter.validation.RequestClasses.Vendor;
import org.coverwright.testing.HibernateOracle;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Hibernate Validator agrees with each case's validity and violation, and the cases break every constraint. */
class RequestClassesTest {

    @Retention(RetentionPolicy.RUNTIME)
    @Boundaries
    @Partitions
    @ErrorGuessing
    @RandomCases(count = 15)
    @interface EveryTechnique {}

    static class Fixture {
        @EveryTechnique
        void dates(Dates request, TestCase testCase) {
            check(request, testCase);
        }

        @EveryTechnique
        void texts(Texts request, TestCase testCase) {
            check(request, testCase);
        }

        @EveryTechnique
        void vendor(Vendor request, TestCase testCase) {
            check(request, testCase);
        }

        @EveryTechnique
        void checked(Checked request, TestCase testCase) {
            check(request, testCase);
        }

        @EveryTechnique
        void defaultGroup(Account request, TestCase testCase) {
            check(request, testCase);
        }

        @EveryTechnique
        void create(@ValidationGroups(Create.class) Account request, TestCase testCase) {
            check(request, testCase, Create.class);
        }

        @Boundaries
        @Pairwise
        void update(@ValidationGroups(Update.class) Account request, TestCase testCase) {
            check(request, testCase, Update.class);
        }

        @EveryTechnique
        void sequence(@ValidationGroups(InTurn.class) Account request, TestCase testCase) {
            check(request, testCase, InTurn.class);
        }

        @EveryTechnique
        void redefined(Redefined request, TestCase testCase) {
            check(request, testCase);
        }

        @EveryTechnique
        void composed(Composed request, TestCase testCase) {
            check(request, testCase);
        }

        @EveryTechnique
        void custom(Custom request, TestCase testCase) {
            check(request, testCase);
        }

        @EveryTechnique
        void wholes(Trip request, TestCase testCase) {
            check(request, testCase);
        }

        @Boundaries
        void pages(Pages request, TestCase testCase) {
            check(request, testCase);
        }

        @Boundaries
        void excerpt(Excerpt request, TestCase testCase) {
            check(request, testCase);
        }

        @Boundaries
        void ordered(Stay request, TestCase testCase) {
            check(request, testCase);
        }

        @Pairwise
        void floors(Floors request, TestCase testCase) {
            check(request, testCase);
        }

        @Boundaries
        void passwords(Passwords request, TestCase testCase) {
            check(request, testCase);
        }

        @EveryTechnique
        void containers(Containers request, TestCase testCase) {
            check(request, testCase);
        }

        @EveryTechnique
        void shapes(Shapes request, TestCase testCase) {
            check(request, testCase);
        }

        @DecisionTable("""
                tier  | total  | free
                GOLD  | -      | true
                BASIC | >= 100 | true
                BASIC | < 100  | false
                """)
        void recordInTable(Order order, @Expected boolean free, TestCase testCase) {
            check(order, testCase);
            assumeTrue(testCase.isValid());
            assertThat(free).isEqualTo(order.tier() == Tier.GOLD || order.total() >= 100);
        }

        @DecisionTable("""
                tier  | total  | free
                -     | >= 100 | true
                -     | < 100  | false
                """)
        void beanInTable(OrderBean order, @Expected boolean free, TestCase testCase) {
            check(order, testCase);
            assumeTrue(testCase.isValid());
            assertThat(free).isEqualTo(order.total >= 100);
        }

        @Boundaries(points = Points.TWO_VALUE)
        void literals(@Length("1..1") List<@Range("0x01..0x1F") Integer> codes, @Values("-0xff") int mask) {}
    }

    /** Each entry is a path without indexes and a rule, which some case must have as its violation. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dates        | born Past, signed PastOrPresent, expires Future, card FutureOrPresent, built Past, due Future, legacy Past, reminder Future, woke Past, visits[].<list element> Future
            texts        | price Digits, count Min, count Max, pin Positive, pin Pattern, pin Size, work Email, work Pattern, charity Email, charity Size, tag Size, tag Pattern, code Size, password Pattern, atomic Pattern, share DecimalMax
            vendor       | name Length, level Range, spelt Range, site URL, shop URL, shop Size, paper URL, picks UniqueElements, picks[].<list element> Max, names UniqueElements, timeout DurationMin, timeout DurationMax
            checked      | id UUID, ordered UUID, card CreditCardNumber, book ISBN, article EAN, taxpayer CPF, initials CodePointLength
            defaultGroup | name NotBlank, home.city NotBlank, others[].zip Size
            create       | id Null, age Min, home.zip NotNull
            update       | id NotNull, name NotBlank, home.city NotBlank, others[].zip Size
            sequence     | id Null, age Min, home.zip Size, others[].zip NotNull
            redefined    | count Min, level Max, address.city NotBlank
            composed     | sku NotBlank, sku Size, brief ShortSku, parts[].<list element> Size, size SmallOrLarge
            custom       | seats Even, seats Max, code StartsWith, code Size, pairs[].<list element> Even, shares SumUnder100
            wholes       | floors[] Rising, stay.ordered AssertTrue, stay NotNull
            pages        | to Rising
            excerpt      | plain Rising
            ordered      | ordered AssertTrue, from Future, note Size
            floors       | Rising, from Min
            passwords    | repeated AssertTrue, password Size
            containers   | mails[].<iterable element> Email, countries[].<iterable element> Pattern, quota<K>[].<map key> Email, quota[].<map value> Min, coupon Size, notes[].<iterable element> NotBlank, tree.children[].name NotBlank
            shapes       | value.name NotBlank, value.born Past, built.count Min, data.id NotNull, data.name Size
            """)
    void hibernateValidatorAgreesOnEveryCase(String method, String broken) {
        Run run = Run.ofMethod(Fixture.class, method);
        assertThat(HibernateOracle.disagreements(run)).isEmpty();
        List<TestCase> cases = Coverwright.design(Fixture.class, method).cases();
        assertThat(run.passed()).hasSameSizeAs(cases);
        assertThat(cases).anyMatch(TestCase::isValid);
        assertThat(cases.stream()
                        .flatMap(each -> each.violation().stream())
                        .map(violation ->
                                (violation.path().replaceAll("\\[[^]]*]", "[]") + " " + violation.rule()).strip())
                        .distinct())
                .contains(broken.split(", "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"recordInTable", "beanInTable"})
    void aTableTakesAnObjectWithPartsThatItDoesNotName(String method) {
        Run run = Run.ofMethod(Fixture.class, method);
        assertThat(HibernateOracle.disagreements(run)).isEmpty();
        assertThat(run.passed()).hasSizeGreaterThanOrEqualTo(2);
    }

    @Test
    void aRangeStandsOnATypeArgumentAndMayBeHexadecimal() {
        List<TestCase> cases = Coverwright.design(Fixture.class, "literals").cases();
        assertThat(cases)
                .allMatch(each -> !each.isValid() || each.values().get("mask").equals(-255));
        assertThat(cases)
                .filteredOn(TestCase::isValid)
                .extracting(each -> each.values().get("codes"))
                .contains(List.of(1), List.of(31));
        assertThat(cases)
                .filteredOn(each -> List.of(32).equals(each.values().get("codes")))
                .extracting(each -> each.violation().orElseThrow())
                .containsExactly(new Violation("codes[0].<list element>", "Range"));
    }
}
