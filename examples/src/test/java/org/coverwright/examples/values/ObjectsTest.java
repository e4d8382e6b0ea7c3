package org.coverwright.examples.values;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.coverwright.Boundaries;
import org.coverwright.Constraint;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.Length;
import org.coverwright.Pairwise;
import org.coverwright.Range;
import org.coverwright.TestCase;
import org.coverwright.Values;
import org.jspecify.annotations.Nullable;

class ObjectsTest {
    record Line(@Range("1..99") int qty) {}

    record Basket(@Length("1..5") List<Line> lines) {}

    @Boundaries
    void basket(Basket basket, TestCase testCase) {
        assertEquals(
                testCase.isValid(),
                accepts(basket.lines().stream().map(Line::qty).toList()));
    }

    @Boundaries
    void counts(@Length("1..5") List<@Range("1..99") Integer> counts, TestCase testCase) {
        assertEquals(testCase.isValid(), accepts(counts));
    }

    private static boolean accepts(List<Integer> counts) {
        return !counts.isEmpty() && counts.size() <= 5 && counts.stream().allMatch(count -> count > 0 && count < 100);
    }

    sealed interface Payment {}

    record Card(boolean stored) implements Payment {}

    record Invoice(@Values({"14", "30"}) int days) implements Payment {}

    record Purchase(boolean member, Payment payment, Optional<@Values({"TEN", "FREE"}) String> coupon) {}

    @Pairwise
    @Constraint("payment.Invoice.days == 30 implies member")
    void pays(Purchase purchase) {
        assertFalse(!purchase.member() && purchase.payment().equals(new Invoice(30)));
    }

    record Address(@Values({"DE", "FR"}) String country) {}

    record Sale(@Nullable Address billTo) {}

    @DecisionTable("""
            billTo | billTo.country | vat
            null   | -              | 0
            -      | DE             | 19
            -      | not(DE)        | 20
            """)
    void taxes(Sale sale, @Expected int vat) {
        assertEquals(vat, sale.billTo() == null ? 0 : sale.billTo().country().equals("DE") ? 19 : 20);
    }

    static class Search {
        @Range("1..50")
        private final int page;

        private int pageSize = 20;
        private String text;

        Search(int page) {
            this.page = page;
        }

        void setText(String text) {
            this.text = text;
        }
    }

    @Boundaries(invalid = false)
    void searches(Search search) {
        assertTrue(search.page >= 1 && search.page <= 50);
        assertEquals(20, search.pageSize);
        assertFalse(search.text.isEmpty());
    }
}
