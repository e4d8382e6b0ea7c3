package org.coverwright.internal.technique.decision.table;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A box in a table's input space: the inputs that lie in given segments on every axis. Each rule is one box. */
final class RuleRegion {

    /** A result of {@link #soleMiss}: the two boxes meet on every axis. */
    static final int NO_AXIS = -1;

    /** A result of {@link #soleMiss}: the two boxes are apart on more than one axis. */
    static final int SEVERAL_AXES = -2;

    private final SegmentSet[] sides;

    RuleRegion(List<SegmentSet> sides) {
        this(sides.toArray(SegmentSet[]::new));
    }

    private RuleRegion(SegmentSet[] sides) {
        this.sides = sides;
    }

    int dimensions() {
        return sides.length;
    }

    SegmentSet side(int axis) {
        return sides[axis];
    }

    RuleRegion with(int axis, SegmentSet side) {
        SegmentSet[] changed = sides.clone();
        changed[axis] = side;
        return new RuleRegion(changed);
    }

    boolean isEmpty() {
        for (SegmentSet side : sides) {
            if (side.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    boolean intersects(RuleRegion other) {
        for (int axis = 0; axis < sides.length; axis++) {
            if (!sides[axis].intersects(other.sides[axis])) {
                return false;
            }
        }
        return true;
    }

    RuleRegion intersect(RuleRegion other) {
        var common = new SegmentSet[sides.length];
        Arrays.setAll(common, axis -> sides[axis].intersect(other.sides[axis]));
        return new RuleRegion(common);
    }

    /** The one axis on which the boxes are apart, or {@link #NO_AXIS} or {@link #SEVERAL_AXES}. */
    int soleMiss(RuleRegion other) {
        int miss = NO_AXIS;
        for (int axis = 0; axis < sides.length; axis++) {
            if (!sides[axis].intersects(other.sides[axis])) {
                if (miss != NO_AXIS) {
                    return SEVERAL_AXES;
                }
                miss = axis;
            }
        }
        return miss;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RuleRegion that && Arrays.equals(sides, that.sides);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(sides);
    }
}
