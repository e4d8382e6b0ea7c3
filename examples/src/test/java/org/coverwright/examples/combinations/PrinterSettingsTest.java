package org.coverwright.examples.combinations;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.coverwright.Constraint;
import org.coverwright.EachChoice;
import org.coverwright.Pairwise;
import org.coverwright.Values;
import org.coverwright.examples.combinations.PrintJob.Layout;
import org.coverwright.examples.combinations.PrintJob.Paper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;

@ParameterizedClass
@Pairwise
@Constraint("paper == PHOTO implies not duplex")
record PrinterSettingsTest(Paper paper, Layout layout, boolean duplex) {
    @Test
    void printsOnePageOnOneSheet() {
        assertEquals(1, new PrintJob(paper, layout, duplex, 1).sheets());
    }

    @EachChoice
    void usesNoMoreSheetsThanPages(@Values({"2", "9"}) int pages) {
        assertTrue(new PrintJob(paper, layout, duplex, pages).sheets() <= pages);
    }
}
