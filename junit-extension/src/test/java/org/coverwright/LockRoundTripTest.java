package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.testing.LockFolder.NAME;

import de.siegmar.fastcsv.reader.CsvReader;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.junit.plan.MethodPlan;
import org.coverwright.internal.junit.settings.RunSettings;
import org.coverwright.testing.LockFolder;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each technique's cases come back from their lock as they were: under another seed, and after a spreadsheet has saved it. */
class LockRoundTripTest {
    @RegisterExtension
    final LockFolder lock = new LockFolder();

    enum Tier {
        BASIC,
        GOLD,
        TRUE,
        MAY1
    }

    record Line(
            @Min(1) @Max(99) int qty,
            @NotNull @Size(min = 1, max = 20) String sku) {}

    record Address(@Size(max = 5) String zip, boolean abroad) {}

    record Order(
            Tier tier,
            @Valid Address address,
            @NotNull @Size(min = 1, max = 4) List<@Valid @NotNull Line> lines) {}

    sealed interface Payment {
        record Card(@Range("1..9") int months, boolean saved) implements Payment {}

        record Cash() implements Payment {}
    }

    record Money(long cents) {}

    static class Fixture {
        @Pairwise
        @LockedCases(NAME)
        void texts(
                @ValuesFrom("awkward") String text,
                Tier tier,
                @Values({"1.50", "1.5", "-0.001", "123456789012345678.9"}) BigDecimal amount) {}

        static Stream<String> awkward() {
            return Stream.of(
                    "",
                    " a ",
                    null,
                    "null",
                    "007",
                    "1e5",
                    "1-2",
                    "3/4",
                    "=1+1",
                    "+1",
                    "-x",
                    "@a",
                    "'a",
                    "a;=b",
                    "a,b",
                    "a\"b",
                    "\"q\"",
                    "a\nb",
                    "a\\n",
                    "true",
                    "TRUE",
                    "~",
                    "~a",
                    "# a",
                    "50%",
                    "$5",
                    "12:30",
                    "Mar 1",
                    "<size 2>",
                    "[1]",
                    "é",
                    "\uD83D\uDE00",
                    "\uD800",
                    "1,5",
                    "(1)",
                    "2 pm",
                    "1234567890123456789",
                    "<<<<<<< x");
        }

        @EachChoice
        @LockedCases(NAME)
        void objects(@ValuesFrom("amounts") Money money, Optional<Tier> tier, @Values({"a", ",", "7"}) char letter) {}

        static List<Money> amounts() {
            return List.of(new Money(1), new Money(2));
        }

        @Boundaries
        @ValidWhen("low <= high")
        @LockedCases(NAME)
        void boundaries(
                @Range("1..9") int low,
                @Range(">= 1") long high,
                @Range("0.00..9.99") BigDecimal price,
                @Range("0..1") double share,
                @Range("2024-01-02..2024-03-04") LocalDate day,
                @Length("0..40") String name) {}

        @Boundaries
        @LockedCases(NAME)
        void nestedBoundaries(Order order, Payment payment) {}

        @Pairwise
        @LockedCases(NAME)
        void nestedPairs(Order order, Payment payment) {}

        @BaseChoice(invalid = false)
        @LockedCases(NAME)
        void base(Tier tier, @Range("1..9") int n, @Length("1..3") List<@Range("1..5") Integer> counts) {}

        @Partitions(combine = Combine.PAIRWISE)
        @LockedCases(NAME)
        void partitions(Tier tier, @Range("1..9, 20..29") int n, boolean gift) {}

        @ErrorGuessing
        @LockedCases(NAME)
        void guesses(String text, int n, double x, LocalDate day, List<String> words, Address address) {}

        @RandomCases(count = 40)
        @LockedCases(NAME)
        void random(
                String text,
                long n,
                double x,
                float y,
                char c,
                BigDecimal amount,
                LocalDate day,
                LocalTime time,
                Instant instant,
                Duration duration,
                @Matching(regex = "[0-9=;']{1,6}") String code) {}

        @RandomCases(count = 40)
        @LockedCases(NAME)
        void randomObjects(
                Order order,
                Payment payment,
                Set<Tier> tiers,
                Map<String, Integer> stock,
                List<List<Double>> grid,
                int[] numbers,
                byte[] bytes,
                Optional<String> remark) {}

        @RandomCases(count = 5, soak = 10)
        @Pairwise
        @LockedCases(NAME)
        void stacked(Tier tier, boolean gift, @Range("1..999") int n) {}

        @DecisionTable("""
                country | total  | fee
                "DE"    | < 50   | 5
                "DE"    | >= 50  | 0
                != "DE" | -      | 9
                """)
        @LockedCases(NAME)
        void table(String country, int total, @Expected int fee) {}

        @DecisionTable("""
                tier     | fee
                GOLD     | 0
                != GOLD  | 9
                """)
        @LockedCases(NAME)
        void nestedTable(Order order, @Expected int fee) {}

        @CauseEffect("free = total >= 50 or gift")
        @LockedCases(NAME)
        void graph(@Range("0..99") int total, boolean gift, @Expected boolean free) {}

        @ClassificationTree("""
                shape
                  circle
                  triangle
                    kind
                      isosceles
                      scalene
                size
                  small = 1..9
                  large = 10..99
                  ~none = 0
                """)
        @LockedCases(NAME)
        void outline(String shape, String kind, int size) {}

        @ClassificationTree
        @LockedCases(NAME)
        void typeTree(Payment payment, Tier tier) {}

        @Syntax(regex = "[-+]?[0-9]{1,3}(\\.[0-9]+)?")
        @LockedCases(NAME)
        void syntax(String text) {}

        @Pairwise(file = "aliased.pict")
        @LockedCases(NAME)
        void pict(TestCase testCase) {}
    }

    static Stream<String> methods() {
        return Stream.of(Fixture.class.getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(LockedCases.class))
                .map(Method::getName)
                .sorted();
    }

    @ParameterizedTest
    @MethodSource("methods")
    void theCasesComeBack(String method) {
        MethodPlan fresh = plan(method, 0);
        fresh.suite().updateLock();
        String written = lock.text();
        for (String saved : List.of(written, savedBySpreadsheet(written))) {
            lock.write(saved);
            MethodPlan again = plan(method, saved.equals(written) ? 5 : 0);
            assertThat(again.suite().lockFault(false, "")).isEmpty();
            assertThat(contentOf(again)).isEqualTo(contentOf(fresh));
        }
    }

    private static MethodPlan plan(String method, int seed) {
        return MethodPlan.named(
                Fixture.class,
                method,
                new RunSettings(key -> Optional.of("" + seed).filter(value -> key.equals("coverwright.seed"))));
    }

    private static List<String> contentOf(MethodPlan plan) {
        return plan.design().cases().stream()
                .map(each -> each.id()
                        + each.valid()
                        + each.expected()
                        + each.inputs().stream().map(Object::toString).sorted().toList())
                .toList();
    }

    /** As in Germany: semicolons, decimal commas and CRLF. Whatever looks like a number, a date or a formula is converted. */
    private static String savedBySpreadsheet(String csv) {
        return CsvReader.builder().ofCsvRecord(csv.replace("\uFEFF", "")).stream()
                .map(row -> row.getFields().stream()
                        .map(LockRoundTripTest::converted)
                        .map(cell -> cell.matches("(?s).*[;\"\n].*") ? '"' + cell.replace("\"", "\"\"") + '"' : cell)
                        .collect(Collectors.joining(";", "", ";\r\n")))
                .collect(Collectors.joining("", "\uFEFF", ";;\r\n"));
    }

    private static String converted(String cell) {
        if (cell.matches("[-+]?\\d+(\\.\\d+)?([eE][-+]?\\d+)?")) {
            String plain = new BigDecimal(cell).stripTrailingZeros().toPlainString();
            return plain.replace("-", "").length() > 11
                    ? String.format(Locale.GERMANY, "%.5E", new BigDecimal(cell))
                    : plain.replace('.', ',');
        } else if (cell.length() > 32_767) {
            return cell.substring(0, 32_767);
        } else if (cell.matches("(?i)true|false")) {
            return cell.equalsIgnoreCase("true") ? "WAHR" : "FALSCH";
        }
        return cell.matches("(?is)[-+=@].*|[\\d$(][-\\d/:.,%) ]*([ap]m)?|(mar|may) ?\\d+") ? "#CONVERTED" : cell;
    }
}
