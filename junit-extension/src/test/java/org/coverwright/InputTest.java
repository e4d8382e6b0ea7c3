package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.coverwright.testing.HibernateOracle.check;

import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Past;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Method;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.coverwright.internal.parameter.UserCodeAccess;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.testing.Designs;
import org.coverwright.testing.HibernateOracle;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link Input}, {@link TestCase#violation}, and what happens where only code decides a constraint. */
class InputTest {
    private static final AtomicInteger ASKED = new AtomicInteger();

    static class Line {
        String sku;
        int qty;
    }

    static class Order {
        String site;
        Line first;
        List<Line> lines;
        Map<String, Integer> stock;
        Optional<String> coupon;
    }

    @jakarta.validation.Constraint(validatedBy = VoucherValidator.class)
    @Retention(RetentionPolicy.RUNTIME)
    @interface Voucher {
        String message() default "";

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};
    }

    public static class VoucherValidator implements ConstraintValidator<Voucher, Object> {
        @Override
        public boolean isValid(Object value, ConstraintValidatorContext context) {
            ASKED.incrementAndGet();
            return value == null || value.toString().contains("SPRING-24");
        }
    }

    @jakarta.validation.Constraint(validatedBy = InjectedValidator.class)
    @Retention(RetentionPolicy.RUNTIME)
    @interface Unused {
        String message() default "";

        Class<?>[] groups() default {};

        Class<? extends Payload>[] payload() default {};
    }

    public record InjectedValidator(List<String> taken) implements ConstraintValidator<Unused, String> {
        @Override
        public boolean isValid(String value, ConstraintValidatorContext context) {
            return !taken.contains(value);
        }
    }

    record Item(@Voucher String code, @Min(1) @Max(99) int qty) {}

    record Cart(@Size(max = 3) List<@Valid Item> items) {}

    record Login(@Unused String name) {}

    @Voucher
    record Gift(String code) {}

    record Person(
            @Past LocalDate born,
            @Min(1) @Max(99) int level,
            @Size(max = 30) String name,
            @Pattern(regexp = "[a-z]+") String nick,
            @Valid Home home,
            DayOfWeek day) {}

    record Home(@Size(min = 2) String city) {}

    @ValidWhen("from <= to")
    record Span(@Range("1..3") int from, @Range("1..3") int to) {}

    record Plan(@Length("3..3") List<Span> spans) {}

    static class Fixture {
        static List<String> sites() {
            return List.of("berlin", "paris");
        }

        static List<Home> homes() {
            return List.of(new Home("Ulm"), new Home("U"));
        }

        @Boundaries(points = Points.TWO_VALUE)
        void bare(
                @Input(path = "site", from = "sites")
                        @Input(path = "first.sku", values = "A-1")
                        @Input(path = "lines", length = "3..3")
                        @Input(path = "lines[].qty", range = "1..99")
                        @Input(path = "stock", length = "1..1")
                        @Input(path = "stock[key]", values = "pen")
                        @Input(path = "stock[]", range = "0..5")
                        @Input(path = "coupon", values = "C", invalid = "X")
                        Order order,
                TestCase testCase) {
            assertThat(order.first.sku).isEqualTo("A-1");
            assertThat(order.site).isIn("berlin", "paris");
            assertThat(testCase.isValid())
                    .isEqualTo(order.lines.size() == 3
                            && order.lines.stream().allMatch(line -> line.qty >= 1 && line.qty <= 99)
                            && order.stock.size() == 1
                            && order.stock.get("pen") >= 0
                            && order.stock.get("pen") <= 5
                            && !order.coupon.equals(Optional.of("X")));
        }

        @Boundaries
        @Partitions
        @ErrorGuessing
        @RandomCases(count = 20)
        void narrowed(
                @Input(
                                path = "born",
                                values = {"1990-01-01", "2998-01-01"},
                                invalid = "2999-01-01")
                        @Input(path = "level", range = "1..50")
                        @Input(path = "name", length = "5..40")
                        @Input(path = "nick", length = "2..4")
                        @Input(path = "home", from = "homes")
                        @Input(path = "day", values = "MONDAY")
                        Person person,
                TestCase testCase) {
            check(person, testCase);
            assertThat(person.day()).isEqualTo(DayOfWeek.MONDAY);
            if (testCase.isValid()) {
                assertThat(person.level()).isBetween(1, 50);
                assertThat(person.name() == null || person.name().length() >= 5).isTrue();
                assertThat(person.nick() == null || person.nick().length() <= 4).isTrue();
            }
        }

        @Boundaries
        void unsolved(Cart cart) {}

        @Boundaries
        void solved(
                @Input(
                                path = "items[].code",
                                values = {"SPRING-24", "AUTUMN"})
                        Cart cart,
                TestCase testCase) {
            check(cart, testCase);
        }

        @Boundaries
        void unsolvedClass(Gift gift) {}

        @Boundaries
        void solvedClass(
                @Input(
                                path = "code",
                                values = {"AUTUMN", "SPRING-24"})
                        Gift gift,
                TestCase testCase) {
            check(gift, testCase);
        }

        @Boundaries
        void injected(Login login) {}

        @EachChoice
        void trusted(@Input(path = "name", values = "ada", invalid = "root") Login login, TestCase testCase) {
            assertThat(testCase.isValid()).isEqualTo(login.name().equals("ada"));
        }

        @Boundaries(points = Points.TWO_VALUE)
        void added(@Input(path = "", invalid = "13") @Min(1) @Max(20) int floor, TestCase testCase) {
            assertThat(testCase.isValid()).isEqualTo(floor >= 1 && floor <= 20 && floor != 13);
        }

        @Boundaries
        void misspelt(@Input(path = "lines[].quantity", range = "1..9") Order order) {}

        @Boundaries
        void twice(@Input(path = "site", values = "a", length = "1..2") Order order) {}

        @Boundaries
        void allInvalid(@Input(path = "level", values = "0") Person person) {}

        @Boundaries
        void outside(@Input(path = "level", range = "200..300") Person person) {}

        @Boundaries
        void noGroup(@ValidationGroups(String.class) Person person) {}

        @Boundaries
        @ValidWhen("low < high")
        void ruled(Plan plan, @Range("1..5") int low, @Range("1..5") int high) {}
    }

    @ParameterizedTest
    @CsvSource({"bare, 7", "narrowed, 8", "solved, 4", "solvedClass, 1", "trusted, 1", "added, 3"})
    void validityIsWhatTheDeclarationsAndTheConstraintsSay(String method, int leastInvalid) {
        Run run = Run.ofMethod(Fixture.class, method);
        assertThat(HibernateOracle.disagreements(run)).isEmpty();
        assertThat(run.passed()).anyMatch(name -> !name.startsWith("[invalid]"));
        assertThat(run.passed())
                .filteredOn(name -> name.startsWith("[invalid]"))
                .hasSizeGreaterThanOrEqualTo(leastInvalid);
    }

    private static List<Violation> violations(String method) {
        return Coverwright.design(Fixture.class, method).cases().stream()
                .flatMap(each -> each.violation().stream())
                .distinct()
                .toList();
    }

    @Test
    void aViolationHasTheRealIndexOrKey() {
        assertThat(violations("bare"))
                .containsExactlyInAnyOrder(
                        new Violation("lines", "Input"),
                        new Violation("lines[0].qty", "Input"),
                        new Violation("lines[2].qty", "Input"),
                        new Violation("stock", "Input"),
                        new Violation("stock[pen].<map value>", "Input"),
                        new Violation("coupon", "Input"));
    }

    @Test
    void aProvidedObjectIsJudgedByTheConstraintsInsideIt() {
        assertThat(violations("narrowed")).contains(new Violation("home.city", "Size"), new Violation("born", "Past"));
    }

    @Test
    void aBrokenRuleLiesWhereItsRecordDoes() {
        assertThat(violations("ruled"))
                .contains(
                        new Violation("spans[0]", "from <= to"),
                        new Violation("spans[2]", "from <= to"),
                        new Violation("spans[2].to", "Range"),
                        new Violation("spans", "Length"),
                        new Violation("low", "Range"),
                        new Violation("", "low < high"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            unsolved      | code': no value that can be derived passes @Voucher | @Input(path = "items[].code", values = "...")
            unsolvedClass | 'gift': no value that can be derived passes @Voucher | @Input(path = "code", values = "...")
            injected      | passes @Unused, whose code throws                   | @Input(path = "name", values = "...")
            misspelt      | 'lines[].quantity' of an @Input names no part       | site, first, lines
            twice         | its @Input says twice what its values are           | Give one of values, range, length and from.
            allInvalid    | '0' breaks @Min                                     | keeps the constraints
            outside       | allow nothing of the 200..300                       | that they allow
            noGroup       | String is not an interface                          | groups attribute
            """)
    void aFaultIsNamedWithItsRemedy(String method, String problem, String remedy) {
        assertThatThrownBy(() -> Designs.of(Fixture.class, method))
                .isInstanceOf(ModelException.class)
                .hasMessageContainingAll(problem, remedy);
    }

    @ParameterizedTest
    @ValueSource(strings = {"unsolved", "solved", "solvedClass"})
    void aValidatorIsNeverAskedAtDiscovery(String name) {
        Method method = Stream.of(Fixture.class.getDeclaredMethods())
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseThrow();
        int before = ASKED.get();
        assertThatThrownBy(() -> new TestMethod(Fixture.class, method, UserCodeAccess.inertOnly()).model())
                .isInstanceOf(UserCodeAccess.Denied.class);
        assertThat(ASKED).hasValue(before);
    }
}
