package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.coverwright.testing.LockFolder;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CostlyTest {
    private static final List<List<Object>> SEEN = new ArrayList<>();

    @RegisterExtension
    final LockFolder lock = new LockFolder();

    enum Size {
        S,
        M,
        L
    }

    record Server(boolean tls, @Costly Size heap) {}

    static class Fixture {
        @Pairwise
        void one(Size a, Size b, @Costly Size database, Size c) {
            SEEN.add(List.of(database, a, b, c));
        }

        @Pairwise
        void two(Size a, @Costly Size database, @Costly Size browser) {
            SEEN.add(List.of(database, browser));
        }

        @RandomCases(count = 30)
        void component(int n, Server server) {
            SEEN.add(List.of(server.heap()));
        }

        @EachChoice
        @LockedCases(LockFolder.NAME)
        void locked(@Costly boolean database, @Values({"1", "2", "3", "4"}) int n) {
            SEEN.add(List.of(database, n));
        }

        @Pairwise
        void noInput(Size a, @Costly Object other) {}
    }

    private static List<List<Object>> seen(String method, String... settings) {
        SEEN.clear();
        assertThat(Run.ofMethod(Fixture.class, method, settings).failures()).isEmpty();
        return List.copyOf(SEEN);
    }

    private static long starts(List<List<Object>> rows, int column) {
        return IntStream.range(0, rows.size())
                .filter(i -> i == 0
                        || !rows.get(i).get(column).equals(rows.get(i - 1).get(column)))
                .count();
    }

    @Test
    void eachValueIsStartedOnce() {
        assertThat(starts(seen("one"), 0)).isEqualTo(3);
        assertThat(starts(seen("component"), 0)).isEqualTo(3);
    }

    /** Nine pairs need eight changes, and two of them are of the database. */
    @Test
    void aSecondCostlyValueStaysWhileTheFirstChanges() {
        List<List<Object>> rows = seen("two");
        assertThat(List.of(starts(rows, 0), starts(rows, 1))).containsExactly(3L, 7L);
    }

    @ParameterizedTest
    @CsvSource({"2,3", "3,3", "5,5", "11,9"})
    void shardsSplitAValueOnlyToGiveEachSomeWork(int count, int fewestStarts) {
        var all = new ArrayList<List<Object>>();
        long starts = 0;
        for (int shard = 1; shard <= count; shard++) {
            List<List<Object>> rows = seen("one", "coverwright.shard", shard + "/" + count);
            starts += starts(rows, 0);
            all.addAll(rows);
        }
        assertThat(all).containsExactlyInAnyOrderElementsOf(seen("one"));
        assertThat(starts).isEqualTo(fewestStarts);
    }

    @Test
    void aRowAtTheEndOfALockRunsWithItsValueAndMovesNoOther() {
        String text = "database,n\ntrue,4\ntrue,1\nfalse,3\ntrue,2\n";
        lock.write(text);
        assertThat(seen("locked", LockFolder.UPDATE).stream().map(row -> row.get(1)))
                .containsExactly(4, 1, 2, 3);
        assertThat(lock.text()).isEqualTo(text);
    }

    @Test
    void onlyAnInputCanBeCostly() {
        assertThat(Run.ofMethod(Fixture.class, "noInput").failures().get(0))
                .hasMessageContaining("no input of the model");
    }
}
