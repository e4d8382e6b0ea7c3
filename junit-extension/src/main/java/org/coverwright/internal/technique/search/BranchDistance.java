package org.coverwright.internal.technique.search;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.structure.model.CodeRelation;
import org.jspecify.annotations.Nullable;

/**
 * How a comparison came out, and how far its operands were from the other outcome (Korel's branch distance). Only values
 * of the JDK's own immutable types are looked into, so no code of the user runs.
 *
 * @param left as the search sees it: a {@code Long} for any whole number or character, a {@code String} for any text
 * @param relation between these two. For a collection it is that of the sought value and the nearest element.
 */
record BranchDistance(
        CodeRelation relation,
        @Nullable Object left,
        @Nullable Object right,
        boolean holds,
        double distance) {
    static final MathContext PRECISION = new MathContext(40);

    private static final int LONGEST_TEXT = 256;
    private static final int LARGEST_COLLECTION = 256;

    /** Null if nothing can be said about such operands. */
    static @Nullable BranchDistance of(CodeRelation relation, @Nullable Object rawLeft, @Nullable Object rawRight) {
        if (rawLeft instanceof Long a && rawRight instanceof Long b) {
            long gap = a > b ? a - b : b - a;
            return ordered(relation, a, b, Long.compare(a, b), gap < 0 ? gap + 0x1p64 : gap);
        }
        Object left = plain(rawLeft);
        Object right = plain(rawRight);
        if (left == null || right == null) {
            return new BranchDistance(relation, null, null, left == null && right == null, 1);
        } else if (left instanceof String a && right instanceof String b) {
            return ofTexts(relation, a, b);
        } else if (relation == CodeRelation.CONTAINS) {
            return ofCollection(left, right);
        } else if (left instanceof Double a && right instanceof Double b) {
            boolean unordered = a.isNaN() || b.isNaN();
            double gap = Math.abs(a - b);
            return ordered(relation, a, b, a < b ? -1 : a > b || unordered ? 1 : 0, gap >= 0 ? gap : Double.MAX_VALUE);
        } else if (!ValueLabels.isPlain(left) || !ValueLabels.isPlain(right)) {
            return null;
        }
        BigDecimal gap = gapOf(left, right);
        if (relation == CodeRelation.EQUALS || gap == null) {
            double distance = gap == null ? 1 : Math.abs(gap.doubleValue());
            return new BranchDistance(relation, left, right, left.equals(right), distance);
        }
        return ordered(relation, left, right, gap.signum(), Math.abs(gap.doubleValue()));
    }

    static @Nullable Object plain(@Nullable Object operand) {
        if (operand instanceof Integer || operand instanceof Short || operand instanceof Byte) {
            return ((Number) operand).longValue();
        } else if (operand instanceof Character character) {
            return (long) character;
        } else if (operand instanceof Float single) {
            return single.doubleValue();
        } else if (operand instanceof char[] characters) {
            return new String(characters);
        }
        return operand instanceof StringBuilder text ? text.toString() : operand;
    }

    private static BranchDistance ordered(CodeRelation relation, Object left, Object right, int order, double gap) {
        boolean holds = relation == CodeRelation.LESS
                ? order < 0
                : relation == CodeRelation.LESS_OR_EQUAL ? order <= 0 : order == 0;
        return new BranchDistance(relation, left, right, holds, gap);
    }

    /** Where a {@link #plain} value lies on its type's number line. Null if it has none. */
    @SuppressWarnings("EnumOrdinal") // An enum's compareTo goes by it.
    static @Nullable BigDecimal positionOf(@Nullable Object value) {
        if (value instanceof Long whole) {
            return BigDecimal.valueOf(whole);
        } else if (value instanceof Double fraction) {
            return Double.isFinite(fraction) ? new BigDecimal(fraction, PRECISION) : null;
        } else if (value instanceof BigDecimal decimal) {
            return decimal;
        } else if (value == null || value instanceof String || !ValueLabels.isPlain(value)) {
            return null;
        } else if (value instanceof Enum<?> constant) {
            return BigDecimal.valueOf(constant.ordinal());
        }
        NumberScale scale = ValueTypes.of(value.getClass()).scale();
        return scale == null ? null : scale.position().apply(value).toDecimal();
    }

    private static @Nullable BigDecimal gapOf(@Nullable Object left, @Nullable Object right) {
        BigDecimal from = positionOf(left);
        BigDecimal to = positionOf(right);
        return from == null || to == null ? null : from.subtract(to, PRECISION);
    }

    /** The left operand less the right. Null unless both lie on a number line. */
    @Nullable
    BigDecimal gap() {
        return gapOf(left, right);
    }

    /** The side of the right operand on which the left gives the other outcome: -1, 1, or 0 for the same place. */
    int sideOfOtherOutcome() {
        if (relation == CodeRelation.LESS) {
            return holds ? 0 : -1;
        }
        return holds ? 1 : 0;
    }

    private static BranchDistance ofTexts(CodeRelation relation, String left, String right) {
        int excess = left.length() - right.length();
        return switch (relation) {
            case STARTS_WITH -> matched(relation, left, right, left.startsWith(right), mismatch(left, 0, right));
            case ENDS_WITH -> matched(relation, left, right, left.endsWith(right), mismatch(left, excess, right));
            case CONTAINS -> {
                double least = mismatch(left, 0, right);
                for (int at = 1; at <= Math.min(excess, LONGEST_TEXT); at++) {
                    least = Math.min(least, mismatch(left, at, right));
                }
                yield matched(relation, left, right, left.contains(right), least);
            }
            case EQUALS_IGNORING_CASE -> {
                double distance = mismatch(left.toLowerCase(Locale.ROOT), 0, right.toLowerCase(Locale.ROOT));
                yield matched(relation, left, right, left.equalsIgnoreCase(right), distance + Math.max(0, excess));
            }
            default ->
                ordered(relation, left, right, left.compareTo(right), mismatch(left, 0, right) + Math.max(0, excess));
        };
    }

    private static BranchDistance matched(
            CodeRelation relation, String left, String right, boolean holds, double distance) {
        return new BranchDistance(relation, left, right, holds, holds ? 1 : distance);
    }

    /** Counts 1 for each character of the part that the text lacks from this index on, and less for a near miss. */
    private static double mismatch(String text, int from, String part) {
        double sum = 0;
        for (int i = 0; i < Math.min(part.length(), LONGEST_TEXT); i++) {
            boolean within = from + i >= 0 && from + i < text.length();
            int gap = within ? Math.abs(text.charAt(from + i) - part.charAt(i)) : 0;
            sum += within ? gap / (gap + 1.0) : 1;
        }
        return sum;
    }

    private static @Nullable BranchDistance ofCollection(Object holder, Object sought) {
        if (!holder.getClass().getName().startsWith("java.util.") || !ValueLabels.isPlain(sought)) {
            return null;
        }
        try {
            Collection<?> elements = holder instanceof Map<?, ?> map
                    ? map.keySet()
                    : holder instanceof Collection<?> all ? all : List.of();
            return elements.size() > LARGEST_COLLECTION ? null : nearest(elements, sought);
        } catch (RuntimeException changedByAnotherThread) {
            return null;
        }
    }

    /** Ties go by text, because the order of a set may differ between JVMs. */
    private static @Nullable BranchDistance nearest(Collection<?> elements, Object sought) {
        BranchDistance best = null;
        for (Object element : elements) {
            BranchDistance each =
                    element != null && ValueLabels.isPlain(element) ? of(CodeRelation.EQUALS, sought, element) : null;
            if (each != null && each.holds) {
                return each;
            } else if (each != null
                    && (best == null
                            || each.distance < best.distance
                            || (each.distance == best.distance
                                    && String.valueOf(each.right).compareTo(String.valueOf(best.right)) < 0))) {
                best = each;
            }
        }
        return best;
    }
}
