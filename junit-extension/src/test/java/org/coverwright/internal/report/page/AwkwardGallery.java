package org.coverwright.internal.report.page;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.util.stream.IntStream;
import org.coverwright.AllCombinations;
import org.coverwright.CauseEffect;
import org.coverwright.ClassificationTree;
import org.coverwright.Constraint;
import org.coverwright.DecisionTable;
import org.coverwright.EachChoice;
import org.coverwright.Expected;
import org.coverwright.Pairwise;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.Scenario;
import org.coverwright.Scenarios;
import org.coverwright.StateTransitions;
import org.coverwright.Step;
import org.coverwright.Syntax;
import org.coverwright.Values;
import org.coverwright.Walk;

/** Texts, failures and models that a page can easily show wrongly. */
public class AwkwardGallery {
    static final String URL =
            "https://shop.example/api/v2/tenants/0123456789abcdef0123456789abcdef/regions/europe-north/accounts/0123456789abcdef/customers/";

    @AllCombinations
    void spaces(@Values({"Ann Lee", "Ann  Lee", "Ann   Lee"}) String name, boolean member) {
        assertFalse(name.equals("Ann  Lee"));
    }

    @Pairwise
    void headings(
            @Values({"東京都千代田区", "北京市朝阳区", "Reykjavík"}) String city,
            @Values({URL + "orders/open/list", URL + "orders/paid/list", URL + "refunds/open/list"}) String url,
            boolean cached) {}

    @EachChoice
    void longMessage(boolean flag) {
        String rows = String.join(
                "\n",
                IntStream.range(0, 40)
                        .mapToObj(row -> "row " + row + " of the receipt")
                        .toList());
        assertEquals(rows + "\ntotal 12", rows + (flag ? "\ntotal 1200" : "\ntotal 12"));
    }

    @RandomCases(count = 30)
    void shrinks(@Range("0..100000") int amount) {
        if (amount >= 1_234) {
            throw new ArithmeticException("the ledger overflowed");
        }
    }

    @EachChoice
    void skips(@Values({"disk", "cloud"}) String store) {
        assumeFalse(store.equals("cloud"), "there is no bucket here");
    }

    @StateTransitions(variables = "count = 0", value = """
            [*] --> Counting
            Counting --> Counting : tick [count < 30] / count++
            Counting --> Ringing : ring [count == 30]
            Ringing --> Silent : hush
            """)
    void longWalk(Walk<String, String> walk) {
        for (Step<String, String> step : walk) {
            assertFalse(step.event().equals("ring"), "the bell is stuck");
        }
    }

    @ClassificationTree(dependencies = "not blue", value = """
            colour: red, green, blue
            size: small, large
            """)
    void paints(String colour, String size) {}

    @CauseEffect("""
            exclusive cash, card
            paid = cash or card
            twice = cash and card
            """)
    @Constraint("late implies card")
    void pays(boolean cash, boolean card, boolean late, @Expected boolean paid, @Expected boolean twice) {}

    @Syntax(invalid = false, value = """
            answer = "yes" / "no"
            spare  = "maybe"
            """)
    void answers(String text) {}

    @Scenarios("""
            1. The customer chooses an amount.
            2. The bank approves it.
            Extensions:
            2a. Too little money [amount > 300]
            2a1. The machine says so.
            2a2. Resume at step 1.
            2b. The line is down: the use case ends in failure.
            """)
    void borrows(Scenario scenario, @Range("20..500") int amount) {
        scenario.run(step -> {});
    }

    @DecisionTable(complete = false, value = """
            weight | price
            1..9   | 5
            20..29 | 7
            """)
    void unfinished(@Range("0..40") int weight, @Expected int price) {}
}
