package org.coverwright.internal.design.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ItemIndex;
import org.coverwright.internal.technique.state.DiagramDesigns;
import org.junit.jupiter.api.Test;

class ItemIndexTest {
    private final Design design =
            DiagramDesigns.design("[*] --> A\nA --> B : go\nC --> A : lost", DiagramDesigns.switches(0, false));
    private final ItemIndex index = new ItemIndex(design.criteria(), kind -> kind);

    @Test
    void findsFeasibleAndInfeasibleItemsByKey() {
        assertThat(index.cell("go", "transitions", 0).items()).isEqualTo(List.of(new ItemReference("transitions", 0)));
        assertThat(index.cell("lost", "transitions", 1).tone()).isEqualTo(FigureCell.CellTone.INFEASIBLE);
    }

    @Test
    void aMissInAKindThatIsMeasuredIsNotSilent() {
        assertThatIllegalStateException().isThrownBy(() -> index.cell("go", "transitions", "A -go-> B"));
        assertThat(index.cell("go", "invalid-events", 0).isPlain()).isTrue();
    }
}
