package org.coverwright.internal.technique.combination.pict;

import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.jspecify.annotations.Nullable;

/**
 * A value as constraints compare it.
 *
 * @param text {@linkplain PictDialect#fold folded}
 * @param number null for text
 */
record PictOperand(String text, @Nullable Double number) {
    /**
     * An operand for each of the column's names. In a numeric column, an alias that is no number compares as its
     * value's first name.
     */
    static List<PictOperand> of(PictColumn column, PictDialect dialect) {
        boolean numeric = column.declared.isNumeric();
        var operands = new ArrayList<PictOperand>();
        for (String alias : column.names) {
            String name = numeric && PictValue.number(alias) == null
                    ? column.owners.get(operands.size()).name()
                    : alias;
            operands.add(new PictOperand(dialect.fold(name), numeric ? PictValue.number(name) : null));
        }
        return operands;
    }

    boolean is(ComparisonOperator relation, PictOperand other) {
        if (number == null || other.number == null) {
            return relation.holds(text.compareTo(other.text));
        }
        if (number.isNaN() || other.number.isNaN()) {
            return relation == ComparisonOperator.UNEQUAL;
        }
        return relation.holds(Double.compare(number + 0.0, other.number + 0.0));
    }

    /** Matches {@code *} and {@code ?}, going back only to the last star, and so in polynomial time. */
    boolean isLike(PictOperand wildcards) {
        String pattern = wildcards.text;
        int star = -1;
        int resume = 0;
        int next = 0;
        int at = 0;
        while (at < text.length()) {
            if (next < pattern.length() && pattern.charAt(next) == '*') {
                star = next++;
                resume = at;
            } else if (next < pattern.length()
                    && (pattern.charAt(next) == '?' || pattern.charAt(next) == text.charAt(at))) {
                next++;
                at++;
            } else if (star >= 0) {
                next = star + 1;
                at = ++resume;
            } else {
                return false;
            }
        }
        return pattern.substring(next).chars().allMatch(unit -> unit == '*');
    }
}
