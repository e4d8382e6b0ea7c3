package org.coverwright.internal.technique.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import jakarta.validation.Valid;
import jakarta.validation.Validation;
import jakarta.validation.Validator;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.Combine;
import org.coverwright.Constraint;
import org.coverwright.Coverage;
import org.coverwright.Coverwright;
import org.coverwright.ErrorGuessing;
import org.coverwright.Input;
import org.coverwright.Length;
import org.coverwright.Matching;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.TestCase;
import org.coverwright.ValidWhen;
import org.coverwright.testing.Run;
import org.hibernate.validator.constraints.UniqueElements;
import org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random values and guesses reach every part of a value. What is expected is worked out from the arguments. */
class NestedDrawsTest {
    private static final Validator VALIDATOR = Validation.byDefaultProvider()
            .configure()
            .messageInterpolator(new ParameterMessageInterpolator())
            .buildValidatorFactory()
            .getValidator();

    record Line(@Min(1) @Max(99) int qty) {}

    sealed interface Payment {}

    record Card(@Range("1..12") int month) implements Payment {}

    record Cash() implements Payment {}

    record Invoice(@Range("1..90") int days) implements Payment {}

    @Constraint("from < to")
    record Span(@Range("1..100") int from, @Range("1..100") int to) {}

    @Constraint("net + tax == 100000")
    record Split(
            @Range("1..100000") int net, @Range("1..100000") int tax) {}

    @ValidWhen("from < to")
    record Period(@Range("1..9") int from, @Range("1..9") int to) {}

    record Tree(@Range("1..99") int weight, @Length("0..3") List<Tree> children) {}

    record Address(@NotNull @Size(min = 1, max = 8) String city, String note, Double height, Locale locale) {}

    record Basket(
            @Valid Address billTo,
            @Size(max = 5) List<@Valid Line> lines,
            Optional<@Size(max = 5) String> coupon,
            @Size(max = 4) Set<@NotNull @Size(min = 1, max = 4) String> tags,
            @Size(max = 3) Map<@Size(max = 3) String, @Min(0) Integer> stock) {}

    static class Draws {
        static final List<List<?>> SEEN = new ArrayList<>();

        @RandomCases
        void lines(@Length("0..9") List<Line> lines) {
            SEEN.add(lines.stream().map(Line::qty).toList());
        }

        @RandomCases
        void bounded(@Length("0..9") List<@NotNull @Min(1) @Max(99) Integer> counts, TestCase testCase) {
            SEEN.add(counts);
            assertThat(testCase.toString()).endsWith(counts.isEmpty() ? "counts=<size 0>" : "counts=" + counts);
            assertThat(testCase.values().get("counts[last]"))
                    .isEqualTo(counts.size() < 2 ? null : counts.get(counts.size() - 1));
        }

        @RandomCases
        void set(@Length("0..9") Set<@Range("1..99") Integer> counts) {
            SEEN.add(List.copyOf(counts));
        }

        @RandomCases
        void array(@Length("0..9") Line[] lines) {
            SEEN.add(Arrays.stream(lines).map(Line::qty).toList());
        }

        @RandomCases
        void keys(@Length("0..9") Map<@Range("1..99") Integer, String> map) {
            SEEN.add(List.copyOf(map.keySet()));
        }

        @RandomCases
        void mapped(@Length("0..9") Map<String, @Range("1..99") Integer> map) {
            SEEN.add(List.copyOf(map.values()));
        }

        @RandomCases
        void inner(@Length("3..3") List<@Length("0..9") List<@Range("1..99") Integer>> rows) {
            SEEN.add(rows.get(1));
        }

        @RandomCases
        void optionals(@Length("0..9") List<Optional<@Range("1..99") Integer>> counts) {
            SEEN.add(counts.stream().flatMap(Optional::stream).toList());
        }

        @RandomCases
        void payments(@Length("0..9") List<Payment> payments) {
            SEEN.add(payments.stream()
                    .map(each -> each instanceof Card card
                            ? card.month()
                            : each instanceof Invoice invoice ? invoice.days() : 99)
                    .toList());
        }

        @RandomCases
        void tree(Tree tree) {
            SEEN.add(tree.children().stream().map(Tree::weight).toList());
        }

        @RandomCases
        void spans(@Length("0..9") List<Span> spans) {
            assertThat(spans).allMatch(span -> span.from() < span.to());
            SEEN.add(spans.stream().map(Span::from).toList());
        }

        @RandomCases(count = 5)
        void splits(@Length("3..4") List<Split> splits) {
            assertThat(splits).allMatch(split -> split.net() + split.tax() == 100_000);
        }

        @RandomCases(count = 20)
        void deep(List<List<List<Integer>>> cube) {
            assertThat(cube.stream().flatMap(List::stream).mapToInt(List::size).sum())
                    .isLessThanOrEqualTo(1_000);
        }

        @RandomCases(soak = 500)
        void validated(Basket basket) {
            assertThat(VALIDATOR.validate(basket)).isEmpty();
        }

        @RandomCases
        void code(@Matching(regex = "[A-Z]{2}\\d{4}") String code) {
            assertThat(code).matches("[A-Z]{2}\\d{4}");
        }

        @RandomCases
        void password(@Matching(regex = "(?=.*[A-Z])(?=.*\\d).{8,}") String code) {
            assertThat(code).matches("(?=.*[A-Z])(?=.*\\d).{8,}");
        }

        @RandomCases
        void pattern(@NotNull @Size(min = 3, max = 6) @Pattern(regexp = "[a-f]+\\d") String code) {
            assertThat(code).matches("[a-f]{2,5}\\d");
        }

        @RandomCases(count = 1, soak = 2_000)
        void neverLong(@Length("0..2") List<@Range("1..9") Integer> counts) {
            assumeTrue(counts.size() < 2);
        }

        @RandomCases(
                count = 1,
                include = {
                    "list=[1, 2, 3], city=Rome, note=null, height=1.5, locale=null, lines=[], coupon=empty, tags=<size 0>, stock=[a=1]"
                })
        void included(List<Integer> list, Basket basket) {
            SEEN.add(List.of(list, String.valueOf(basket.billTo()), String.valueOf(basket.stock())));
        }

        @RandomCases(
                count = 1,
                include = "payment=\"Card[6]\", coupon=Optional.empty, lines=<size 2>, words=[a, \"b, c\"]")
        void summarised(Payment payment, Optional<String> coupon, @Length("0..3") List<Line> lines, Set<String> words) {
            SEEN.add(List.of(payment, coupon, lines, words));
        }

        @RandomCases
        void email(@NotNull @Email String address) {
            assertThat(address).matches("([^@]+@[^@]+)?");
        }

        @RandomCases
        void unique(@NotNull @UniqueElements @Size(max = 9) List<@NotNull @Min(1) @Max(12) Integer> counts) {
            assertThat(counts).doesNotHaveDuplicates();
        }

        @ErrorGuessing
        void beside(int free, @Length("1..2") List<@NotNull @Min(1) Integer> counts, TestCase testCase) {
            if (counts != null && counts.size() == 2 && Integer.valueOf(0).equals(counts.get(1))) {
                SEEN.add(List.of(testCase.violation().orElseThrow().path()));
            }
        }

        @ErrorGuessing
        void fixed(
                @Input(path = "locale", values = "en-US") @Input(path = "city", length = "2..3") Address address,
                TestCase testCase) {
            assertThat(testCase.isValid())
                    .as("%s", testCase)
                    .isEqualTo(VALIDATOR.validate(address).isEmpty());
            assertThat(address.locale()).isEqualTo(Locale.US);
        }

        @RandomCases
        void ordinaryFirst(int free, @Length("0..2") List<Integer> more, Period period, TestCase testCase) {
            assertThat(testCase.violation().isPresent()).isEqualTo(period.from() >= period.to());
        }

        @RandomCases(count = 10)
        @Constraint("size(flags) == count")
        void sized(@Length("0..3000") List<Boolean> flags, @Range("2000..3000") int count) {
            assertThat(flags).hasSize(count);
            SEEN.add(flags);
        }

        @ErrorGuessing
        void guessed(Basket basket, TestCase testCase) {
            assertThat(testCase.isValid())
                    .as("%s", testCase)
                    .isEqualTo(VALIDATOR.validate(basket).isEmpty());
            assertThat(testCase.toString()).doesNotContain("position]=null", "position]=~");
            SEEN.add(List.of(basket));
        }

        @ErrorGuessing(combine = Combine.PAIRWISE)
        void paired(@Range("-1..200") int a, @Range("0..9") int b, @Length("0..3") List<@Range("0..9") Integer> list) {
            SEEN.add(List.of(a, b));
        }

        @ErrorGuessing(invalid = false)
        void ordered(List<Integer> list) {
            SEEN.add(list);
        }
    }

    static class Faults {
        @RandomCases
        void lines(@Length("0..9") List<Line> lines) {
            assertThat(lines).allMatch(line -> line.qty() < 37);
        }

        @RandomCases
        void rows(@Length("0..5") List<@Length("0..5") List<Integer>> rows) {
            assertThat(rows.stream().flatMap(List::stream)).allMatch(each -> each < 37);
        }

        @RandomCases
        void map(@Length("0..5") Map<String, Integer> map) {
            assertThat(map.values()).allMatch(each -> each < 37);
        }

        @RandomCases
        void payments(@Length("0..9") List<Payment> payments) {
            assertThat(payments).allMatch(Card.class::isInstance);
        }

        @RandomCases
        void basket(Basket basket) {
            assertThat(basket.lines() == null || basket.lines().stream().allMatch(line -> line.qty() < 37))
                    .isTrue();
        }

        @RandomCases
        void code(@Matching(regex = "[A-Z]{2}\\d{4}") String code) {
            assertThat(code.charAt(5)).isNotEqualTo('7');
        }
    }

    private static List<List<?>> seenBy(String method) {
        Draws.SEEN.clear();
        assertThat(Run.ofMethod(Draws.class, method).failures()).isEmpty();
        return List.copyOf(Draws.SEEN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lines",
                "bounded",
                "set",
                "array",
                "keys",
                "mapped",
                "inner",
                "optionals",
                "payments",
                "tree",
                "spans"
            })
    void elementsBetweenTheEndsAreDrawnWithinTheirConstraints(String method) {
        List<List<?>> seen = seenBy(method);
        assertThat(seen.stream().flatMap(Collection::stream).map(Integer.class::cast))
                .allMatch(each -> 1 <= each && each <= 99);
        assertThat(seen.stream()
                        .filter(list -> list.size() > 2)
                        .map(list -> list.get(1))
                        .distinct()
                        .count())
                .isGreaterThan(10);
    }

    @ParameterizedTest
    @CsvSource({
        "splits, 5",
        "deep, 20",
        "validated, 100",
        "code, 100",
        "password, 100",
        "ordinaryFirst, 100",
        "pattern, 100",
        "email, 100",
        "unique, 100"
    })
    void givesAsManyValidCasesAsWereAskedFor(String method, int count) {
        Run run = Run.ofMethod(Draws.class, method);
        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).hasSize(count);
    }

    @Test
    void aContainerWhoseSizeIsSolvedForStillHasDrawnElements() {
        assertThat(seenBy("sized")).hasSize(10).anyMatch(flags -> flags.contains(true) && flags.contains(false));
    }

    @Test
    void aSoakCountsNoPartThatItsInputsLack() {
        // Sizes 0 and 1 of 0, 1, 2; and 1, 2, 8, 9 as the first element, but never as the last.
        assertThat(Run.ofMethod(Draws.class, "neverLong").coverage("neverLong", "boundaries"))
                .startsWith("total=11 passed=6");
    }

    @Test
    void anIncludedCaseMayGiveOrdinaryValuesInShort() {
        assertThat(seenBy("summarised").get(0))
                .isEqualTo(List.of(
                        new Card(6), Optional.empty(), List.of(new Line(50), new Line(50)), Set.of("a", "b, c")));
    }

    @Test
    void anIncludedCaseNamesComponentsByTheirLastNames() {
        assertThat(seenBy("included").get(0))
                .isEqualTo(List.of(List.of(1, 2, 3), new Address("Rome", null, 1.5, null).toString(), "{a=1}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lines    | lines=[{qty=37}]
            rows     | rows=[[37]]
            map      | map=[""=37]
            payments | payments=[Cash[]]
            basket   | billTo=null, lines=[{qty=37}], coupon=empty, tags=null, stock=null
            code     | code=AA0007
            """)
    void aFailureIsShrunkAtAnyDepth(String method, String values) {
        List<Throwable> failures = Run.ofMethod(Faults.class, method).failures();
        assertThat(failures.get(failures.size() - 1).getMessage().lines().findFirst())
                .contains("smallest failure: " + values);
    }

    @Test
    void guessesReachEveryLeafAndTheValidatorAgreesWithEach() {
        List<Basket> baskets =
                seenBy("guessed").stream().map(each -> (Basket) each.get(0)).toList();
        assertThat(baskets)
                .anyMatch(basket -> basket.billTo() == null)
                .anyMatch(basket ->
                        basket.billTo() != null && "<a>&".equals(basket.billTo().note()))
                .anyMatch(basket -> basket.billTo() != null
                        && Double.valueOf(Double.NaN).equals(basket.billTo().height()))
                .anyMatch(basket -> basket.lines() != null && basket.lines().contains(new Line(Integer.MAX_VALUE)))
                .anyMatch(basket -> Optional.of("<a>&").equals(basket.coupon()))
                .anyMatch(basket -> basket.tags() != null && basket.tags().contains("<a>&"))
                .anyMatch(basket -> basket.stock() != null && basket.stock().containsKey("<a>&"))
                .anyMatch(basket -> basket.stock() != null && basket.stock().containsValue(-1));
    }

    @Test
    void aGuessAtAnElementHasItsViolation() {
        assertThat(seenBy("beside")).singleElement().asString().contains("[1]");
    }

    @Test
    void guessesKeepToWhatAnInputNarrows() {
        assertThat(Run.ofMethod(Draws.class, "fixed").failures()).isEmpty();
    }

    @Test
    void guessesCanBeTriedInPairs() {
        List<List<?>> seen = seenBy("paired");
        Stream.of(-1, 0, 1, 128).forEach(a -> assertThat(seen).contains(List.of(a, 0), List.of(a, 1)));
        assertThat(Coverwright.design(Draws.class, "paired").coverage())
                .hasSize(2)
                .allMatch(Coverage::isComplete);
    }

    @Test
    void aGuessedListReachesTheTestAsItIs() {
        assertThat(seenBy("ordered"))
                .anyMatch(list -> list.size() == 2 && list.get(0).equals(list.get(1)))
                .anyMatch(list -> list.size() == 2 && (int) list.get(0) == (int) list.get(1) + 1);
    }
}
