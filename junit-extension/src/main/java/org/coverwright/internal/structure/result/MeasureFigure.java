package org.coverwright.internal.structure.result;

import java.util.List;
import org.coverwright.internal.structure.model.StructuralMeasure;

/**
 * How much of one measure a class has covered.
 *
 * @param total of the code that was measured
 * @param whole whether that is all of the class
 */
public record MeasureFigure(StructuralMeasure measure, int total, List<Missing> missing, boolean whole) {

    /** An item that no case covered. */
    public record Missing(int line, String text) {
        @Override
        public String toString() {
            return "line " + line + ": " + text;
        }
    }

    public int covered() {
        return total - missing.size();
    }
}
