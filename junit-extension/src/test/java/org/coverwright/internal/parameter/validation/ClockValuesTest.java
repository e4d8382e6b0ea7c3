package org.coverwright.internal.parameter.validation;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.validation.Valid;
import jakarta.validation.Validation;
import jakarta.validation.Validator;
import jakarta.validation.ValidatorFactory;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.Future;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Past;
import jakarta.validation.constraints.Size;
import java.lang.annotation.Annotation;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.description.annotation.AnnotationDescription;
import org.coverwright.Boundaries;
import org.coverwright.Constraint;
import org.coverwright.Coverwright;
import org.coverwright.EachChoice;
import org.coverwright.TestCase;
import org.coverwright.TestDesign;
import org.coverwright.Values;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.parameter.validation.RequestClasses.ValueShape;
import org.coverwright.internal.util.HeldMoment;
import org.coverwright.testing.Cases;
import org.coverwright.testing.Designs;
import org.coverwright.testing.HibernateOracle;
import org.coverwright.testing.Run;
import org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClockValuesTest {
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

    /** An ordinary noon, the last second of a year, a leap day's first, and the minutes before the clocks change. */
    private static final List<ZonedDateTime> MOMENTS = Stream.of(
                    "2024-06-15T12:00",
                    "2024-12-31T23:59:59",
                    "2028-02-29T00:00",
                    "2024-10-27T02:58",
                    "2024-03-31T01:58")
            .map(text -> LocalDateTime.parse(text).atZone(BERLIN))
            .toList();

    private static final ValidatorFactory FACTORY = Validation.byDefaultProvider()
            .configure()
            .messageInterpolator(new ParameterMessageInterpolator())
            .buildValidatorFactory();

    record Holder(@NotNull ValueShape shape) {}

    static class Fixture {
        @Boundaries
        void born(@NotNull @Past LocalDate born) {}

        @EachChoice
        void held(Holder holder) {}
    }

    record Deadlines(@NotNull @Size(max = 5) Map<@Past Instant, @NotNull String> all) {}

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    static class LateFixture {
        private boolean waited;

        /** The cases are designed by now, so their moments are made in a later second than the samples were. */
        @BeforeEach
        void waitForTheNextSecond() throws InterruptedException {
            if (!waited) {
                Thread.sleep(1_001 - System.currentTimeMillis() % 1_000);
                waited = true;
            }
        }

        @Boundaries
        void deadlines(Deadlines request, TestCase testCase) {
            HibernateOracle.check(request, testCase);
            if (testCase.toString().contains("<size 5>")) {
                assertThat(request.all()).hasSize(5);
            }
        }
    }

    @Test
    void aMapOfMomentsKeepsItsSizeAsTimePassesAndAViolationNamesTheKeyThatTheTestWasGiven() {
        Run run = Run.ofMethod(LateFixture.class, "deadlines");

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed())
                .anyMatch(name -> name.contains("all[first key]=~<in 2 hours>"))
                .anyMatch(name -> name.contains("<size 5>"));
    }

    record Stay(@NotNull @Past Instant from, @NotNull @Past Instant to) {
        @AssertTrue
        boolean isOrdered() {
            return from == null || to == null || !from.isAfter(to);
        }
    }

    record Stays(@NotNull @Size(min = 4, max = 4) Set<@NotNull @Valid Stay> all) {}

    record Years(@NotNull @Size(min = 4, max = 4) Set<@NotNull @Future Year> all) {}

    record Days(@NotNull @Size(min = 4, max = 4) Set<@NotNull @Past LocalDate> all) {}

    record Dates(@NotNull @Size(min = 4, max = 4) Set<@NotNull @Past Date> all) {}

    /** Making one lasts until the clock is in its next second. */
    record Pause(StringBuilder text) {
        public static Pause of(String text) throws InterruptedException {
            Thread.sleep(1_001 - System.currentTimeMillis() % 1_000);
            return new Pause(new StringBuilder(text));
        }
    }

    static class MovingFixture {
        @Boundaries
        void stays(Stays request) {}

        @Boundaries
        void years(Years request) {}

        @Boundaries
        void days(Days request) {}

        @Boundaries
        void dates(Dates request) {}

        @EachChoice(invalid = false)
        @Constraint("from == to")
        void paused(@NotNull @Past Instant from, @Values("x") Pause pause, @NotNull @Past Instant to) {
            assertThat(from).isEqualTo(to);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stays", "years", "days", "dates"})
    void casesThatWereDesignedLastYearKeepTheirSizesValidityAndViolations(String method) {
        ZonedDateTime lastYearsEnd = Year.now(ZoneId.systemDefault())
                .atDay(1)
                .atStartOfDay(ZoneId.systemDefault())
                .minusSeconds(1);
        TestDesign design = new HeldMoment(Clock.fixed(lastYearsEnd.toInstant(), BERLIN))
                .during(() -> Coverwright.design(MovingFixture.class, method));

        assertThat(design.cases()).anyMatch(TestCase::isValid).allSatisfy(each -> {
            Set<?> all = (Set<?>) each.values().get("all");
            if (each.isValid()) {
                assertThat(all).hasSize(4).noneMatch(element -> element instanceof Stay stay && !stay.isOrdered());
            } else {
                assertThat(each.violation().orElseThrow().rule())
                        .isIn("Size", "NotNull", "Past", "Future", "AssertTrue");
            }
        });
    }

    @Test
    void theMomentsOfADesignAndOfEachCaseAreMadeFromOneReadingOfTheClock() {
        Run run = Run.ofMethod(MovingFixture.class, "paused");

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"PAST, Past", "PAST_OR_PRESENT, PastOrPresent", "FUTURE, Future", "FUTURE_OR_PRESENT, FutureOrPresent"})
    void aValueKeepsItsNameEveryDayAndItsValidityWhileItsCaseRuns(ConstraintKind kind, String annotation)
            throws Exception {
        Class<?> constraint = Class.forName("jakarta.validation.constraints." + annotation);
        for (Class<?> type :
                List.of(LocalDate.class, YearMonth.class, Year.class, LocalDateTime.class, Instant.class, Date.class)) {
            Class<?> holder = new ByteBuddy()
                    .subclass(Object.class)
                    .defineField("value", type)
                    .annotateField(AnnotationDescription.Builder.ofType(constraint.asSubclass(Annotation.class))
                            .build())
                    .make()
                    .load(getClass().getClassLoader())
                    .getLoaded();
            var names = new HashSet<List<String>>();
            for (ZonedDateTime start : MOMENTS) {
                List<Value> values = ClockValues.around(kind, type, () -> start);
                names.add(values.stream()
                        .map(value -> value.key() + value.label() + value.valid())
                        .toList());
                assertThat(values.stream().filter(Value::valid).map(Value::sample))
                        .doesNotHaveDuplicates();
                for (ZonedDateTime now : List.of(start, start.plus(ClockValues.STEADY))) {
                    Validator validator = FACTORY.usingContext()
                            .clockProvider(() -> Clock.fixed(now.toInstant(), BERLIN))
                            .getValidator();
                    for (Value value : values) {
                        assertThat(validator
                                        .validateValue(
                                                holder, "value", value.fresh().create())
                                        .isEmpty())
                                .as("%s of %s, made at %s and checked at %s", value, type, start, now)
                                .isEqualTo(value.valid());
                    }
                }
            }
            assertThat(names).hasSize(1);
        }
    }

    @Test
    void casesAreNamedByTheirDistanceFromNow() {
        assertThat(Cases.labels(Designs.of(Fixture.class, "born"), 0))
                .containsExactlyInAnyOrder("<30 years ago>", "<yesterday>", "~<today>", "~<tomorrow>", "~null");
    }

    @Test
    void anObjectThatPrintsSuchADateIsNotNamedByIt() {
        assertThat(Cases.names(Designs.of(Fixture.class, "held")))
                .isNotEmpty()
                .noneMatch(name -> name.matches(".*\\d{4}-\\d\\d.*"));
    }
}
