package org.coverwright.internal.technique.decision.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.ConditionLogic;
import org.coverwright.internal.model.expression.ExpressionBuilder;
import org.coverwright.internal.model.expression.ExpressionNode;
import org.coverwright.internal.model.expression.ExpressionParser;
import org.coverwright.internal.model.expression.ParsedExpression;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.jspecify.annotations.Nullable;

/**
 * Reads a cell whose values are expressions, such as {@code > limit} or {@code [low..high), 0}, as a condition on its
 * column's subject. Our notation and FEEL write such tests alike, and differ in their operands and their logic.
 */
public final class CellTestParser {
    private static final Pattern NOT = Pattern.compile("not\\s*+\\(");
    private static final Pattern COMPARISON = Pattern.compile("<=|>=|!=|==|[<>=\u2264\u2265\u2260]");
    private static final Pattern CLOSING = Pattern.compile("[\\])\\[]");

    /** A round bracket opens a range, and not a calculation, if two dots come before it is closed. */
    private static final Pattern OPENING = Pattern.compile(
            "[\\[\\]]|\\((?=(?:[^()\\[\\]\",.]++|\\.(?!\\.)|\"[^\"]*+\"|\\((?:[^()]++|\\([^()]*+\\))*+\\))*+\\.\\.)");

    private final TextCursor cursor;
    private final ConditionLogic logic;
    private final ExpressionNode subject;
    private final Supplier<ExpressionNode> operand;
    private final Supplier<ExpressionNode> bareTest;

    /**
     * @param operand reads a value
     * @param bareTest reads a test that starts with no operator and no bracket; null if that is a value, or a range
     */
    CellTestParser(
            TextCursor cursor,
            ConditionLogic logic,
            ExpressionNode subject,
            Supplier<ExpressionNode> operand,
            @Nullable Supplier<ExpressionNode> bareTest) {
        this.cursor = cursor;
        this.logic = logic;
        this.subject = subject;
        this.operand = operand;
        this.bareTest = bareTest == null ? this::valueOrRange : bareTest;
    }

    /** Reads a cell in our own notation. */
    public static ParsedExpression read(DraftCell cell, ExpressionNode subject) {
        var cursor = new TextCursor(cell.text(), cell.place());
        ExpressionNode condition = new CellTestParser(
                        cursor,
                        new ExpressionBuilder(cell.text(), cell.place()),
                        subject,
                        () -> ExpressionParser.readOperand(cursor),
                        null)
                .tests();
        if (!cursor.atEnd()) {
            throw cursor.error(
                    "the cell should have ended",
                    "Leave the name out of the cell, as in '< limit' or 'low..high', and put commas between alternatives.");
        }
        return new ParsedExpression(cell.text(), cell.place(), condition);
    }

    /** Reads tests with commas between them, of which one must hold. */
    ExpressionNode tests() {
        var tests = new ArrayList<ExpressionNode>();
        do {
            tests.add(test());
        } while (cursor.takes(","));
        return logic.any(tests);
    }

    boolean seesRange() {
        return cursor.sees(OPENING);
    }

    ExpressionNode test() {
        if (cursor.take(NOT) != null) {
            return logic.not(closedBy(")", cursor.nested(this::tests)));
        }
        String comparison = cursor.take(COMPARISON);
        if (comparison != null) {
            return logic.compare(relationOf(comparison), subject, operand.get());
        }
        String opening = cursor.take(OPENING);
        return opening == null ? bareTest.get() : bracketed(opening);
    }

    static ComparisonOperator relationOf(String symbol) {
        return switch (symbol) {
            case "<" -> ComparisonOperator.LESS;
            case ">" -> ComparisonOperator.GREATER;
            case "<=", "\u2264" -> ComparisonOperator.AT_MOST;
            case ">=", "\u2265" -> ComparisonOperator.AT_LEAST;
            case "!=", "\u2260" -> ComparisonOperator.UNEQUAL;
            default -> ComparisonOperator.EQUAL;
        };
    }

    /** A range, or a list in square brackets. */
    private ExpressionNode bracketed(String opening) {
        ExpressionNode first = operand.get();
        if (opening.equals("[") && !cursor.sees("..")) {
            var members = new ArrayList<>(List.of(logic.compare(ComparisonOperator.EQUAL, subject, first)));
            while (cursor.takes(",")) {
                members.add(logic.compare(ComparisonOperator.EQUAL, subject, operand.get()));
            }
            return closedBy("]", logic.any(members));
        }
        closedBy("..", first);
        ExpressionNode last = operand.get();
        String closing = cursor.take(CLOSING);
        if (closing == null) {
            throw cursor.error(
                    "the range's closing bracket is missing",
                    "End it with ] to include the end, or ) to leave it out.");
        }
        return range(first, opening.equals("["), last, closing.equals("]"));
    }

    private ExpressionNode valueOrRange() {
        if (cursor.takes("..")) {
            return logic.compare(ComparisonOperator.AT_MOST, subject, operand.get());
        }
        ExpressionNode first = operand.get();
        if (!cursor.takes("..")) {
            return logic.compare(ComparisonOperator.EQUAL, subject, first);
        }
        return cursor.atEnd() || cursor.sees(",") || cursor.sees(")")
                ? logic.compare(ComparisonOperator.AT_LEAST, subject, first)
                : range(first, true, operand.get(), true);
    }

    ExpressionNode range(ExpressionNode first, boolean withFirst, ExpressionNode last, boolean withLast) {
        return logic.all(List.of(
                logic.compare(withFirst ? ComparisonOperator.AT_LEAST : ComparisonOperator.GREATER, subject, first),
                logic.compare(withLast ? ComparisonOperator.AT_MOST : ComparisonOperator.LESS, subject, last)));
    }

    private ExpressionNode closedBy(String symbol, ExpressionNode inside) {
        if (!cursor.takes(symbol)) {
            throw cursor.error("'" + symbol + "' is missing", "Write a range as [a..b], and a negation as not(a, b).");
        }
        return inside;
    }
}
