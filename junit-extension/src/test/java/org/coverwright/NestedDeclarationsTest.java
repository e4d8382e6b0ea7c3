package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.validation.Valid;
import jakarta.validation.Validation;
import jakarta.validation.Validator;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is declared inside an input is tried or counted. Hibernate Validator says which values are valid. */
class NestedDeclarationsTest {
    private static final Validator VALIDATOR = Validation.byDefaultProvider()
            .configure()
            .messageInterpolator(new org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator())
            .buildValidatorFactory()
            .getValidator();

    @Constraint("count <= cap")
    record Line(@Min(1) @Max(9) int count, @Min(1) @Max(9) int cap) {}

    record Basket(@NotNull @Size(max = 2) List<@Valid Line> lines) {}

    record Tag(@Size(max = 1) String name) {}

    record Wrapper(Tag tag, boolean draft) {}

    record Checked(@Valid Tag tag) {}

    record Outer(Checked checked, boolean draft) {}

    record Address(
            @NotBlank @Size(max = 3) String city,
            @Min(1) @Max(5) int floor) {}

    record Order(
            @Valid Address billTo,
            @NotNull @Valid Address shipTo,
            Optional<@Size(max = 5) String> coupon,
            Optional<@NotBlank String> note) {}

    record Batch(
            @Size(max = 2) List<@Valid Order> orders,
            @Size(max = 3) Set<@Min(1) @Max(3) Integer> days) {}

    @ValidWhen("from <= to")
    record Span(@Range("1..9") int from, @Range("1..9") int to) {}

    record Page<T>(
            @Length("1..2") List<T> items,
            @Length("1") Map<T, List<? extends T>> index,
            @Length("1") T[] array) {}

    sealed interface Result<T> {}

    record Ok<V>(@Length("1") List<V> values) implements Result<V> {}

    record Text(@Values("a") String text) implements Result<String> {}

    static class Fixture {
        static final List<Object> SEEN = new ArrayList<>();

        static void judge(Object value, TestCase testCase) {
            SEEN.add(value);
            assertThat(testCase.isValid()).isEqualTo(VALIDATOR.validate(value).isEmpty());
        }

        @Boundaries
        @Pairwise
        @Partitions
        @RandomCases
        void basket(Basket basket, TestCase testCase) {
            judge(basket, testCase);
        }

        @Boundaries
        @Pairwise
        @Partitions
        @ErrorGuessing
        @RandomCases
        void wrapper(Wrapper wrapper, TestCase testCase) {
            judge(wrapper, testCase);
        }

        @Pairwise
        void outer(Outer outer, TestCase testCase) {
            judge(outer, testCase);
        }

        @Boundaries
        void order(Order order, TestCase testCase) {
            judge(order, testCase);
        }

        @Pairwise(invalid = false)
        void validOrder(Order order, TestCase testCase) {
            assertThat(testCase.isValid()).isTrue();
            judge(order, testCase);
        }

        @Boundaries
        @Pairwise
        void batch(Batch batch, TestCase testCase) {
            judge(batch, testCase);
        }

        @Boundaries
        void spans(@Length("1") List<Span> spans, TestCase testCase) {
            SEEN.addAll(spans);
            assertThat(testCase.isValid())
                    .isEqualTo(spans.size() == 1
                            && spans.stream().allMatch(span -> 1 <= span.from && span.from <= span.to && span.to <= 9));
        }

        static int length(Checked checked) {
            return 0;
        }

        @Boundaries(reference = "length")
        void predicted(Checked checked, @Expected int length) {}

        @Boundaries
        void page(Page<Integer> page) {
            assertThat((List<?>) page.items()).allMatch(Integer.class::isInstance);
            assertThat((Set<?>) page.index().keySet()).allMatch(Integer.class::isInstance);
            assertThat(page.array().getClass()).isEqualTo(Integer[].class);
        }

        @EachChoice
        void result(Result<Integer> result) {
            assertThat((List<?>) ((Ok<Integer>) result).values()).allMatch(Integer.class::isInstance);
        }

        @ClassificationTree
        void resultTree(Result<Integer> result) {
            result(result);
        }
    }

    private static <T> List<T> seenBy(String method, Class<T> type) {
        Fixture.SEEN.clear();
        assertThat(Run.ofMethod(Fixture.class, method).failures()).isEmpty();
        return Fixture.SEEN.stream().map(type::cast).toList();
    }

    @Test
    void noElementBreaksItsConstraint() {
        List<Line> lines = seenBy("basket", Basket.class).stream()
                .flatMap(basket -> Stream.ofNullable(basket.lines()).flatMap(List::stream))
                .toList();

        assertThat(lines).allMatch(line -> line.count() <= line.cap());
        assertThat(lines).extracting(Line::count).contains(0, 1, 9);
        assertThat(lines).extracting(Line::cap).contains(1, 9, 10);
        assertThat(Designs.criterion(Designs.of(Fixture.class, "basket"), "boundaries")
                        .infeasible())
                .extracting(InfeasibleItem::item)
                .filteredOn(item -> item.contains("[first]"))
                .hasSize(2)
                .anyMatch(item -> item.matches(".*count=~10\\b.*"))
                .anyMatch(item -> item.matches(".*cap=~0\\b.*"));
    }

    @Test
    void constraintsThatNoValidatorReachesMakeNothingInvalid() {
        assertThat(seenBy("wrapper", Wrapper.class)).extracting(Wrapper::tag).contains(new Tag("ab"));
        assertThat(seenBy("outer", Outer.class)).extracting(Outer::checked).contains(new Checked(new Tag("ab")));
    }

    @Test
    void aNestedObjectIsTriedAsNullAndAnOptionalAsPresent() {
        List<Order> orders = seenBy("order", Order.class);

        assertThat(orders).filteredOn(order -> order.billTo() == null).hasSize(1);
        assertThat(orders).filteredOn(order -> order.shipTo() == null).hasSize(1);
        assertThat(orders).extracting(Order::coupon).contains(Optional.of("abcde"), Optional.of("abcdef"));
        assertThat(seenBy("validOrder", Order.class)).anyMatch(order -> order.billTo() == null);
    }

    @Test
    void elementsAreTriedAtAnyDepth() {
        List<Order> orders = seenBy("batch", Batch.class).stream()
                .flatMap(batch -> Stream.ofNullable(batch.orders()).flatMap(List::stream))
                .toList();

        assertThat(orders).anyMatch(order -> order.shipTo() == null).anyMatch(order -> order.billTo() == null);
        assertThat(orders)
                .extracting(Order::shipTo)
                .filteredOn(Objects::nonNull)
                .extracting(Address::floor)
                .contains(0, 1, 5, 6);
    }

    @Test
    void anElementBreaksItsValidWhenAlone() {
        assertThat(seenBy("spans", Span.class))
                .filteredOn(span -> span.from() > span.to())
                .anyMatch(span -> span.to() >= 1 && span.from() <= 9);
    }

    @Test
    void aReferenceMethodIsAskedAboutANullPartToo() {
        assertThat(Run.ofMethod(Fixture.class, "predicted").passed()).contains("tag=null -> length=0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"page", "result", "resultTree"})
    void typeArgumentsReachElementsAndSubtypes(String method) {
        Run run = Run.ofMethod(Fixture.class, method);

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).isNotEmpty();
    }
}
