package org.coverwright.internal.technique.partition;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.validation.constraints.Digits;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.coverwright.Boundaries;
import org.coverwright.Combine;
import org.coverwright.Points;
import org.coverwright.Range;
import org.coverwright.ValidWhen;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.NumberLineFigure;
import org.coverwright.internal.design.figure.PairMatrixFigure;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;

class ChoicePicturesTest {

    static class Fixture {
        @Boundaries(combine = Combine.PAIRWISE)
        @ValidWhen("a + b <= 100")
        void pairedUnderARule(@Range("1..90") int a, @Range("1..90") int b, boolean member) {}

        @Boundaries(points = Points.TWO_VALUE)
        void alike(@Range("1..9") int a, @Range("1..9") int b, boolean member) {}

        @Boundaries
        void cents(@Digits(integer = 3, fraction = 2) BigDecimal price) {}
    }

    @Test
    void aValueWithTooManyDecimalsIsDrawnBesideTheLine() {
        var figure = (NumberLineFigure) figures("cents").get(0);

        assertThat(figure.lines().get(0).others())
                .extracting(FigureCell::text)
                .anyMatch(text -> text.matches("-?\\d+\\.\\d{3} \\(invalid\\)"));
    }

    @Test
    void thePairMatrixShowsThePairsOfBoundariesEvenIfARuleHasPairsOfItsOwn() {
        assertThat(figures("pairedUnderARule"))
                .filteredOn(PairMatrixFigure.class::isInstance)
                .extracting(figure -> ((PairMatrixFigure) figure).kind())
                .containsExactly("boundary-pairs");
    }

    @Test
    void eachBoundaryAndListedValueIsMarkedWithAnItemOfItsOwn() {
        var figure = (NumberLineFigure) figures("alike").get(0);

        List<FigureCell> marked = figure.lines().stream()
                .flatMap(line -> Stream.concat(
                        line.stretches().stream().flatMap(stretch -> stretch.points().stream()),
                        line.others().stream()))
                .filter(cell -> !cell.items().isEmpty())
                .toList();

        assertThat(marked)
                .extracting(FigureCell::text)
                .containsExactlyInAnyOrder("0", "1", "9", "10", "0", "1", "9", "10", "false", "true");
        assertThat(marked).flatExtracting(FigureCell::items).hasSize(10).doesNotHaveDuplicates();
    }

    private static List<ModelFigure> figures(String method) {
        return Designs.of(Fixture.class, method).sketches().stream()
                .flatMap(sketch -> sketch.draw(UnaryOperator.identity()).stream())
                .toList();
    }
}
