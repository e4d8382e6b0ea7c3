package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.analysis.gap.HandWrittenTest;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.result.ValueColumn;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What reads cases copes with nested paths, and with the parts that a case does not have. */
class AbsentPartsTest {
    record Address(boolean abroad, @Min(1) @Max(5) int floor) {}

    record Line(@Min(1) @Max(9) int qty) {}

    record Order(
            boolean gift,
            @Valid Address billTo,
            @Length("0..3") List<@Valid Line> lines) {}

    record Parcel(boolean gift, @Valid Address billTo) {}

    record Week(@Length("1..3") Set<@Range("1..7") Integer> days) {}

    record Login(@Length("1..9") String user, Optional<@Length("1..9") String> password) {
        @Override
        public String toString() {
            return "Login[" + user + "]";
        }
    }

    record Request(@NotNull @Valid Login login) {}

    static class Fixture {
        static final List<Object> SEEN = new ArrayList<>();
        static List<?> given = List.of();

        static List<?> given() {
            return given;
        }

        @Pairwise
        void failsWithoutAddress(Order order) {
            assertThat(order.billTo).isNotNull();
        }

        @Pairwise(invalid = false)
        void failsAbroad(Order order, TestCase testCase) {
            SEEN.add(order);
            assertThat(order.billTo != null && order.billTo.abroad && order.gift)
                    .isFalse();
        }

        @Pairwise(include = "gift=true, lines[last].qty=7, billTo.floor=2")
        void included(Order order) {
            SEEN.add(order);
        }

        @BaseChoice(base = "lines[last].qty=7, billTo.floor=2")
        void based(Order order) {
            SEEN.add(order);
        }

        @Boundaries(combine = Combine.ALL, invalid = false, points = Points.TWO_VALUE)
        void allBoundaries(Parcel parcel) {
            SEEN.add(parcel);
        }

        @Partitions(combine = Combine.ALL, invalid = false)
        void allPartitions(Parcel parcel) {
            SEEN.add(parcel);
        }

        @Boundaries
        void classes(Parcel parcel, TestCase testCase) {
            assertThat(testCase.partition("billTo.floor").isPresent()).isEqualTo(parcel.billTo != null);
        }

        @Boundaries
        void edges(Order order) {}

        @Boundaries
        @MeasuredAgainst("edges")
        void measured(Order order) {}

        @ParameterizedTest
        @MethodSource("given")
        @InputCoverage
        void orders(Order order) {}

        @ParameterizedTest
        @MethodSource("given")
        @InputCoverage
        void week(Week week) {}

        @ParameterizedTest
        @MethodSource("given")
        @InputCoverage
        void request(Request request) {}
    }

    private static Run run(String method, String... settings) {
        Fixture.SEEN.clear();
        return Run.ofMethod(Fixture.class, method, settings);
    }

    private static HandWrittenTest handWritten(String name) {
        var method = Stream.of(Fixture.class.getDeclaredMethods())
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseThrow();
        return new HandWrittenTest(
                new TestMethod(Fixture.class, method), method.getAnnotation(InputCoverage.class), Designs.seeded(0));
    }

    private static Set<String> coveredBy(String method, Object row) {
        HandWrittenTest test = handWritten(method);
        Case read = test.caseOf(List.of(row)).titled("row 1");
        var items = new HashSet<String>();
        test.measuring(List.of(read)).criteria().stream()
                .filter(criterion -> criterion.kind().equals("boundaries"))
                .forEach(criterion -> criterion.planned(read, item -> items.add(criterion.describe(item))));
        return items;
    }

    private static Order ordering(int... quantities) {
        return new Order(
                true, null, IntStream.of(quantities).mapToObj(Line::new).toList());
    }

    @Test
    void anAbsentPartIsNoSuspect() {
        Run run = run("failsWithoutAddress");

        assertThat(run.console()).contains("billTo=null").doesNotContain("abroad=-", "floor=-");
        assertThat(ValueColumn.of(
                        Designs.of(Fixture.class, "failsWithoutAddress").cases()))
                .filteredOn(column -> column.parameter().startsWith("billTo."))
                .hasSize(2)
                .allMatch(column -> column.absent() >= 0);
    }

    @Test
    void aCauseInsideAnObjectIsConfirmedWithSoundObjects() {
        Run run = run("failsAbroad", "coverwright.diagnose", "true");

        assertThat(Fixture.SEEN)
                .hasSizeGreaterThan(
                        Designs.of(Fixture.class, "failsAbroad").cases().size());
        assertThat(Fixture.SEEN)
                .map(Order.class::cast)
                .allMatch(order -> order.lines.stream().allMatch(line -> line.qty >= 1 && line.qty <= 9)
                        && (order.billTo == null || (order.billTo.floor >= 1 && order.billTo.floor <= 5)));
        assertThat(run.console()).containsIgnoringCase("confirmed").contains("billTo.abroad=true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"included", "based"})
    void aPinnedPartIsInACaseThatHasIt(String method) {
        assertThat(run(method).failures()).isEmpty();

        assertThat(Fixture.SEEN)
                .map(Order.class::cast)
                .anyMatch(order -> order.billTo != null
                        && order.billTo.floor == 2
                        && order.lines.size() > 1
                        && order.lines.get(order.lines.size() - 1).qty == 7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"allBoundaries", "allPartitions"})
    void allCombinationsHaveEachObjectOnce(String method) {
        assertThat(run(method).failures()).isEmpty();

        List<Parcel> parcels = Fixture.SEEN.stream().map(Parcel.class::cast).toList();
        long floors = parcels.stream()
                .filter(each -> each.billTo != null)
                .map(each -> each.billTo.floor)
                .distinct()
                .count();
        assertThat(parcels).doesNotHaveDuplicates().hasSize((int) (2 * (1 + 2 * floors)));
        Design design = Designs.of(Fixture.class, method);
        assertThat(Models.uncovered(design)).isEmpty();
        assertThat(design.criteria())
                .filteredOn(each -> each.kind().contains("combinations"))
                .singleElement()
                .matches(each ->
                        each.size() == parcels.size() && each.infeasible().isEmpty());
    }

    @Test
    void anAbsentPartIsInNoPartition() {
        assertThat(run("classes").failures()).isEmpty();
    }

    @Test
    void theSameCasesCoverAllOfAnotherMethodsItems() {
        Run run = run("measured");

        int items = Designs.criterion(Designs.of(Fixture.class, "edges"), "boundaries")
                .size();
        assertThat(run.failures()).isEmpty();
        assertThat(run.console()).contains(items + " of " + items + " boundaries of edges");
        assertThat(run.json().toString()).doesNotContain("a fault in Coverwright", "the model fails");
    }

    @Test
    void theReportNamesPartsByPathAndHasNoItemForAnAbsentOne() {
        Run run = run("included");

        assertThat(run.json().toString())
                .contains("lines[last].qty", "billTo.floor")
                .doesNotContain("qty=-", "floor=-", "abroad=-", "a fault in Coverwright");
        assertThat(run.file("index.html")).contains("lines[last].qty").doesNotContain("qty=-", "floor=-", "abroad=-");
    }

    @Test
    void aHandWrittenListIsReadAtItsEnds() {
        assertThat(coveredBy("orders", ordering(1, 2, 9)))
                .anyMatch(item -> item.startsWith("lines[first].qty=1"))
                .anyMatch(item -> item.startsWith("lines[last].qty=9"))
                .noneMatch(item -> item.contains("qty=2") || item.contains("floor"));
        assertThat(coveredBy("orders", ordering(0))).singleElement().asString().startsWith("lines[first].qty=~0");
        assertThat(coveredBy("orders", ordering(1, 0, 9))).isEmpty();
    }

    @Test
    void everyElementOfAHandWrittenSetCounts() {
        assertThat(coveredBy("week", new Week(Set.of(1, 7))))
                .anyMatch(item -> item.startsWith("days[first]=1"))
                .anyMatch(item -> item.startsWith("days[first]=7"));
        assertThat(coveredBy("week", new Week(Set.of(1, 8))))
                .singleElement()
                .asString()
                .startsWith("days[first]=~8");
    }

    @Test
    void theSuggestedRowsCloseEveryGapOnceTheyAreWrittenOut() {
        HandWrittenTest test = handWritten("orders");
        var rows = new ArrayList<Case>();
        for (String text : test.written(test.closing(List.of()).rows())) {
            var address = java.util.regex.Pattern.compile("new Address\\((\\w+), (\\d+)\\)")
                    .matcher(text);
            List<Line> lines = java.util.regex.Pattern.compile("new Line\\((\\d+)\\)")
                    .matcher(text)
                    .results()
                    .map(line -> new Line(Integer.parseInt(line.group(1))))
                    .toList();
            Address billTo = address.find()
                    ? new Address(Boolean.parseBoolean(address.group(1)), Integer.parseInt(address.group(2)))
                    : null;
            assertThat(text).doesNotContain("?");
            rows.add(test.caseOf(List.of(new Order(text.contains("new Order(true"), billTo, lines))));
        }

        assertThat(Models.uncovered(test.measuring(rows))).isEmpty();
    }

    @Test
    void aMaskedComponentStaysHidden() {
        Fixture.given = List.of(new Request(new Login("ann", Optional.of("hunter2"))));

        Run run = run("request");

        assertThat(run.failures()).isEmpty();
        assertThat(run.console() + run.json() + run.file("index.html"))
                .contains("ann")
                .doesNotContain("hunter2");
    }
}
