package org.coverwright.internal.technique.combination.pict;

import static org.assertj.core.api.Assertions.assertThat;

import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.junit.jupiter.api.Test;

class AliasesAndSeedRowsTest {
    @Test
    void aComparisonOfTwoParametersHoldsOfTheAliasesThatAreUsed() {
        Design design = Picts.design("Ordered: 2, 1|3\nShipped: 2, 1|3\nDay: a, b, c, d\n[Shipped] <= [Ordered];");

        assertThat(Picts.rows(design))
                .allMatch(row -> row.charAt(2) <= row.charAt(0))
                .anyMatch(row -> row.startsWith("3 "));
    }

    @Test
    void anAliasGoesOnlyIntoCasesWhereTheConstraintsHoldOfIt() {
        Design design =
                Picts.design("Pages: 8|16\nDuplex: no, yes\nDay: a, b, c\nIF [Pages] > 10 THEN [Duplex] = \"yes\";");

        assertThat(Picts.rows(design))
                .noneMatch(row -> row.startsWith("16 no"))
                .anyMatch(row -> row.startsWith("16 yes"));
        assertThat(design.warnings()).noneMatch(warning -> warning.contains("aliases"));
    }

    @Test
    void anAliasThatTheConstraintsNeverAllowIsNamed() {
        Design design = Picts.design("Pages: 1, 8|16\nDay: a, b, c\n[Pages] < 10 AND [Pages] <> 1;");

        assertThat(design.warnings()).anyMatch(warning -> warning.contains("in no case: Pages=16."));
        assertThat(Models.uncovered(design)).containsExactly("Pages=16");
    }

    @Test
    void anAliasThatGetsNoTurnIsUndecided() {
        Design design = Picts.design("Pages: 1, 8|16|32\nDay: a, b");

        assertThat(Models.uncovered(design)).containsExactly("Pages=32");
        assertThat(Designs.criterion(design, "aliases").undecided()).isEqualTo(1);
    }

    @Test
    void aSeedRowThatIsLeftOutIsNotRunOrInfeasible() {
        Design design = Picts.design("A: 1, 2\nB: x, y\nIF [A] = 1 THEN [B] = \"x\";", "A\tB\n2\ty\n5\tx\n1\ty");

        assertThat(Designs.criterion(design, "seed-rows").size()).isEqualTo(2);
        assertThat(Models.uncovered(design)).containsExactly("seeds.txt, line 3: 5, x");
        assertThat(Designs.criterion(design, "seed-rows").infeasible())
                .extracting(InfeasibleItem::item)
                .containsExactly("seeds.txt, line 4: 1, y");
    }
}
