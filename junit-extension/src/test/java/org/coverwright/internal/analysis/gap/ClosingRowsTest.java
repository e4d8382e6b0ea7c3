package org.coverwright.internal.analysis.gap;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.Constraint;
import org.coverwright.Partition;
import org.coverwright.Points;
import org.coverwright.Range;
import org.coverwright.ValidWhen;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.partition.BoundaryDepth;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClosingRowsTest {
    enum Tier {
        BASIC,
        SILVER,
        GOLD
    }

    static class Fixture {
        void free(Tier a, boolean b, boolean c, boolean d) {}

        @Constraint("a == GOLD implies c")
        void constrained(Tier a, Tier b, boolean c) {}

        void divided(@Partition("1..4") @Partition("5..9") int n, Tier a, boolean b) {}

        @ValidWhen("m < n")
        void lined(@Range("1..5") int m, @Range("1..5") int n, boolean b) {}

        @Constraint("n > 600 implies b")
        void vast(@Partition("1..500") @Partition("501..1100") int n, boolean b, boolean c) {}

        @Constraint("m + n < 60")
        void tangled(@Range("1..35") int m, @Range("1..35") int n, Tier a) {}

        void wide(Tier a, Tier b, Tier c, Tier d, Tier e, Tier f, Tier g, Tier h) {}
    }

    private static InputModel model(String name) {
        Method method = Stream.of(Fixture.class.getDeclaredMethods())
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseThrow();
        return new TestMethod(Fixture.class, method).model();
    }

    private static InputCoverageModel yardstick(InputModel model) {
        return new InputCoverageModel(
                new PartitionTargets(model, new BoundaryDepth(Points.TWO_VALUE, true, true), DesignOptions.DEFAULT));
    }

    @ParameterizedTest
    @CsvSource({
        "free, 0, true",
        "constrained, 0, true",
        "divided, 10, true",
        "lined, 6, true",
        "vast, 1101, true",
        "tangled, 36, false"
    })
    void theRowsAreAsFewAsBruteForceFinds(String name, int highest, boolean alwaysProved) {
        InputModel model = model(name);
        InputCoverageModel yardstick = yardstick(model);
        List<Case> every = everyRow(model, highest).stream()
                .map(yardstick::caseOf)
                .filter(row -> model.allows(row.values()))
                .toList();
        List<Criterion> criteria = yardstick.measuring(List.of()).criteria();
        Set<BitSet> choices =
                every.stream().map(row -> items(criteria, List.of(row))).collect(Collectors.toSet());
        BitSet all = items(criteria, every);
        var random = new Random(3);
        int proved = 0;
        for (int round = 0; round < 15; round++) {
            List<Case> existing =
                    random.ints(round % 8, 0, every.size()).mapToObj(every::get).toList();
            ClosingRows closing = yardstick.closing(existing);

            assertThat(closing.rows()).allMatch(row -> model.allows(row.values()));
            assertThat(items(
                            criteria,
                            Stream.concat(existing.stream(), closing.rows().stream())
                                    .toList()))
                    .isEqualTo(all);
            if (closing.fewest()) {
                assertThat(closing.rows()).hasSize(fewest(items(criteria, existing), choices, all));
                proved++;
            }
        }
        assertThat(proved).isGreaterThanOrEqualTo(alwaysProved ? 15 : 1);
    }

    @Test
    void whatIsNotProvedIsNotClaimed() {
        // Eight parameters of three values need 13 rows, which no short search can show.
        ClosingRows closing = yardstick(model("wide")).closing(List.of());

        assertThat(closing.rows()).hasSizeBetween(13, 16);
        assertThat(closing.fewest()).isFalse();
    }

    @Test
    void theSearchFindsAndProvesWhatNoCliqueShows() {
        // The pairs of four flags need five rows, and those of five flags six. No more than four exclude each other.
        assertThat(pairsOfFlags(4).packInto(4)).isEqualTo(RowPacker.PackingOutcome.IMPOSSIBLE);
        assertThat(pairsOfFlags(4).packInto(5)).isEqualTo(RowPacker.PackingOutcome.PACKED);
        assertThat(pairsOfFlags(5).packInto(5)).isEqualTo(RowPacker.PackingOutcome.IMPOSSIBLE);
        assertThat(pairsOfFlags(5).packInto(6)).isEqualTo(RowPacker.PackingOutcome.PACKED);
    }

    private static RowPacker pairsOfFlags(int flags) {
        var needs = new ArrayList<RowRequirement>();
        for (int first = 0; first < 2 * flags; first++) {
            for (int second = first / 2 * 2 + 2; second < 2 * flags; second++) {
                needs.add(new RowRequirement(List.of(flag(first), flag(second))));
            }
        }
        return new RowPacker(needs, IntStream.generate(() -> 2).limit(flags).toArray(), needs.size());
    }

    private static RowRequirement.ColumnLimit flag(int literal) {
        return new RowRequirement.ColumnLimit(
                literal / 2, BitSet.valueOf(new long[] {1 + literal % 2}), BitSet.valueOf(new long[] {2 - literal % 2
                }));
    }

    private static List<List<Object>> everyRow(InputModel model, int highest) {
        List<List<Object>> rows = List.of(List.of());
        for (ModelParameter parameter : model.parameters()) {
            List<?> values = parameter.domain() instanceof RangedDomain
                    ? IntStream.rangeClosed(0, highest).boxed().toList()
                    : parameter.type().constants();
            rows = rows.stream()
                    .flatMap(row -> values.stream()
                            .map(value -> Stream.<Object>concat(row.stream(), Stream.of(value))
                                    .toList()))
                    .toList();
        }
        return rows;
    }

    private static BitSet items(List<Criterion> criteria, List<Case> rows) {
        var items = new BitSet();
        for (int i = 0; i < criteria.size(); i++) {
            int kind = i;
            rows.forEach(row -> criteria.get(kind).planned(row, item -> items.set(item * criteria.size() + kind)));
        }
        return items;
    }

    /** Breadth first, through every row that has the first item still missing. */
    private static int fewest(BitSet covered, Set<BitSet> choices, BitSet all) {
        int rows = 0;
        for (Set<BitSet> level = Set.of(covered); !level.contains(all); rows++) {
            var next = new HashSet<BitSet>();
            for (BitSet before : level) {
                int item = all.stream()
                        .filter(each -> !before.get(each))
                        .findFirst()
                        .orElseThrow();
                choices.stream().filter(row -> row.get(item)).forEach(row -> {
                    var after = (BitSet) before.clone();
                    after.or(row);
                    next.add(after);
                });
            }
            level = next;
        }
        return rows;
    }
}
