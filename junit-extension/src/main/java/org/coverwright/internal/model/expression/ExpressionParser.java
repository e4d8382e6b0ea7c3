package org.coverwright.internal.model.expression;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.SetNotation;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Parses an expression by recursive descent, with Java's precedence and {@code implies} below all of it. */
public final class ExpressionParser {
    private static final String WORD_PART = "[\\p{L}\\p{M}\\p{N}\\p{So}\\p{Cn}_$]";

    /** An element in a path, as in {@code lines[first].qty}. */
    private static final String ELEMENT = "\\[(?:first|last|any)(?: key| value)?]";

    private static final String TIME = "\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?";
    private static final Pattern ATOM =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\d(?:T" + TIME + "(?:Z|[+-]\\d\\d:\\d\\d)?)?|"
                    + TIME
                    + "|\\d[\\d_]*+(?:\\.\\d++)?[eE][+-]\\d++|\\.\\d++|"
                    + WORD_PART + "++(?:\\." + WORD_PART + "++|" + ELEMENT + ")*+");
    private static final Pattern IMPLIES = keyword("implies");
    private static final Pattern OR = Pattern.compile("\\|\\||" + keyword("or"));
    private static final Pattern AND = Pattern.compile("&&|" + keyword("and"));
    private static final Pattern NOT = Pattern.compile("!(?!=)|" + keyword("not"));
    private static final Pattern IN = Pattern.compile("(?:" + keyword("not") + "\\s*)?" + keyword("in"));
    private static final Pattern LENGTH = Pattern.compile("(?:length|size)(?=\\s*\\()");
    private static final Pattern NO_ARGUMENTS = Pattern.compile("\\(\\s*\\)");
    private static final Pattern SUM = Pattern.compile("[+-]");
    private static final Pattern PRODUCT = Pattern.compile("[*/%]");
    /** Two arguments that look like one number, as in {@code 1,000} or {@code 0,05}. */
    private static final Pattern COMMA_IN_NUMBER = Pattern.compile("(?<![\\w.])\\d++,(?:\\d{3}(?![\\d.])|0\\d)");

    private static final Pattern XOR = Pattern.compile("\\^");

    private final TextCursor cursor;
    private final IdentityHashMap<ExpressionNode, Integer> depths = new IdentityHashMap<>();

    /** Null until a function is called, since other expressions need no rewriting. */
    private @Nullable ExpressionBuilder builder;

    /** Whether a division at the cursor keeps its fraction, even between whole numbers. */
    private boolean keepsFractions;

    private ExpressionParser(TextCursor cursor) {
        this.cursor = cursor;
    }

    private static Pattern keyword(String word) {
        return Pattern.compile("(?:" + word + "|" + word.toUpperCase(Locale.ROOT) + ")(?!" + WORD_PART + ")");
    }

    /** Reads a calculation or a single value, and stops before any other operator. */
    public static ExpressionNode readOperand(TextCursor cursor) {
        return new ExpressionParser(cursor).binary(PrecedenceLevel.SUM);
    }

    public static ExpressionNode read(String text, ModelLocation place) {
        return read(text, place, false);
    }

    /** @param keepsFractions whether {@code 1 / 2} is a half, and not zero as in Java */
    public static ExpressionNode read(String text, ModelLocation place, boolean keepsFractions) {
        var cursor = new TextCursor(text, place);
        var parser = new ExpressionParser(cursor);
        parser.keepsFractions = keepsFractions;
        ExpressionNode node = parser.implication();
        if (!cursor.atEnd()) {
            throw OperatorHints.at(
                    cursor,
                    "an operator is missing",
                    "Join conditions with &&, || or implies, and quote text that has spaces.");
        }
        return node;
    }

    private ExpressionNode implication() {
        int start = cursor.position();
        ExpressionNode premise = junction(false);
        if (cursor.take(IMPLIES) == null) {
            return premise;
        }
        ExpressionNode conclusion = cursor.nested(this::implication);
        return new ExpressionNode.JunctionNode(cursor.since(start), false, List.of(negationOf(premise), conclusion));
    }

    private static ExpressionNode negationOf(ExpressionNode node) {
        return new ExpressionNode.UnaryNode("not (" + node.text() + ")", "!", node);
    }

    private ExpressionNode junction(boolean all) {
        int start = cursor.position();
        var operands = new ArrayList<ExpressionNode>();
        do {
            operands.add(all ? binary(PrecedenceLevel.EXCLUSION) : junction(true));
        } while (cursor.take(all ? AND : OR) != null);
        return operands.size() == 1
                ? operands.get(0)
                : new ExpressionNode.JunctionNode(cursor.since(start), all, operands);
    }

    /** The left-associative operators, loosest first. */
    private enum PrecedenceLevel {
        EXCLUSION,
        EQUALITY,
        ORDER,
        SUM,
        PRODUCT,
        OPERAND
    }

    /** Precedence climbing: reads an operand and every operator after it that binds at least this tightly. */
    private ExpressionNode binary(PrecedenceLevel loosest) {
        int start = cursor.position();
        ExpressionNode left = unary();
        while (true) {
            ExpressionNode longer = extend(left, start, loosest);
            if (longer == null) {
                return left;
            }
            if (depthOf(longer) > ModelLimits.NESTING) {
                throw cursor.error("operators are nested deeper than " + ModelLimits.NESTING, "Split the expression.");
            }
            left = lifted(longer);
        }
    }

    /** The node, with the choices that functions have made among its operands moved to its top. */
    private ExpressionNode lifted(ExpressionNode node) {
        if (builder == null || node.operands().stream().noneMatch(ExpressionNode.ChoiceNode.class::isInstance)) {
            return node;
        } else if (node instanceof ExpressionNode.ArithmeticNode calculation) {
            return builder.calculate(calculation.operator(), calculation.left(), calculation.right());
        } else if (node instanceof ExpressionNode.ComparisonNode comparison) {
            return builder.compare(comparison.relation(), comparison.left(), comparison.right());
        } else if (node instanceof ExpressionNode.MembershipNode membership) {
            return builder.holds(
                    membership.operand(),
                    ExpressionBuilder.TRUE,
                    (value, unused) -> value.equals(ExpressionBuilder.NULL)
                            ? ExpressionBuilder.FALSE
                            : new ExpressionNode.MembershipNode(node.text(), value, membership.set()));
        }
        return node instanceof ExpressionNode.UnaryNode unary
                        && unary.operator().equals("-")
                ? builder.negate(unary.operand())
                : node;
    }

    // A chain such as a + b + c makes the tree deep without making the parser recurse.
    private int depthOf(ExpressionNode node) {
        Integer known = depths.get(node);
        if (known == null) {
            known = 0;
            for (ExpressionNode operand : node.operands()) {
                known = Math.max(known, depthOf(operand) + 1);
            }
            depths.put(node, known);
        }
        return known;
    }

    private @Nullable ExpressionNode extend(ExpressionNode left, int start, PrecedenceLevel loosest) {
        String operator = allows(loosest, PrecedenceLevel.PRODUCT) ? cursor.take(PRODUCT) : null;
        PrecedenceLevel next = PrecedenceLevel.OPERAND;
        if (operator == null && allows(loosest, PrecedenceLevel.SUM) && !cursor.sees("->")) {
            operator = cursor.take(SUM);
            next = PrecedenceLevel.PRODUCT;
        }
        if (operator != null) {
            ExpressionNode right = binary(next);
            return new ExpressionNode.ArithmeticNode(
                    cursor.since(start),
                    keepsFractions && operator.equals("/") ? ExpressionNode.ArithmeticNode.EXACT_DIVISION : operator,
                    left,
                    right);
        }
        for (ComparisonOperator relation : ComparisonOperator.values()) {
            boolean order = relation.needsOrder();
            if (allows(loosest, order ? PrecedenceLevel.ORDER : PrecedenceLevel.EQUALITY)
                    && !cursor.sees("<>")
                    && cursor.takes(relation.symbol())) {
                ExpressionNode right = binary(order ? PrecedenceLevel.SUM : PrecedenceLevel.ORDER);
                return new ExpressionNode.ComparisonNode(cursor.since(start), relation, left, right);
            }
        }
        if (allows(loosest, PrecedenceLevel.EXCLUSION) && cursor.take(XOR) != null) {
            ExpressionNode right = binary(PrecedenceLevel.EQUALITY);
            String text = cursor.since(start);
            // Negating both sides makes the binder insist that they are conditions.
            return new ExpressionNode.ComparisonNode(
                    text, ComparisonOperator.UNEQUAL, negationOf(left), negationOf(right));
        }
        String in = allows(loosest, PrecedenceLevel.ORDER) ? cursor.take(IN) : null;
        return in == null ? null : membership(left, start, !in.equalsIgnoreCase("in"));
    }

    private static boolean allows(PrecedenceLevel loosest, PrecedenceLevel level) {
        return loosest.compareTo(level) <= 0;
    }

    private ExpressionNode membership(ExpressionNode operand, int start, boolean negated) {
        String remedy = "Write x in (A, B) or x in (1..10); a range with an open end goes inside: x in ((1..10]).";
        int setStart = cursor.position();
        if (!cursor.takes("(")) {
            throw cursor.error("'(' is missing", remedy);
        }
        SetNotation set = SetNotation.read(cursor);
        if (!cursor.takes(")")) {
            throw cursor.error("')' is missing", remedy);
        }
        String text = cursor.since(start);
        return negated
                ? new ExpressionNode.UnaryNode(
                        text,
                        "!",
                        lifted(new ExpressionNode.MembershipNode(
                                operand.text() + " in " + cursor.since(setStart), operand, set)))
                : new ExpressionNode.MembershipNode(text, operand, set);
    }

    private ExpressionNode unary() {
        int start = cursor.position();
        String operator = cursor.take(NOT) != null ? "!" : cursor.takes("-") ? "-" : null;
        if (operator == null && cursor.take(LENGTH) != null) {
            operator = "length";
        }
        if (operator != null) {
            ExpressionNode operand = cursor.nested(this::unary);
            return lifted(new ExpressionNode.UnaryNode(cursor.since(start), operator, operand));
        }
        if (cursor.takes("(")) {
            ExpressionNode inner = cursor.nested(this::implication);
            if (!cursor.takes(")")) {
                throw OperatorHints.at(cursor, "')' is missing", "Close the bracket, or put an operator here.");
            }
            return inner;
        }
        return atom(start);
    }

    private ExpressionNode atom(int start) {
        String quoted = cursor.takeQuoted();
        if (quoted != null) {
            return new ExpressionNode.AtomNode(quoted, true);
        }
        String word = cursor.take(ATOM);
        if (word == null) {
            throw cursor.error(
                    "a parameter or a value is missing", "Write one here, in quotes if it is text with symbols.");
        }
        if ((word.endsWith(".length") || word.endsWith(".size")) && cursor.take(NO_ARGUMENTS) != null) {
            var owner = new ExpressionNode.AtomNode(word.substring(0, word.lastIndexOf('.')), false);
            return new ExpressionNode.UnaryNode(cursor.since(start), "length", owner);
        }
        if (cursor.sees("(") && NumberFunctions.has(word.toLowerCase(Locale.ROOT))) {
            return call(word.toLowerCase(Locale.ROOT), start);
        }
        if (cursor.sees("(")) {
            throw cursor.error(
                    DisplayText.quote(word) + " is called as a function",
                    word.endsWith(".equals")
                            ? "Compare with ==, which compares values, as in name == 'text'."
                            : word.equalsIgnoreCase("if")
                                    ? OperatorHints.IF_THEN
                                    : "The functions are length, size, abs, min, max, round, floor and ceil. Write anything else as a Java method.");
        }
        return new ExpressionNode.AtomNode(word, false);
    }

    private ExpressionNode call(String function, int start) {
        var arguments = new ArrayList<ExpressionNode>();
        boolean outside = keepsFractions;
        // Otherwise ceil(grams / 500) would have nothing left to round.
        keepsFractions |= NumberFunctions.rounds(function);
        while (cursor.takes(arguments.isEmpty() ? "(" : ",")) {
            arguments.add(cursor.nested(this::implication));
        }
        keepsFractions = outside;
        if (COMMA_IN_NUMBER.matcher(cursor.since(start)).find()) {
            throw cursor.place()
                    .error(
                            "a comma in " + DisplayText.quote(cursor.since(start) + ")")
                                    + " could be part of a number or could separate two",
                            "Write numbers as 1000 and 1.5, and put a space after a comma that separates values.");
        }
        if (!cursor.takes(")")) {
            throw cursor.error("')' is missing", "Close the bracket of " + function + "(...).");
        }
        builder = new ExpressionBuilder(cursor.since(start), cursor.place());
        return new NumberFunctions(builder, cursor).call(function, arguments);
    }
}
