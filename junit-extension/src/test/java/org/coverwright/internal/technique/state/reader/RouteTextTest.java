package org.coverwright.internal.technique.state.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.coverwright.Length;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.Walk;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.internal.technique.state.RouteText;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.WalkDesigner;
import org.coverwright.internal.technique.state.WalkGoals;
import org.coverwright.internal.technique.state.variation.RandomWalks;
import org.junit.jupiter.api.Test;

class RouteTextTest {
    record Line(
            @Values({"a, b", "x [] y", "p) -> q", "~", "k=v: w"})
            String sku,

            @Range("1..5") int qty) {}

    sealed interface Edit {
        record Type(@Length("0..6") String text) implements Edit {}

        record Order(Line line, Optional<@Range("0.00..9.99") BigDecimal> tip) implements Edit {}

        record Rate(@Length("0..4") List<@Range("1..5") Integer> stars) implements Edit {}

        record Tag(@Length("0..2") Map<String, Boolean> flags, char mark) implements Edit {}

        record Plan(LocalDate day, double hours) implements Edit {}
    }

    private static final String DIAGRAM = """
            [*] --> A
            A --> A : type
            A --> A : order
            A --> B : order
            B --> A : rate [size(stars) > 1]
            B --> B : tag
            B --> A : plan
            """;

    void walks(Walk<String, Edit> walk) {}

    private static WalkDesigner designer(StateModel model, List<String> routes) {
        var goals = new WalkGoals(routes.isEmpty(), 0, false, 0, List.of(), routes, false, false);
        return WalkDesigner.of(model, goals, DesignOptions.DEFAULT, "walk", walk -> {
            throw new AssertionError("Planning makes no walk");
        });
    }

    private static List<Object> sent(PlannedWalk walk) {
        return walk.moves().stream()
                .<Object>map(
                        move -> List.of(move.data().create(), move.transition().to(), move.valid()))
                .toList();
    }

    @Test
    void theTextOfARandomWalkGivesThatWalkBack() throws Exception {
        StateModel model = DiagramModels.read(
                        new ModelSource(DIAGRAM, new ModelLocation("test")),
                        List.of(),
                        List.of(),
                        new StateVocabulary(String.class),
                        new StateVocabulary(Edit.class),
                        new TestMethod(RouteTextTest.class, RouteTextTest.class.getDeclaredMethod("walks", Walk.class)))
                .model();
        var random = new RandomWalks(model, designer(model, List.of()).data(), 8, true, 1);

        for (int i = 0; i < Integer.getInteger("walks", 40); i++) {
            PlannedWalk walk = random.next();
            String route = "kept: " + RouteText.of(walk);

            assertThat(sent(PlannedWalk.in(
                            designer(model, List.of(route)).design().cases().get(0))))
                    .as(route)
                    .isEqualTo(sent(walk));
        }
    }
}
