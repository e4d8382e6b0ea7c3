package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

/** Random walks, shortened failures, and walks beside other parameters. */
class WalkVariationsTest {
    enum Only {
        READY
    }

    sealed interface Call {
        record Add(@Range("1..1000") int key) implements Call {}

        record Remove(@Range("1..1000") int key) implements Call {}

        record Has(@Range("1..1000") int key) implements Call {}
    }

    static class SetModel extends Machine<Only, Call, Set<Integer>> {
        SetModel() {
            super(Only.READY, Set.of());
            from(Only.READY)
                    .on(Call.Add.class)
                    .update((set, add) -> with(set, add.key(), true))
                    .stay();
            from(Only.READY)
                    .on(Call.Remove.class)
                    .update((set, remove) -> with(set, remove.key(), false))
                    .stay();
            from(Only.READY)
                    .on(Call.Has.class)
                    .result((set, has) -> set.contains(has.key()))
                    .stay();
        }

        static Set<Integer> with(Set<Integer> set, int key, boolean in) {
            var copy = new HashSet<>(set);
            copy.remove(key);
            return in
                    ? Stream.concat(copy.stream(), Stream.of(key)).collect(Collectors.toUnmodifiableSet())
                    : Set.copyOf(copy);
        }
    }

    static final String KEPT = "shortest failure: Add(key=1), Add(key=1), Remove(key=1), Has(key=1)";

    static class Sets {
        /** A list keeps both copies of a key that is added twice. */
        private static void onAList(Walk<Only, Call> walk) {
            var list = new ArrayList<Integer>();
            walk.runAndCompare(call -> call instanceof Call.Add add
                    ? list.add(add.key())
                    : call instanceof Call.Remove remove
                            ? list.remove((Integer) remove.key())
                            : list.contains(((Call.Has) call).key()));
        }

        @StateTransitions(machine = SetModel.class)
        @RandomCases
        void random(Walk<Only, Call> walk) {
            onAList(walk);
        }

        @RandomCases(count = 1, soak = 5_000)
        @StateTransitions(machine = SetModel.class)
        void soak(Walk<Only, Call> walk) {
            onAList(walk);
        }

        @StateTransitions(machine = SetModel.class, routes = KEPT, shorteningRuns = 0)
        void kept(Walk<Only, Call> walk) {
            onAList(walk);
        }

        @StateTransitions(machine = SetModel.class, shorteningRuns = 2)
        @RandomCases
        void fewRuns(Walk<Only, Call> walk) {
            onAList(walk);
        }
    }

    static class SingleSteps {
        @StateTransitions(
                machine = SetModel.class,
                cover = StateTransitions.Cover.NAMED_ROUTES,
                routes = "big: Add(key=900)")
        void largeKey(Walk<Only, Call> walk) {
            walk.run(call -> assertThat(((Call.Add) call).key()).isLessThan(500));
        }

        @StateTransitions("[*] --> A\nA --> B : go")
        void noData(Walk<String, String> walk) {
            walk.run(event -> {}, () -> "A");
        }
    }

    @Test
    void aWalkThatKeepsItsLengthIsNotCalledShortened() {
        assertThat(lastMessage(Run.ofMethod(SingleSteps.class, "largeKey")))
                .contains("Simplified the data of its 1 step in ", "Add(key=500)")
                .doesNotContain("Shortened");
        assertThat(lastMessage(Run.ofMethod(SingleSteps.class, "noData")))
                .contains("No simpler walk that fails was found")
                .doesNotContain("Shortened");
    }

    private static String lastMessage(Run run) {
        return run.failures().get(run.failures().size() - 1).getMessage();
    }

    @Test
    void randomWalksFindAFaultThatNeedsOneKeyFourTimesAndShortenIt() {
        for (String method : List.of("random", "soak")) {
            Run run = Run.ofMethod(Sets.class, method);

            assertThat(lastMessage(run))
                    .contains("routes = \"" + KEPT + "\"", "should return false, but it returned true");
        }
    }

    @Test
    void theKeptRouteFailsAgainAndItsStepsAreInTheReport() {
        Run run = Run.ofMethod(Sets.class, "kept");

        assertThat(run.failures()).hasSize(1);
        assertThat(run.aborts()).isEmpty();
        JsonObject failed = run.test("kept").getAsJsonArray("cases").get(0).getAsJsonObject();
        assertThat(failed.get("failedStep").getAsInt()).isEqualTo(4);
        assertThat(failed.getAsJsonArray("steps").get(2).toString())
                .isEqualTo(
                        "{\"from\":\"READY\",\"event\":\"Remove\",\"data\":{\"key\":\"1\"},\"to\":\"READY\",\"valid\":true}");
    }

    @Test
    void shorteningKeepsToItsRuns() {
        Run run = Run.ofMethod(Sets.class, "fewRuns");

        assertThat(lastMessage(run)).contains("Shortening stopped", "in 2 extra runs");
    }

    @Test
    void theSameSeedGivesTheSameWalksAndAnotherGivesOthers() {
        Function<String, List<String>> ids =
                seed -> Designs.of(Sets.class, "random", "coverwright.seed", seed).cases().stream()
                        .map(Case::id)
                        .toList();

        assertThat(ids.apply("1")).isEqualTo(ids.apply("1")).isNotEqualTo(ids.apply("2"));
    }

    static final String DOOR = """
            [*] --> Shut
            Shut --> Open : push [uses < 3] / uses++
            Open --> Shut : pull
            Open --> Open : wave
            Shut --> Locked : lock
            Locked --> Shut : unlock
            Locked --> Broken : kick
            Broken --> [*]
            """;

    enum Wood {
        OAK,
        PINE,
        ASH
    }

    static class Doors {
        static final Set<String> SEEN = new TreeSet<>();

        @StateTransitions(value = DOOR, variables = "uses = 0")
        void alone(Walk<String, String> walk, Wood wood, @Values({"1", "2"}) int hinges) {
            walk.run(event -> SEEN.addAll(List.of(event + " " + wood, event + " " + hinges)));
        }

        @Pairwise
        @StateTransitions(value = DOOR, variables = "uses = 0", invalidEvents = true)
        @Constraint("uses <= 2")
        @Constraint("not (wood == ASH and glazed)")
        void pairs(Wood wood, boolean glazed, boolean painted, Walk<String, String> walk) {
            assertThat(wood == Wood.ASH && glazed).isFalse();
            walk.forEach(
                    step -> assertThat((Integer) step.variables().get("uses")).isLessThan(3));
        }

        @StateTransitions(value = DOOR, variables = "uses = 0", tour = true)
        void pineBreaks(Walk<String, String> walk, Wood wood) {
            walk.run(event ->
                    assertThat(wood == Wood.PINE && event.equals("kick")).isFalse());
        }

        @StateTransitions(value = DOOR, variables = "uses = 0")
        @RandomCases(count = 1, soak = 200)
        void soaked(Walk<String, String> walk) {
            walk.run(event -> SEEN.add("walk " + walk));
        }

        @StateTransitions(value = DOOR, variables = "uses = 0")
        void nothingToCompare(Walk<String, String> walk) {
            walk.runAndCompare(event -> event);
        }
    }

    @Test
    void eachValueOfTheOtherParametersMeetsEachTransition() {
        Doors.SEEN.clear();
        Run run = Run.ofMethod(Doors.class, "alone");

        assertThat(Doors.SEEN).hasSize(6 * (3 + 2));
        assertThat(run.coverage("alone", "transitions-by-value")).startsWith("total=30 passed=30");
        assertThat(run.passed()).hasSizeLessThanOrEqualTo(3 * 2);
    }

    @Test
    void aCombinationKeepsItsCriterionAndEachConstraintGoesWhereItBelongs() {
        Run run = Run.ofMethod(Doors.class, "pairs");

        assertThat(run.failures()).isEmpty();
        assertThat(run.coverage("pairs", "pairs"))
                .isEqualTo("total=15 passed=15 failed=0 notRun=0 undecided=0 infeasible=1");
        assertThat(run.coverage("pairs", "transitions-by-value")).startsWith("total=42 passed=42");
    }

    @Test
    void aWalkOfNamesIsShortenedWithItsOtherValuesKept() {
        Run run = Run.ofMethod(Doors.class, "pineBreaks");

        assertThat(lastMessage(run)).contains("wood=PINE", "routes = \"shortest failure: lock, kick\"");
        assertThat(run.coverage("pineBreaks", "transitions-by-value")).startsWith("total=18 passed=17 failed=1");
    }

    @Test
    void aSoakRunsManyWalksInOneTest() {
        Doors.SEEN.clear();
        Run run = Run.ofMethod(Doors.class, "soaked");

        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).hasSizeLessThan(5);
        assertThat(Doors.SEEN).hasSizeGreaterThan(50);
    }

    @Test
    void comparingResultsThatTheModelLacksIsAnError() {
        assertThat(Run.ofMethod(Doors.class, "nothingToCompare").failures().get(0))
                .hasMessageContaining("no arrow gives a result");
    }
}
