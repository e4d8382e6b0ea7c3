package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaseIdTest {
    static class Before {
        record Parcel(
                @Values({"1", "2"}) int width,
                @Values({"1", "2"}) int height) {}

        record Point(int x, int y) {}

        static List<Point> points() {
            return List.of(new Point(1, 2), new Point(2, 1));
        }

        @AllCombinations
        void flags(boolean gift, boolean member) {}

        @AllCombinations
        void opened(Parcel parcel) {}

        @AllCombinations
        void provided(@ValuesFrom("points") Point point) {}
    }

    static class After {
        record Parcel(
                @Values({"1", "2"}) int height,
                @Values({"1", "2"}) int width) {}

        record Point(int y, int x) {}

        static List<Point> points() {
            return List.of(new Point(2, 1), new Point(1, 2));
        }

        @AllCombinations
        void flags(boolean member, boolean gift) {}

        @AllCombinations
        void opened(Parcel parcel) {}

        @AllCombinations
        void provided(@ValuesFrom("points") Point point) {}

        @AllCombinations
        void renamed(boolean gift, boolean urgent) {}
    }

    @ParameterizedTest
    @ValueSource(strings = {"flags", "opened"})
    void anIdMeansTheSameValuesInAnyOrderOfInputs(String method) {
        assertThat(valuesById(After.class, method)).hasSize(4).isEqualTo(valuesById(Before.class, method));
    }

    @Test
    void aProvidedRecordKeepsItsIdWhenItsComponentsAreReordered() {
        // Both providers give x=1, y=2 first.
        assertThat(valuesById(After.class, "provided").keySet())
                .hasSize(2)
                .containsExactlyElementsOf(valuesById(Before.class, "provided").keySet());
    }

    @Test
    void theSameValuesUnderOtherNamesAreOtherCases() {
        assertThat(valuesById(After.class, "renamed").keySet())
                .doesNotContainAnyElementsOf(valuesById(Before.class, "flags").keySet());
    }

    private static Map<String, Map<String, Object>> valuesById(Class<?> fixture, String method) {
        var values = new LinkedHashMap<String, Map<String, Object>>();
        Coverwright.design(fixture, method).cases().forEach(each -> values.put(each.id(), each.values()));
        return values;
    }
}
