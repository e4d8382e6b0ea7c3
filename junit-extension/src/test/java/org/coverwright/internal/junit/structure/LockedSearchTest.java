package org.coverwright.internal.junit.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.coverwright.Expected;
import org.coverwright.KnownFailure;
import org.coverwright.Length;
import org.coverwright.LockedCases;
import org.coverwright.Range;
import org.coverwright.StructuralCases;
import org.coverwright.internal.junit.structure.Needles.Order;
import org.coverwright.internal.junit.structure.Needles.Tier;
import org.coverwright.testing.LockFolder;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LockedSearchTest {
    private static final AtomicInteger CALLS = new AtomicInteger();

    @RegisterExtension
    final LockFolder lock = new LockFolder();

    static class Locked {
        @StructuralCases(value = Needles.class, methods = "nested", runs = 2000)
        @LockedCases(LockFolder.NAME)
        void nested(Order order) {
            CALLS.incrementAndGet();
            Needles.nested(order);
        }

        @StructuralCases(value = Needles.class, methods = "fee", runs = 500)
        @LockedCases(LockFolder.NAME)
        void typed(Tier tier, @Range("0..9999") int total, @Length("0..12") String coupon, @Expected int fee) {
            assertEquals(fee, Needles.fee(tier, total, coupon));
        }

        @StructuralCases(value = Needles.class, methods = "share", runs = 500)
        @KnownFailure(when = "people == 317 and total > 900", reason = "SHOP-3")
        void known(@Range("0..9999") int total, @Range("1..999") int people) {
            assertTrue(Needles.share(total, people) < 9999);
        }
    }

    @Test
    void anUpdateStoresWhatIsFoundAndLaterRunsDoNotSearch() {
        Run update = Run.ofMethod(Locked.class, "nested", LockFolder.UPDATE);
        String text = lock.text();
        CALLS.set(0);
        Run later = Run.ofMethod(Locked.class, "nested", "coverwright.seed", "7");

        assertThat(update.failures()).isEmpty();
        assertThat(later.failures()).isEmpty();
        assertThat(text).contains("B-52");
        assertThat(CALLS)
                .hasValue((int) text.lines().count() - 1)
                .hasValue(later.passed().size());
        assertThat(Measured.of(later, Needles.class).ratio("mcdc")).isEqualTo("3/3");
        assertThat(later.console()).doesNotContain("not run");
        assertThat(Run.ofMethod(Locked.class, "nested", LockFolder.UPDATE).failures())
                .isEmpty();
        assertThat(lock.text()).isEqualTo(text);
    }

    @Test
    void codeThatNoRowReachesIsUndecidedUntilAnUpdateAddsRowsToTypeInto() {
        String typed = "tier,total,coupon,fee\nBASIC,1,x,5\nGOLD,1,x,5\nGOLD,4711,x,0\n";
        lock.write(typed);
        String left = "total=2 passed=0 failed=0 notRun=2 undecided=2 infeasible=0";

        assertThat(Run.ofMethod(Locked.class, "typed").coverage("typed", "items left in the code"))
                .isEqualTo(left);
        assertThat(Stream.of("1/2", "2/2")
                        .map(shard -> Run.ofMethod(Locked.class, "typed", "coverwright.shard", shard))
                        .filter(shard -> shard.passed().contains("replay of all shards' cases"))
                        .map(shard -> shard.coverage("typed", "items left in the code")))
                .containsExactly(left);
        assertThat(Run.ofMethod(Locked.class, "typed", LockFolder.UPDATE).failures())
                .isEmpty();
        assertThat(lock.text()).isEqualTo(typed + "BASIC,0,FREE-7,\n");

        lock.write(typed + "BASIC,0,FREE-7,0\n");
        Run filledIn = Run.ofMethod(Locked.class, "typed");
        assertThat(filledIn.passed()).hasSize(4);
        assertThat(filledIn.console())
                .contains("fully covered", "3 MC/DC pairs")
                .doesNotContain("not run");
    }

    @Test
    void aKnownFailureIsNotFoundAgain() {
        Run run = Run.ofMethod(Locked.class, "known");

        assertThat(run.failures()).isEmpty();
        assertThat(run.aborts()).singleElement().asString().contains("SHOP-3");
        assertThat(Measured.of(run, Needles.class).ratio("mcdc")).isEqualTo("1/1");
    }
}
