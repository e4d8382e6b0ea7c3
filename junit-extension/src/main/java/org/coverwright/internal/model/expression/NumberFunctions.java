package org.coverwright.internal.model.expression;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.model.expression.ExpressionNode.ArithmeticNode;
import org.coverwright.internal.model.expression.ExpressionNode.AtomNode;
import org.coverwright.internal.model.expression.ExpressionNode.GuardedNode;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.util.DisplayText;

/** The functions on numbers, each written as a choice among plain calculations. Of null, each gives null. */
public final class NumberFunctions {
    private static final Map<String, RoundingMode> ROUNDINGS = Map.of(
            "round",
            RoundingMode.HALF_UP,
            "floor",
            RoundingMode.FLOOR,
            "ceil",
            RoundingMode.CEILING,
            "ceiling",
            RoundingMode.CEILING);
    private static final ExpressionNode ZERO = number("0");
    private static final ExpressionNode HALF = number("0.5");
    private static final ExpressionNode ONE = number("1");

    private final ExpressionBuilder builder;
    private final TextCursor cursor;

    /** @param cursor where a wrong call is reported */
    public NumberFunctions(ExpressionBuilder builder, TextCursor cursor) {
        this.builder = builder;
        this.cursor = cursor;
    }

    static boolean has(String name) {
        return ROUNDINGS.containsKey(name) || List.of("abs", "min", "max").contains(name);
    }

    static boolean rounds(String name) {
        return ROUNDINGS.containsKey(name);
    }

    private static ExpressionNode number(String text) {
        return new AtomNode(text, false);
    }

    /** @param name one that this class {@link #has} */
    public ExpressionNode call(String name, List<ExpressionNode> arguments) {
        if (ROUNDINGS.containsKey(name)) {
            return round(name, ROUNDINGS.get(name), arguments);
        }
        if (name.equals("abs") != (arguments.size() == 1)) {
            throw cursor.error(
                    DisplayText.quote(name) + " has the wrong number of arguments",
                    "Write abs(x), min(x, y) or max(x, y).");
        }
        if (name.equals("abs")) {
            return builder.each(arguments.get(0), value -> bySign(value, value, builder.negate(value)));
        }
        ComparisonOperator keeps = name.equals("min") ? ComparisonOperator.AT_MOST : ComparisonOperator.AT_LEAST;
        ExpressionNode best = arguments.get(0);
        for (ExpressionNode next : arguments.subList(1, arguments.size())) {
            best = builder.each(
                    best,
                    next,
                    (left, right) -> builder.choiceOrNull(List.of(
                            new GuardedNode(builder.compare(keeps, left, right), left),
                            new GuardedNode(builder.compare(keeps.negated(), left, right), right))));
        }
        return best;
    }

    /** @param arguments the number, and perhaps how many decimal places to keep */
    public ExpressionNode round(String name, RoundingMode mode, List<ExpressionNode> arguments) {
        if (arguments.size() > 2
                || (arguments.size() == 2 && !arguments.get(1).text().matches("\\d\\d?"))) {
            throw cursor.error(
                    DisplayText.quote(name) + " has the wrong arguments",
                    "Give it a value and a number of decimal places, as in " + name + "(total * 0.05, 2).");
        }
        int places =
                arguments.size() == 1 ? 0 : Integer.parseInt(arguments.get(1).text());
        RoundingMode above =
                mode == RoundingMode.FLOOR ? RoundingMode.DOWN : mode == RoundingMode.CEILING ? RoundingMode.UP : mode;
        RoundingMode below =
                mode == RoundingMode.FLOOR ? RoundingMode.UP : mode == RoundingMode.CEILING ? RoundingMode.DOWN : mode;
        ExpressionNode rounded = builder.each(arguments.get(0), value -> {
            ExpressionNode scaled = shifted(value, places);
            return bySign(value, whole(scaled, above), builder.negate(whole(builder.negate(scaled), below)));
        });
        return shifted(rounded, -places);
    }

    private ExpressionNode shifted(ExpressionNode value, int places) {
        return places == 0
                ? value
                : builder.calculate(
                        "*", value, number(BigDecimal.ONE.movePointRight(places).toPlainString()));
    }

    /** A null goes with the positive numbers, where the calculation gives null again. */
    private ExpressionNode bySign(ExpressionNode value, ExpressionNode positive, ExpressionNode negative) {
        return builder.either(builder.compare(ComparisonOperator.LESS, value, ZERO), negative, positive);
    }

    /** Rounds a number that is not negative. */
    private ExpressionNode whole(ExpressionNode value, RoundingMode mode) {
        ExpressionNode down = builder.calculate(ArithmeticNode.WHOLE_DIVISION, value, ONE);
        ExpressionNode nearest =
                builder.calculate(ArithmeticNode.WHOLE_DIVISION, builder.calculate("+", value, HALF), ONE);
        return switch (mode) {
            case UP -> builder.either(leaves(value, ONE, ZERO), down, builder.calculate("+", down, ONE));
            case HALF_UP -> nearest;
            case HALF_DOWN -> builder.either(leaves(value, ONE, HALF), down, nearest);
            case HALF_EVEN -> builder.either(leaves(value, number("2"), HALF), down, nearest);
            default -> down;
        };
    }

    private ExpressionNode leaves(ExpressionNode value, ExpressionNode divisor, ExpressionNode remainder) {
        return builder.compare(ComparisonOperator.EQUAL, builder.calculate("%", value, divisor), remainder);
    }
}
