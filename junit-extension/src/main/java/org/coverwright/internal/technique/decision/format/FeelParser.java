package org.coverwright.internal.technique.decision.format;

import static java.util.Objects.requireNonNull;

import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.ExpressionBuilder;
import org.coverwright.internal.model.expression.ExpressionNode;
import org.coverwright.internal.model.expression.ExpressionNode.ArithmeticNode;
import org.coverwright.internal.model.expression.ExpressionNode.AtomNode;
import org.coverwright.internal.model.expression.ExpressionNode.UnaryNode;
import org.coverwright.internal.model.expression.NumberFunctions;
import org.coverwright.internal.model.expression.ParsedExpression;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * Reads DMN's language FEEL into our own expressions, and refuses by name what those cannot say. It also takes
 * {@code ==}, {@code &&}, {@code ||} and {@code !}, which are no FEEL and which older Camunda files have in their inputs.
 */
public final class FeelParser {

    /** What the names in an expression stand for. */
    public interface FeelNames {
        /** A parameter, or the result of another decision. */
        Optional<ExpressionNode> find(String name, ModelLocation place);

        Class<?> typeOf(String parameter);

        ModelParameter parameterOf(String name);
    }

    private static final String WORD = "[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*+(?:['\u2019]\\p{L}++)?";
    private static final String KEYWORDS =
            "(?:and|or|in|between|then|else|instance|satisfies|return)(?![\\p{L}\\p{N}_])";
    private static final String PART = "(?:" + WORD + "|`[^`]++`)";
    private static final Pattern NAME =
            Pattern.compile(PART + "(?:\\." + PART + "|\\h++(?!" + KEYWORDS + ")(?:" + WORD + "|\\d++))*+");

    /** What may continue a name such as {@code Age in years} or {@code Pre-bureau risk}, if there is one of that spelling. */
    private static final Pattern LONGEST_NAME =
            Pattern.compile(PART + "(?:(?:[-./]|\\h++)(?:" + PART + "|\\d++)){0,16}+");

    private static final Pattern NAME_END = Pattern.compile("(?<=[^-./\\h])(?=[-/\\h])|$");
    private static final Pattern NUMBER = Pattern.compile("\\d++(?:\\.\\d++)?|\\.\\d++");
    private static final Pattern LITERAL = keyword("true|false|null");
    private static final Pattern TEMPORAL = Pattern.compile("(?:date and time|date|time|duration)\\s*+\\((?=\\s*+\")");
    private static final Pattern OR = Pattern.compile("\\|\\||" + keyword("or"));
    private static final Pattern AND = Pattern.compile("&&|" + keyword("and"));
    private static final Pattern IF = keyword("if");
    private static final Pattern IN = keyword("in");
    private static final Pattern BETWEEN = keyword("between");
    private static final Pattern LOOP = Pattern.compile("(?:for|some|every)(?=\\s++\\w++\\s++in\\s)");
    private static final Pattern COMPARISON = Pattern.compile("<=|>=|!=|==|[<>=]");
    private static final Pattern DAYS = Pattern.compile("P(\\d++)D");
    private static final Pattern SUM = Pattern.compile("[+-]");
    private static final Pattern PRODUCT = Pattern.compile("\\*(?!\\*)|/(?![/*])");
    private static final Map<String, RoundingMode> ROUNDINGS = Map.of(
            "decimal",
            RoundingMode.HALF_EVEN,
            "floor",
            RoundingMode.FLOOR,
            "ceiling",
            RoundingMode.CEILING,
            "round up",
            RoundingMode.UP,
            "round down",
            RoundingMode.DOWN,
            "round half up",
            RoundingMode.HALF_UP,
            "round half down",
            RoundingMode.HALF_DOWN);

    private final DraftCell cell;
    private final TextCursor cursor;
    private final FeelNames names;
    private final ExpressionBuilder builder;
    private final FeelLogic logic;
    private final FeelTypes types;
    private final @Nullable ExpressionNode subject;
    private int placeholders;

    private FeelParser(DraftCell cell, FeelNames names, @Nullable ExpressionNode subject) {
        this.cell = cell;
        this.cursor = new TextCursor(cell.text(), cell.place());
        this.names = names;
        this.builder = new ExpressionBuilder(cell.text(), cell.place());
        this.logic =
                new FeelLogic(builder, parameter -> !names.typeOf(parameter).isPrimitive());
        this.types = new FeelTypes(names);
        this.subject = subject;
    }

    private static Pattern keyword(String words) {
        return Pattern.compile("(?:" + words + ")(?![\\p{L}\\p{N}_])");
    }

    /** Reads an input's expression or an output entry. An empty one is null. */
    public static ParsedExpression value(DraftCell cell, FeelNames names) {
        var parser = new FeelParser(cell, names, null);
        return parser.finished(cell.text().isEmpty() ? ExpressionBuilder.NULL : parser.expression());
    }

    /** Reads an input entry as the condition under which it matches. */
    public static ParsedExpression tests(DraftCell cell, ExpressionNode subject, FeelNames names) {
        var parser = new FeelParser(cell, names, subject);
        boolean any = cell.text().isEmpty() || (cell.text().equals("-") && parser.cursor.takes("-"));
        return parser.finished(
                any
                        ? ExpressionBuilder.TRUE
                        : parser.logic.is(true, parser.testsOf(subject, true).tests()));
    }

    private ParsedExpression finished(ExpressionNode node) {
        if (!cursor.atEnd()) {
            throw unsupported();
        }
        return new ParsedExpression(cell.text(), cell.place(), node);
    }

    /** @param entry whether the tests are a whole input entry, in which {@code ?} is the tested value */
    private CellTestParser testsOf(ExpressionNode tested, boolean entry) {
        return new CellTestParser(cursor, logic, tested, this::sum, () -> {
            int before = placeholders;
            ExpressionNode value = entry ? expression() : sum();
            // Camunda takes a condition as the test itself, where it cannot be meant as a value of the input.
            boolean isTest = placeholders > before || (FeelTypes.isCondition(value) && !types.isBoolean(tested));
            return entry && isTest ? value : logic.compare(ComparisonOperator.EQUAL, tested, value);
        });
    }

    private ExpressionNode expression() {
        return cursor.nested(() -> {
            if (cursor.take(IF) == null) {
                return junction(false);
            }
            ExpressionNode condition = followedBy("then", expression());
            ExpressionNode then = followedBy("else", expression());
            return builder.either(logic.is(true, condition), then, expression());
        });
    }

    private ExpressionNode followedBy(String symbol, ExpressionNode node) {
        if (!cursor.takes(symbol)) {
            throw cursor.atEnd()
                    ? cursor.error("'" + symbol + "' is missing", "Complete the expression.")
                    : unsupported();
        }
        return node;
    }

    private ExpressionNode junction(boolean all) {
        var operands = new ArrayList<ExpressionNode>();
        do {
            operands.add(all ? comparison() : junction(true));
        } while (cursor.take(all ? AND : OR) != null);
        return all ? logic.all(operands) : logic.any(operands);
    }

    private ExpressionNode comparison() {
        ExpressionNode left = sum();
        String symbol = cursor.take(COMPARISON);
        if (symbol != null) {
            return logic.compare(CellTestParser.relationOf(symbol), left, sum());
        }
        CellTestParser tests = testsOf(left, false);
        if (cursor.take(BETWEEN) != null) {
            return tests.range(followedBy("and", sum()), true, sum(), true);
        }
        if (cursor.take(IN) == null) {
            return left;
        }
        return !tests.seesRange() && cursor.takes("(") ? followedBy(")", tests.tests()) : tests.test();
    }

    private ExpressionNode sum() {
        ExpressionNode left = product();
        for (String operator = cursor.take(SUM); operator != null; operator = cursor.take(SUM)) {
            String sign = operator;
            left = builder.each(left, product(), (first, second) -> sumOf(sign, first, second));
        }
        return left;
    }

    /** Between two dates lies a duration in FEEL, and a number of days in our own notation. */
    private ExpressionNode sumOf(String sign, ExpressionNode left, ExpressionNode right) {
        if (Stream.of(left, right).anyMatch(FeelTypes::isText)) {
            throw refusal("joining texts");
        } else if (types.isDate(left) && types.isDate(right)) {
            return builder.calculate("*", builder.calculate(sign, left, right), new AtomNode("P1D", true));
        }
        return builder.calculate(
                sign, types.isDate(right) ? days(left) : left, types.isDate(left) ? days(right) : right);
    }

    private ExpressionNode days(ExpressionNode duration) {
        Matcher days = DAYS.matcher(duration.text());
        if (!ExpressionBuilder.isLiteral(duration) || !days.matches()) {
            throw cell.place()
                    .error(
                            "moving a date by " + DisplayText.quote(duration.text())
                                    + " is beyond the FEEL that Coverwright reads",
                            "Write a fixed number of days as a duration, such as duration(\"P14D\").");
        }
        return new AtomNode(days.group(1), false);
    }

    private ExpressionNode product() {
        ExpressionNode left = operand();
        for (String operator = cursor.take(PRODUCT); operator != null; operator = cursor.take(PRODUCT)) {
            left = builder.calculate(operator.equals("/") ? ArithmeticNode.EXACT_DIVISION : operator, left, operand());
        }
        return left;
    }

    private ExpressionNode operand() {
        if (cursor.takes("-")) {
            return builder.negate(cursor.nested(this::operand));
        } else if (cursor.takes("!")) {
            return logic.not(cursor.nested(this::operand));
        } else if (cursor.takes("(")) {
            return followedBy(")", expression());
        } else if (cursor.sees(IF)) {
            return expression();
        } else if (subject != null && cursor.takes("?")) {
            placeholders++;
            return subject;
        }
        String plain = Optional.ofNullable(cursor.take(NUMBER)).orElseGet(() -> cursor.take(LITERAL));
        if (plain != null) {
            return new AtomNode(plain, false);
        }
        boolean called = cursor.take(TEMPORAL) != null;
        if (cursor.sees("@\"")) {
            cursor.takes("@");
        }
        String quoted = cursor.takeQuoted();
        if (quoted != null) {
            return called ? followedBy(")", new AtomNode(quoted, true)) : new AtomNode(quoted, true);
        }
        return named();
    }

    private ExpressionNode named() {
        String name = cursor.sees(LOOP) ? null : cursor.peek(NAME);
        if (name == null) {
            throw unsupported();
        }
        String longest = Objects.requireNonNullElse(cursor.peek(LONGEST_NAME), name);
        var ends = new ArrayList<>(
                NAME_END.matcher(longest).results().map(MatchResult::start).toList());
        Collections.reverse(ends);
        for (int end : ends) {
            Optional<ExpressionNode> found = end > name.length() ? find(longest.substring(0, end)) : Optional.empty();
            if (found.isPresent()) {
                cursor.takes(longest.substring(0, end));
                return found.get();
            }
        }
        cursor.takes(name);
        if (cursor.takes("(")) {
            return call(name);
        }
        return find(name)
                .orElseThrow(() -> cell.place()
                        .error(
                                "there is no input parameter named " + DisplayText.quote(name),
                                "Add one to the method. If it is meant as text, put it in double quotes."));
    }

    private Optional<ExpressionNode> find(String name) {
        if (subject != null && name.equals("cellInput")) {
            placeholders++;
            return Optional.of(subject);
        }
        return names.find(name.replace("`", ""), cell.place());
    }

    private ExpressionNode call(String function) {
        if (!ROUNDINGS.containsKey(function)
                && !List.of("not", "abs", "min", "max", "string length").contains(function)) {
            throw refusal("the function " + DisplayText.quote(function));
        }
        var arguments = new ArrayList<ExpressionNode>();
        do {
            arguments.add(expression());
        } while (!function.equals("not") && !function.equals("string length") && cursor.takes(","));
        ExpressionNode first = followedBy(")", arguments.get(0));
        var functions = new NumberFunctions(builder, cursor);
        return switch (function) {
            case "not" -> logic.not(first);
            case "string length" -> new UnaryNode(cell.text(), "length", first);
            case "abs", "min", "max" -> functions.call(function, arguments);
            default -> functions.round(function, requireNonNull(ROUNDINGS.get(function)), arguments);
        };
    }

    private ModelException unsupported() {
        if (cursor.atEnd()) {
            return cursor.error("a value is missing", "Complete the expression.");
        }
        String loop = cursor.peek(LOOP);
        return refusal(
                loop != null
                        ? "a loop with '" + loop + "'"
                        : Stream.of(
                                        Map.entry("${", "JUEL"),
                                        Map.entry("#{", "JUEL"),
                                        Map.entry("**", "a power"),
                                        Map.entry("[", "a list or a filter"),
                                        Map.entry("{", "a context"),
                                        Map.entry("instance", "'instance of'"),
                                        Map.entry("//", "a comment"),
                                        Map.entry("/*", "a comment"),
                                        Map.entry(".", "a property of a calculated value"))
                                .filter(construct -> cursor.sees(construct.getKey()))
                                .map(Map.Entry::getValue)
                                .findFirst()
                                .orElse("this expression"));
    }

    private ModelException refusal(String construct) {
        return cursor.error(
                construct + " is beyond the FEEL that Coverwright reads,",
                "Write literals, names, arithmetic, comparisons, and, or, not, if, abs, min, max or a rounding function.");
    }
}
