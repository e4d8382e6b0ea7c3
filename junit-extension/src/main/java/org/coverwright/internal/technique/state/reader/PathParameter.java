package org.coverwright.internal.technique.state.reader;

import java.util.List;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TestMethod;

/** Finds the parameter through which a test takes its walk or scenario. Without one, nothing could be covered. */
public final class PathParameter {
    private PathParameter() {}

    /** @param example a declaration, for the message */
    public static ValueSlot of(TestMethod method, Class<?> type, String example) {
        List<ValueSlot> found = method.signature().leaves().stream()
                .filter(slot -> slot.type() == type)
                .toList();
        if (found.size() != 1) {
            throw method.place()
                    .error(
                            "the method has " + (found.isEmpty() ? "no " : "more than one ") + type.getSimpleName()
                                    + " parameter",
                            "Give it one, such as " + example + ".");
        }
        return found.get(0);
    }
}
