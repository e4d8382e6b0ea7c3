package org.coverwright.internal.report.page.shop;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Optional;
import org.coverwright.AllCombinations;
import org.coverwright.Boundaries;
import org.coverwright.KnownFailure;
import org.coverwright.Length;
import org.coverwright.Range;
import org.coverwright.StateTransitions;
import org.coverwright.Step;
import org.coverwright.Values;
import org.coverwright.Walk;

/** Nested objects, events with data and a known failure, in a second package for the overview's totals. */
public class ShopGallery {
    record Line(@Range("1..99") int qty) {}

    record Address(@Length("1..20") String city, boolean abroad) {}

    record Order(Address shipTo, @Length("1..3") List<Line> lines, Optional<@Values({"TEN", "FREE"}) String> coupon) {}

    sealed interface Command {
        record Add(@Range("1..9") int qty) implements Command {}

        record Pay(@Range("0..500") int amount) implements Command {}
    }

    @Boundaries
    void order(Order order) {
        assertFalse(order.lines().size() > 1 && order.lines().get(0).qty() == 99, "no box holds 99");
    }

    @StateTransitions(variables = "total = 0", invalidEvents = true, value = """
            [*] --> Open
            Open --> Open : add [total < 100] / total += 10 * qty
            Open --> Paid : pay [total > 0 and amount >= total]
            """)
    void cart(Walk<String, Command> walk) {
        for (Step<String, Command> step : walk) {
            assertFalse(step.event().equals(new Command.Pay(500)) && step.isValid(), "the till has no change");
        }
    }

    @AllCombinations
    @KnownFailure(when = "invoice and gift", reason = "SHOP-12")
    void wraps(boolean invoice, boolean gift) {
        assertFalse(invoice && gift, "the invoice shows the price");
    }
}
