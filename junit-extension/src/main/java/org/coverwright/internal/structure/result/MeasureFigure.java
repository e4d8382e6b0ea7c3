package org.coverwright.internal.structure.result;

import java.util.List;
import org.coverwright.internal.structure.model.StructuralMeasure;

/**
 * How many items of one measure are covered in a class.
 *
 * @param total the number of items in the code that was measured
 * @param whole whether all of the class was measured
 */
public record MeasureFigure(StructuralMeasure measure, int total, List<UncoveredItem> missing, boolean whole) {

    /** An item that no case covered. */
    public record UncoveredItem(int line, String text) {
        @Override
        public String toString() {
            return "line " + line + ": " + text;
        }
    }

    public int covered() {
        return total - missing.size();
    }
}
