package org.coverwright.internal.technique.decision.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.HitPolicy;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.junit.jupiter.api.Test;

/** An edge's description is true of every case that covers it, whichever technique chose the case. */
class EdgeDescriptionTest {

    static class Fixtures {
        void age(@Range("0..120") int x, @Expected boolean hit) {}

        void open(int x, @Expected boolean hit) {}

        void decimal(BigDecimal x, @Expected boolean hit) {}

        void date(@Range("2025-01-01..2025-12-31") LocalDate x, @Expected boolean hit) {}

        void listed(@Values({"1", "3", "5", "7", "9"}) int x, @Expected boolean hit) {}

        void month(Month x, @Expected boolean hit) {}

        void text(String x, @Expected boolean hit) {}
    }

    private static Criterion edges(String method, String cell) {
        String table = "rule | x | hit\na | " + cell + " | true\nrest | - | false";
        Design design = Models.design(
                DecisionTable.class, Map.of("value", table, "hitPolicy", HitPolicy.FIRST), Fixtures.class, method);
        return Designs.criterion(design, "rule-edges");
    }

    private static List<String> coveredBy(Criterion edges, Object x) {
        var covered = new ArrayList<String>();
        edges.planned(
                Case.of(List.of(new ParameterValue("x", ValueLabels.constant(x)))),
                item -> covered.add(edges.describe(item)));
        return covered;
    }

    @Test
    void aStretchIsNamedByItsEnds() {
        Criterion edges = edges("age", "18..120");

        assertThat(coveredBy(edges, 33))
                .containsExactlyInAnyOrder("a: inside, x in 19..120", "a: inside, x in 18..119");
        for (int age = 0; age <= 120; age++) {
            for (String item : coveredBy(edges, age)) {
                String[] ends = item.replaceFirst(".*x(=| in )", "").split("\\.\\.", -1);
                assertThat(age).as(item).isBetween(Integer.valueOf(ends[0]), Integer.valueOf(ends[ends.length - 1]));
            }
        }
        assertThat(coveredBy(edges("date", ">= 2025-03-01"), LocalDate.of(2025, 1, 9)))
                .containsExactly("a: outside, x in 2025-01-01..2025-02-27");
        assertThat(coveredBy(edges("listed", "> 6"), 3)).contains("a: outside, x in 1..3");
    }

    @Test
    void anOpenEndIsNamedAsOpen() {
        assertThat(coveredBy(edges("open", ">= 18"), -5)).contains("a: outside, x <= 16");
        assertThat(coveredBy(edges("decimal", ">= 18"), new BigDecimal("900")))
                .contains("a: inside, x > 18")
                .noneMatch(item -> item.contains("x="));
    }

    @Test
    void valuesWithoutAnOrderAreListed() {
        assertThat(coveredBy(edges("month", "FEBRUARY, MARCH, MAY"), Month.APRIL))
                .anyMatch(item -> item.startsWith("a: outside, x in (JANUARY, APRIL, JUNE"));
        assertThat(coveredBy(edges("text", "DE"), "FR")).contains("a: outside, x=any other text");
    }
}
