package org.coverwright.internal.technique.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.coverwright.Length;
import org.coverwright.Matching;
import org.coverwright.Partition;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;

/** Each shape that is asked for here would come less than once in 500 even draws. */
class TroubleSeekingTest {

    static class Models {
        @RandomCases(count = 500)
        void texts(@Length("0..20") String a, @Length("0..20") String b) {}

        @RandomCases(count = 500)
        void numbers(int a, int b) {}

        @RandomCases(count = 500)
        void moments(LocalDate day, Instant instant, @Values({"Europe/Paris", "UTC"}) String zone) {}

        @RandomCases(count = 500)
        void lists(@Length("0..12") List<@Range("0..9999") Integer> list) {}

        @RandomCases(count = 500)
        void derived(@Matching(regex = "x[0-9]+") String text) {}

        @RandomCases(count = 2_000)
        void weighted(@Partition(value = "1..1000000", weight = 3) @Partition("1000001..2000000") int x) {}
    }

    private static List<List<Object>> rows(String method) {
        return Designs.rows(Designs.of(Models.class, method));
    }

    private static void assertFrequent(List<List<Object>> rows, Predicate<List<Object>> shape) {
        assertThat(rows.stream().filter(shape).count()).isGreaterThanOrEqualTo(3);
    }

    @Test
    void textsAreAwkwardAndRelated() {
        List<List<Object>> rows = rows("texts");
        assertFrequent(
                rows, row -> row.get(0).toString().length() > 3 && row.get(0).equals(row.get(1)));
        assertFrequent(
                rows,
                row -> row.get(0).toString().matches("[ab]{4,}")
                        && row.get(1).toString().matches("[ab]{2,}"));
        assertFrequent(rows, row -> row.get(0).toString().codePoints().anyMatch(Character::isSupplementaryCodePoint));
        assertThat(rows.stream()
                        .flatMap(List::stream)
                        .flatMapToInt(text -> text.toString().codePoints()))
                .noneMatch(point -> Character.getType(point) == Character.SURROGATE);
    }

    @Test
    void numbersAreAtTheEndsAndNearEachOther() {
        List<List<Object>> rows = rows("numbers");
        assertFrequent(rows, row -> row.contains(Integer.MIN_VALUE));
        assertFrequent(rows, row -> (int) row.get(0) > 1_000 && row.get(0).equals(row.get(1)));
        assertFrequent(rows, row -> (int) row.get(0) > 1_000 && Math.abs((int) row.get(0) - (int) row.get(1)) == 1);
    }

    @Test
    void momentsAreAtLeapDaysAndAtTheTransitionsOfAListedZone() {
        List<List<Object>> rows = rows("moments");
        assertFrequent(rows, row -> row.get(0).toString().endsWith("-02-29"));
        assertFrequent(
                rows,
                row -> row.get(1) instanceof Instant at
                        && at.toString().matches("20[01].*")
                        && row.get(2).equals("Europe/Paris")
                        && ZoneId.of("Europe/Paris")
                                .getRules()
                                .nextTransition(at.minusSeconds(1))
                                .getInstant()
                                .equals(at));
    }

    @Test
    void listsHaveRepeatsAndOrder() {
        List<List<Object>> rows = rows("lists");
        assertFrequent(
                rows,
                row -> row.get(0) instanceof List<?> list
                        && list.size() > 5
                        && list.stream().distinct().count() < 3);
        assertFrequent(
                rows,
                row -> row.get(0) instanceof List<?> list
                        && list.stream().distinct().count() > 5
                        && list.stream().sorted().toList().equals(list));
    }

    @Test
    void derivationsHaveLongRuns() {
        assertFrequent(rows("derived"), row -> row.get(0).toString().length() > 20);
    }

    @Test
    void aWeightedClassIsDrawnEvenly() {
        // Of 1,500 even draws, 150 are expected in a tenth of the class, with a standard deviation of 12.
        assertThat(rows("weighted").stream()
                        .filter(row -> (int) row.get(0) <= 100_000)
                        .count())
                .isBetween(110L, 190L);
    }

    @Test
    void theGeneratorGivesTheNumbersOfTheJdks() {
        assertThat(new UnsharedRandom(7).longs(50).toArray())
                .isEqualTo(new Random(7).longs(50).toArray());
    }
}
