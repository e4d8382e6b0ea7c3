package org.coverwright.internal.model.domain;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.util.ListEdits;

/**
 * The parts of a range's validity that do not follow from positions on the number line.
 *
 * @param values valid or invalid whatever their position, if they have one: null, NaN, a blank string
 * @param others what any other value must also satisfy to be valid; every value made from a valid position does
 */
public record RangeExtras(List<Value> values, ValidityTest others) {

    public static final RangeExtras NONE = new RangeExtras(List.of(), value -> Optional.of(true));

    public RangeExtras {
        values = List.copyOf(values);
    }

    /** The values without a position that a set names one by one, as valid ones. */
    static RangeExtras named(MemberSet offLine, ValueType type) {
        var values = new ArrayList<Value>();
        for (Object datum : offLine.excluded() ? Set.of() : offLine.named()) {
            boolean single = datum instanceof Double && type.javaType() == Float.class;
            values.add(ValueLabels.constant(single ? (Object) ((Double) requireNonNull(datum)).floatValue() : datum));
        }
        return new RangeExtras(values, NONE.others);
    }

    public RangeExtras with(Value value) {
        return new RangeExtras(ListEdits.joined(values, List.of(value)), others);
    }

    public RangeExtras requiring(ValidityTest condition) {
        return new RangeExtras(values, condition);
    }
}
