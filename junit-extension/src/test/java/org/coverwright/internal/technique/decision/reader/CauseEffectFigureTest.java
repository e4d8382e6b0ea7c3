package org.coverwright.internal.technique.decision.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.UnaryOperator;
import org.coverwright.CauseEffect;
import org.coverwright.Expected;
import org.coverwright.internal.design.figure.GraphFigure;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;

class CauseEffectFigureTest {
    static class Fixture {
        @CauseEffect("e = ((a or b) and c) or ((a or b) and d)")
        void twins(boolean a, boolean b, boolean c, boolean d, @Expected boolean e) {}
    }

    @Test
    void linksIntoGatesThatAreWordedAlikeEachShowTheirOwnItems() {
        var figure = (GraphFigure) Designs.of(Fixture.class, "twins")
                .sketches()
                .get(0)
                .draw(UnaryOperator.identity())
                .get(0);

        // Five gates have two links each, and every link can decide the effect both on and off.
        assertThat(figure.edges().stream().flatMap(edge -> edge.cell().items().stream()))
                .hasSize(20)
                .doesNotHaveDuplicates();
    }
}
