package org.coverwright.internal.technique.decision.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.UnaryOperator;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.Range;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.TableFigure;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;

class TableFigureTest {
    static class Fixture {
        @DecisionTable(value = "member | age | fee\ntrue | 0..5 | 1\nfalse | - | 2", complete = false)
        void reversed(@Range("0..6") int age, boolean member, @Expected int fee) {}
    }

    @Test
    void cellsStandUnderTheirHeadingsWhateverTheOrderOfTheParameters() {
        var figure = (TableFigure) Designs.of(Fixture.class, "reversed")
                .sketches()
                .get(0)
                .draw(UnaryOperator.identity())
                .get(0);

        assertThat(figure.headings()).containsExactly("rule", "member", "age", "fee");
        assertThat(figure.rows().stream()
                        .map(row -> String.join(
                                " | ", row.stream().map(FigureCell::text).toList())))
                .containsExactly("gap | true | 6 | no rule", "rule 1 | true | 0..5 | 1", "rule 2 | false | - | 2");
    }
}
