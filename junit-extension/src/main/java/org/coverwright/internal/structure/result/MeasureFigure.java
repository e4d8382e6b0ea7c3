package org.coverwright.internal.structure.result;

import java.util.Comparator;
import java.util.List;
import org.coverwright.internal.structure.model.StructuralMeasure;

/**
 * How many items of one measure are covered in a class.
 *
 * @param total the number of items in the code that was measured
 * @param whole whether all of the class was measured
 */
public record MeasureFigure(StructuralMeasure measure, int total, List<UncoveredItem> missing, boolean whole) {

    /**
     * An item that no case covered.
     *
     * @param entered whether some case ran its method
     */
    public record UncoveredItem(int line, String text, boolean entered) {
        @Override
        public String toString() {
            return "line " + line + ": " + text;
        }
    }

    /** The missing items, with those in methods that ran before the rest. */
    public List<UncoveredItem> nearestFirst() {
        return missing.stream()
                .sorted(Comparator.comparing(each -> !each.entered))
                .toList();
    }

    public int covered() {
        return total - missing.size();
    }
}
