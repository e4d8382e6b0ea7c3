package org.coverwright.internal.model.solver;

import static org.assertj.core.api.Assertions.assertThat;

import org.coverwright.Coverage;
import org.coverwright.Coverwright;
import org.coverwright.Range;
import org.coverwright.Scenario;
import org.coverwright.Scenarios;
import org.junit.jupiter.api.Test;

class SearchAllowanceTest {
    /** The steps that a search which never ends gets from a new solver. */
    private static long endlessSearch() {
        return SearchAllowance.forNewSolver().spendOn(budget -> {
            long steps = 0;
            for (; !budget.isSpent(); steps++) {
                budget.spend(1);
            }
            return steps;
        });
    }

    @Test
    void aHundredHopelessSearchesCostLessThanTwoFullOnes() {
        long total = SearchAllowance.sharedWithin(() -> {
            long steps = 0;
            for (int i = 0; i < 100; i++) {
                steps += endlessSearch();
            }
            return steps;
        });
        assertThat(total).isLessThan(2 * endlessSearch());
    }

    @Test
    void oneDesignTakesNothingFromTheNext() {
        long first = SearchAllowance.sharedWithin(SearchAllowanceTest::endlessSearch);
        assertThat(SearchAllowance.sharedWithin(SearchAllowanceTest::endlessSearch))
                .isEqualTo(first);
    }

    abstract static class Models {
        // The least solution of this Pell equation has a = 1,766,319,049.
        @Scenarios("1. Ask\n2. Answer\n2a. Solved [a * a - 61 * b * b == 1]: fail")
        void pell(Scenario scenario, @Range("2..2000000000") int a, @Range("1..2000000000") int b) {}
    }

    @Test
    void aFlowThatTheSearchGaveUpOnIsMissingAndNotInfeasible() {
        Coverage flows = Coverwright.design(Models.class, "pell").coverage().get(0);
        assertThat(flows.infeasible()).isZero();
        assertThat(flows.missing()).singleElement().asString().contains("2a");
    }
}
