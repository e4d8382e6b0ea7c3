package org.coverwright.internal.parameter.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.BaseChoice;
import org.coverwright.Pairwise;
import org.coverwright.TestCase;
import org.coverwright.ValuesFrom;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProvidedValuesTest {

    static final class Connection implements AutoCloseable {
        static final AtomicInteger OPEN = new AtomicInteger();
        boolean closed;

        Connection() {
            OPEN.incrementAndGet();
        }

        @Override
        public void close() {
            closed = true;
            OPEN.decrementAndGet();
        }
    }

    static class Fresh {
        static List<List<String>> lists() {
            return List.of(new ArrayList<>(), new ArrayList<>(List.of("x")));
        }

        static Stream<Named<Connection>> connections() {
            return Stream.of("primary", "replica").map(name -> Named.of(name, new Connection()));
        }

        @Pairwise
        void changes(
                @ValuesFrom("lists") List<String> list,
                @ValuesFrom("connections") Connection connection,
                boolean flag,
                TestCase testCase) {
            assertThat(list)
                    .doesNotContain("changed")
                    .isSameAs(testCase.values().get("list"));
            assertThat(connection.closed).isFalse();
            list.add("changed");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachCaseGetsAFreshOpenValueAndAllAreClosed(boolean parallel) {
        int before = Connection.OPEN.get();
        Run run = Run.of(
                Fresh.class,
                "junit.jupiter.execution.parallel.enabled",
                "" + parallel,
                "junit.jupiter.execution.parallel.mode.default",
                "concurrent");

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).hasSize(4);
        assertThat(Connection.OPEN).hasValue(before);
    }

    static class Fixture {
        static final Connection KEPT = new Connection();
        static final List<String> SHARED = new ArrayList<>(List.of("x"));
        static List<String> order = List.of();

        static List<Named<Connection>> kept() {
            return List.of(Named.of("kept", KEPT));
        }

        @Pairwise
        void keeps(@ValuesFrom("kept") Connection connection, boolean flag) {
            assertThat(connection.closed).isFalse();
        }

        static List<List<String>> constants() {
            return List.of(SHARED);
        }

        @Pairwise
        void changesAConstant(@ValuesFrom("constants") List<String> list, boolean flag) {
            assertThat(list).containsExactly("x");
            list.add("changed");
        }

        static Object[] lookAlikes() {
            return new Object[] {7, 7L, "7", null, "null"};
        }

        @Pairwise
        void alike(@ValuesFrom("lookAlikes") Object value) {}

        static Set<Set<String>> sets() {
            return new LinkedHashSet<>(order.stream()
                    .map(first -> new LinkedHashSet<>(List.of(first, order.get(0), order.get(1))))
                    .toList());
        }

        static Set<String> letters() {
            return new LinkedHashSet<>(order);
        }

        @Pairwise
        void unordered(@ValuesFrom("letters") String letter, @ValuesFrom("sets") Set<String> set, boolean flag) {}

        static List<Object> anonymous() {
            return List.of(List.of(new Object()));
        }

        @Pairwise
        void unlabelled(@ValuesFrom("anonymous") Object value) {}

        @Pairwise
        void wrongType(@ValuesFrom("lookAlikes") int value) {}

        @Pairwise
        void missing(@ValuesFrom("nowhere") int value) {}

        static IntStream endless() {
            return IntStream.iterate(0, n -> n + 1);
        }

        @Pairwise
        void tooMany(@ValuesFrom("endless") int value) {}
    }

    @Test
    void aValueThatTheProviderKeepsIsNotClosed() {
        assertThat(Run.ofMethod(Fixture.class, "keeps").passed()).hasSize(2);
        assertThat(Fixture.KEPT.closed).isFalse();
    }

    static class Many {
        static final AtomicInteger CALLS = new AtomicInteger();

        record Fixed(int id, List<String> notes) {}

        record Order(int id, List<String> notes) {
            @Override
            public String toString() {
                return "order " + id;
            }
        }

        static List<Fixed> fixed() {
            CALLS.incrementAndGet();
            return IntStream.range(0, 100)
                    .mapToObj(id -> new Fixed(id, List.of("a")))
                    .toList();
        }

        static List<Order> separate() {
            CALLS.incrementAndGet();
            return IntStream.range(0, 100)
                    .mapToObj(id -> new Order(id, new ArrayList<>()))
                    .toList();
        }

        static List<Order> entangled() {
            CALLS.incrementAndGet();
            var notes = new ArrayList<String>();
            return IntStream.range(0, 100).mapToObj(id -> new Order(id, notes)).toList();
        }

        @Pairwise
        void immutable(@ValuesFrom("fixed") Fixed value, boolean flag) {
            assertThat(value.notes()).containsExactly("a");
        }

        @Pairwise
        void mutable(@ValuesFrom("separate") Order order, boolean flag) {
            assertThat(order.notes()).isEmpty();
            order.notes().add("changed");
        }

        @Pairwise
        void sharingAPart(@ValuesFrom("entangled") Order order, boolean flag) {
            mutable(order, flag);
        }
    }

    @ParameterizedTest
    @CsvSource({"immutable, 4", "mutable, 6", "sharingAPart, 204"})
    void aProviderOfManyValuesIsCalledOnlyAsOftenAsFreshValuesNeed(String method, int mostCalls) {
        Many.CALLS.set(0);
        Run run = Run.ofMethod(Many.class, method);

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).hasSize(200);
        assertThat(Many.CALLS).hasValueLessThanOrEqualTo(mostCalls);
    }

    static class MuchUsed {
        static final AtomicInteger TEXTS = new AtomicInteger();
        static final AtomicInteger CALLS = new AtomicInteger();

        record Basket(int id, List<String> notes) {
            @Override
            public String toString() {
                TEXTS.incrementAndGet();
                return "basket " + id;
            }
        }

        /** Late in the run, the order changes. */
        static Stream<Basket> baskets() {
            int shift = CALLS.incrementAndGet() < 250 ? 7 : 3;
            return IntStream.range(0, 20).mapToObj(id -> new Basket((id + shift) % 20, new ArrayList<>()));
        }

        static IntStream numbers() {
            return IntStream.range(0, 300);
        }

        @BaseChoice
        void varies(@ValuesFrom("baskets") Basket basket, @ValuesFrom("numbers") int number, TestCase testCase) {
            assertThat(testCase.toString()).contains("basket=basket " + basket.id() + ",");
            assertThat(basket.notes()).isEmpty();
            basket.notes().add("changed");
        }
    }

    @Test
    void aValueThatMostCasesNeedIsFreshInEachWithoutAllValuesBeingNamedAgain() {
        MuchUsed.CALLS.set(0);
        MuchUsed.TEXTS.set(0);
        Run run = Run.ofMethod(MuchUsed.class, "varies");

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).hasSize(319);
        // Naming a value asks for its text more than twice.
        assertThat(MuchUsed.TEXTS).hasValueLessThan(2 * 20 * MuchUsed.CALLS.get());
    }

    @Test
    void aCollectionThatTheProviderKeepsIsCopied() {
        assertThat(Run.ofMethod(Fixture.class, "changesAConstant").passed()).hasSize(2);
    }

    @Test
    void lookAlikesHaveDistinctNamesAndIds() {
        assertThat(Run.ofMethod(Fixture.class, "alike").passed())
                .containsExactlyInAnyOrder(
                        "value=7 (Integer)", "value=7 (Long)", "value=7 (String)", "value=null", "value=\"null\"");
    }

    @Test
    void theOrderOfASetChangesNoCase() {
        Fixture.order = List.of("a", "b", "c");
        Run first = Run.ofMethod(Fixture.class, "unordered");
        Fixture.order = List.of("b", "a", "c");
        Run second = Run.ofMethod(Fixture.class, "unordered");

        assertThat(first.passed()).hasSize(6);
        assertThat(second.test("unordered").get("cases"))
                .isEqualTo(first.test("unordered").get("cases"));
    }

    @ParameterizedTest
    @CsvSource({
        "unlabelled, Label each value with Named.of",
        "wrongType, 'of type java.lang.Long, not int'",
        "missing, there is no method 'nowhere'",
        "tooMany, 'more than 100,000 values'"
    })
    void aBadProviderIsNamed(String method, String message) {
        assertThatThrownBy(() -> Designs.of(Fixture.class, method))
                .hasMessageStartingWith("parameter 'value'")
                .hasMessageContaining(message);
    }
}
