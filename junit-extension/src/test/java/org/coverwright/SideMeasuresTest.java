package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SideMeasuresTest {
    private static final String DOOR = """
            stateDiagram-v2
            [*] --> Shut
            Shut --> Open : open
            Open --> Shut : close
            Shut --> Locked : lock
            Locked --> Shut : unlock
            """;

    static class Walks {
        static final List<List<String>> TAKEN = new ArrayList<>();

        @StateTransitions(value = DOOR, tour = true)
        void transitions(Walk<String, String> walk) {
            take(walk, Integer.MAX_VALUE);
        }

        @StateTransitions(value = DOOR, switches = 1)
        void pairs(Walk<String, String> walk) {
            take(walk, Integer.MAX_VALUE);
        }

        @StateTransitions(value = DOOR, cover = StateTransitions.Cover.STATES)
        void states(Walk<String, String> walk) {
            take(walk, Integer.MAX_VALUE);
        }

        @StateTransitions(value = DOOR, tour = true)
        void broken(Walk<String, String> walk) {
            take(walk, 2);
        }

        @StateTransitions("stateDiagram-v2\n[*] --> Off\nOff --> On : press")
        @MeasuredAgainst("pairs")
        void elsewhere(Walk<String, String> walk) {}

        @StateTransitions(DOOR)
        @MeasuredAgainst("pairs")
        void alike(Walk<String, String> walk) {
            take(walk, Integer.MAX_VALUE);
        }

        private static void take(Walk<String, String> walk, int failingStep) {
            var events = new ArrayList<String>();
            TAKEN.add(events);
            for (var step : walk) {
                events.add(step.event());
                assertThat(events).hasSizeLessThan(failingStep);
            }
        }
    }

    static class UseCases {
        @Scenarios("1. Pay.\n2. Leave.")
        void pay(Scenario scenario) {}

        @Scenarios("1. Look.\n2. Leave.")
        @MeasuredAgainst("pay")
        void look(Scenario scenario) {}
    }

    static class Ranges {
        @Boundaries(points = Points.TWO_VALUE)
        void twoValue(@Range("(1..10]") int n) {}

        @Pairwise
        @ValidWhen("a < b")
        void linear(@Range("1..9") int a, @Range("1..9") int b) {}

        @Boundaries
        void watched(@Range("1..9") int n, @Range("1..9") Output<Integer> result) {}

        @EachChoice
        @MeasuredAgainst("watched")
        void unwatched(@Range("1..9") int n) {}
    }

    static class Wide {
        record Ten(
                boolean a,
                boolean b,
                boolean c,
                boolean d,
                boolean e,
                boolean f,
                boolean g,
                boolean h,
                boolean i,
                boolean j) {}

        @Pairwise
        void flags(Ten p, Ten q, Ten r, Ten s, Ten t, Ten u) {}
    }

    /** The totals are Chow's: the diagram has 4 transitions, 6 pairs and 8 triples. */
    @ParameterizedTest
    @CsvSource({
        "states, 1, 4 transitions",
        "transitions, 2, 6 transition-pairs",
        "pairs, 3, 8 transition-triples",
        "broken, 2, 6 transition-pairs"
    })
    void walksAreMeasuredByOneMoreSwitchAsFarAsTheyWent(String method, int length, String all) {
        Walks.TAKEN.clear();
        Run run = Run.ofMethod(Walks.class, method);
        var sequences = new HashSet<List<String>>();
        Walks.TAKEN.forEach(events -> IntStream.rangeClosed(length, events.size())
                .forEach(end -> sequences.add(events.subList(end - length, end))));

        assertThat(run.sideMeasures(method)).anyMatch(side -> side.startsWith(sequences.size() + "/" + all));
    }

    @Test
    void pathsAreMeasuredOnlyByTheirOwnModel() {
        assertThat(Run.ofMethod(Walks.class, "alike").console()).contains("reaches 4 of 4 transitions of pairs");
        assertThat(Run.ofMethod(Walks.class, "elsewhere").failures())
                .singleElement()
                .asString()
                .contains("'pairs' follows another diagram");
        assertThat(Run.ofMethod(UseCases.class, "look").failures())
                .singleElement()
                .asString()
                .contains("'pay' follows another diagram or use case");
    }

    @Test
    void twoValueBoundariesAreMeasuredByThree() {
        Run run = Run.ofMethod(Ranges.class, "twoValue");

        assertThat(run.sideMeasures("twoValue")).contains("4/6 three-value-boundaries");
        assertThat(run.test("twoValue").toString()).contains("\"missedItems\":[\"n=3\",\"n=9\"]");
    }

    @Test
    void aLinearRuleOverRangesIsNoObstacle() {
        Run run = Run.ofMethod(Ranges.class, "linear");

        assertThat(run.sideMeasures("linear")).map(side -> side.split(" ")[1]).contains("partitions", "boundaries");
        assertThat(run.notMeasured("linear")).isEmpty();
    }

    @Test
    void anotherMethodsResultsAreNoMeasure() {
        assertThat(Run.ofMethod(Ranges.class, "unwatched").console())
                .contains("boundaries of watched")
                .doesNotContain("output");
    }

    @Test
    void tooManyTuplesAreSaidToBe() {
        // Sixty flags have 273,760 triples, which is out of all proportion to a dozen cases.
        assertThat(Run.ofMethod(Wide.class, "flags").notMeasured("flags")).contains("3-tuples (too many)");
    }
}
