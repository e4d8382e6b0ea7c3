package org.coverwright.internal.model.expression;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.NumberTypes;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Gives a parsed expression its meaning: decides what each word is, and checks that the types fit. */
final class ExpressionBinder {
    private static final ModelParameter TRUTH = standIn(Boolean.class);
    private static final ModelParameter WHOLE = standIn(BigInteger.class);
    private static final ModelParameter DECIMAL = standIn(BigDecimal.class);
    private static final ModelParameter FLOATING = standIn(Double.class);
    private static final ModelParameter DURATION = standIn(Duration.class);

    private final ExpressionScope scope;
    private final String text;
    private final ModelLocation place;
    private final BiConsumer<Term, String> parts;

    /** A term and a parameter of the term's type, which decides how a literal beside the term is read. */
    private record TypedTerm(Term term, ModelParameter like) {
        @Nullable
        ScaleDimension dimension() {
            NumberScale scale = like.type().scale();
            return scale == null ? null : scale.dimension();
        }

        boolean isWhole() {
            NumberScale scale = like.type().scale();
            return scale != null && scale.grid().equals(ValueGrid.Steps.WHOLE);
        }

        boolean isFloating() {
            return like.type().javaType() == Double.class || like.type().javaType() == Float.class;
        }

        String noun() {
            ScaleDimension dimension = dimension();
            return dimension != null
                    ? dimension.noun()
                    : "of type " + like.type().name();
        }
    }

    /** @param parts is given the term and the text of each condition, and of each side of a comparison */
    ExpressionBinder(ExpressionScope scope, String text, ModelLocation place, BiConsumer<Term, String> parts) {
        this.parts = parts;
        this.scope = scope;
        this.text = text.strip();
        this.place = place;
    }

    private static ModelParameter standIn(Class<?> javaType) {
        ValueType type = ValueTypes.of(javaType);
        return new ModelParameter(type.name(), type, Domain.of(type));
    }

    Term condition(ExpressionNode node) {
        TypedTerm typed = bind(node, null);
        if (typed.like().type().javaType() != Boolean.class) {
            throw error(
                    DisplayText.quote(node.text()) + " is " + typed.noun() + ", not a condition",
                    "Compare it with something. As in Java, ! and 'not' bind tightly: write not (a == b).");
        }
        parts.accept(typed.term(), node.text());
        return typed.term();
    }

    Term valueFor(ModelParameter target, ExpressionNode node) {
        TypedTerm value = bind(node, target);
        var wanted = new TypedTerm(Term.Constant.TRUE, target);
        if (!comparable(wanted, value) || (wanted.isWhole() && !value.isWhole())) {
            throw error(
                    DisplayText.quote(node.text()) + " does not fit '" + target.name() + "', which is of type "
                            + target.type().name(),
                    "Give it a value of its own type.");
        }
        return value.term();
    }

    /** @param beside the other side of a comparison, whose type a literal takes */
    private TypedTerm bind(ExpressionNode node, @Nullable ModelParameter beside) {
        if (node instanceof ExpressionNode.AtomNode atom) {
            return atom(atom, beside);
        } else if (node instanceof ExpressionNode.UnaryNode unary) {
            return unary(unary);
        } else if (node instanceof ExpressionNode.ArithmeticNode calculation) {
            return calculation(calculation, beside);
        } else if (node instanceof ExpressionNode.ComparisonNode comparison) {
            return new TypedTerm(comparison(comparison), TRUTH);
        } else if (node instanceof ExpressionNode.MembershipNode membership) {
            TypedTerm operand = bind(membership.operand(), null);
            return new TypedTerm(new Term.In(operand.term(), membership.set().resolve(operand.like(), place)), TRUTH);
        } else if (node instanceof ExpressionNode.ChoiceNode) {
            throw error(
                    DisplayText.quote(node.text()) + " cannot stand here",
                    "Use a function in a comparison, or in a table.");
        }
        var junction = (ExpressionNode.JunctionNode) node;
        var operands = new ArrayList<Term>();
        for (ExpressionNode operand : junction.operands()) {
            operands.add(condition(operand));
        }
        return new TypedTerm(junction.all() ? new Term.And(operands) : new Term.Or(operands), TRUTH);
    }

    private TypedTerm atom(ExpressionNode.AtomNode atom, @Nullable ModelParameter beside) {
        String word = atom.text();
        Optional<Integer> index = parameterOf(atom);
        // Names bind loosely, so the constant GUEST could also mean a parameter 'guest'. The exact spelling wins.
        if (index.isPresent() && (isExactly(atom, index.get()) || beside == null || !isValueOf(beside, word))) {
            return new TypedTerm(scope.variable(index.get()), scope.parameters().get(index.get()));
        }
        NumberScale scale = beside == null ? null : beside.type().scale();
        boolean numeric = beside == null || (scale != null && scale.dimension() == ScaleDimension.NUMBER);
        if (numeric && !atom.quoted() && NumberTypes.isNumber(word)) {
            boolean whole = word.chars().allMatch(c -> Character.isDigit(c) || c == '_')
                    || word.regionMatches(true, 0, "0x", 0, 2);
            return new TypedTerm(new Term.Constant(Rational.of(NumberTypes.decimal(word))), whole ? WHOLE : FLOATING);
        }
        ModelParameter like = beside != null ? beside : word.equals("true") || word.equals("false") ? TRUTH : null;
        if (like == null) {
            throw unknown(word);
        }
        String qualifier = like.type().name() + ".";
        String literal = !atom.quoted() && word.startsWith(qualifier) ? word.substring(qualifier.length()) : word;
        try {
            return new TypedTerm(new Term.Constant(like.literal(literal, atom.quoted(), place)), like);
        } catch (ModelException e) {
            throw error(
                    DisplayText.quote(word) + " is neither a parameter nor a value of '" + like.name() + "'",
                    "The parameters are: " + DisplayText.list(scope.names()) + ". For a value, write " + formOf(like)
                            + ".");
        }
    }

    private ModelException unknown(String word) {
        return scope.parameters().stream()
                .filter(parameter -> isValueOf(parameter, word))
                .findFirst()
                .map(owner -> error(
                        DisplayText.quote(word) + " is a value of '" + owner.name()
                                + "', and is compared with no parameter",
                        "Write " + owner.name() + " == " + word + ", or list several values as " + owner.name()
                                + " in (" + word + ", ...)."))
                .orElseGet(() -> error(
                        DisplayText.quote(word) + " is not a parameter",
                        "The parameters are: " + DisplayText.list(scope.names()) + "."));
    }

    private static String formOf(ModelParameter parameter) {
        return parameter.domain() instanceof Domain.Listed listed
                        && parameter.type().scale() == null
                ? "one of: "
                        + DisplayText.list(
                                listed.values().stream().map(Value::label).toList())
                : parameter.type().form();
    }

    private Optional<Integer> parameterOf(ExpressionNode node) {
        return node instanceof ExpressionNode.AtomNode atom && !atom.quoted() && !NumberTypes.isNumber(atom.text())
                ? scope.find(atom.text(), place)
                : Optional.empty();
    }

    private boolean isExactly(ExpressionNode node, int index) {
        ModelParameter parameter = scope.parameters().get(index);
        return parameter.name().equals(node.text()) || parameter.path().equals(node.text());
    }

    private static boolean isValueOf(ModelParameter parameter, String word) {
        return parameter.domain().representatives().stream()
                        .anyMatch(value -> value.label().equals(word))
                || parameter.type().constants().stream()
                        .anyMatch(constant ->
                                ValueLabels.constant(constant).label().equals(word));
    }

    private TypedTerm unary(ExpressionNode.UnaryNode unary) {
        if (unary.operator().equals("!")) {
            return new TypedTerm(new Term.Not(condition(unary.operand())), TRUTH);
        }
        TypedTerm operand = summand(unary.operand(), null);
        if (unary.operator().equals("length")) {
            Class<?> type = operand.like().type().javaType();
            boolean sized = type.isArray()
                    || Stream.of(CharSequence.class, Collection.class, Map.class)
                            .anyMatch(t -> t.isAssignableFrom(type));
            if (sized && operand.term() instanceof Term.Variable variable) {
                return new TypedTerm(new Term.LengthOf(variable), WHOLE);
            }
            throw error(
                    DisplayText.quote(unary.operand().text()) + " has no length",
                    "Take the length of a string, a collection or an array.");
        }
        if (operand.dimension() != ScaleDimension.NUMBER && operand.dimension() != ScaleDimension.DURATION) {
            throw error(
                    DisplayText.quote(unary.operand().text()) + " cannot be negated", "Negate a number or a duration.");
        }
        // A floating zero has a sign, which a constant cannot hold and a product can.
        Term negated = operand.term() instanceof Term.Constant constant
                        && constant.datum() instanceof Rational number
                        && !(operand.isFloating() && number.signum() == 0)
                ? new Term.Constant(number.negate())
                : new Term.Arithmetic(
                        ArithmeticOperator.TIMES,
                        new Term.Constant(Rational.ONE.negate()),
                        operand.term(),
                        operand.isFloating());
        return new TypedTerm(
                negated,
                operand.isFloating()
                        ? FLOATING
                        : resultLike(requireNonNull(operand.dimension()), operand.isWhole(), operand));
    }

    /** Binds an operand of arithmetic. A literal's form says whether it is a number, a duration or a point in time. */
    private TypedTerm summand(ExpressionNode node, @Nullable ModelParameter moment) {
        if (!(node instanceof ExpressionNode.AtomNode atom)
                || parameterOf(atom).isPresent()
                || NumberTypes.isNumber(atom.text())) {
            return bind(node, node instanceof ExpressionNode.AtomNode ? null : moment);
        }
        return bind(node, atom.text().matches("P[T\\d].*") ? DURATION : moment);
    }

    private TypedTerm calculation(ExpressionNode.ArithmeticNode node, @Nullable ModelParameter beside) {
        boolean leftFirst = typeCertainty(node.left()) >= typeCertainty(node.right());
        TypedTerm first = summand(leftFirst ? node.left() : node.right(), beside);
        TypedTerm second = summand(
                leftFirst ? node.right() : node.left(),
                first.dimension() == ScaleDimension.NUMBER || first.dimension() == ScaleDimension.DURATION
                        ? beside
                        : first.like());
        TypedTerm left = leftFirst ? first : second;
        TypedTerm right = leftFirst ? second : first;
        boolean exact = node.operator().equals(ExpressionNode.ArithmeticNode.EXACT_DIVISION);
        boolean whole = (left.isWhole() && right.isWhole() && !exact)
                || node.operator().equals(ExpressionNode.ArithmeticNode.WHOLE_DIVISION);
        ArithmeticOperator operator = switch (node.operator()) {
            case "+" -> ArithmeticOperator.PLUS;
            case "-" -> ArithmeticOperator.MINUS;
            case "*" -> ArithmeticOperator.TIMES;
            case "%" -> ArithmeticOperator.REMAINDER;
            default -> whole ? ArithmeticOperator.QUOTIENT : ArithmeticOperator.DIVIDE;
        };
        ScaleDimension result = dimensionOf(operator, left.dimension(), right.dimension());
        if (result == null) {
            throw error(
                    "'" + node.operator() + "' cannot join " + describeBoth(node.left(), left, node.right(), right),
                    "Add a number of days to a date, and a duration such as PT5M to a time.");
        }
        boolean floating = result == ScaleDimension.NUMBER
                && !whole
                && !exact
                && Stream.of(left, right).allMatch(side -> side.isFloating() || side.isWhole());
        ModelParameter like =
                floating ? FLOATING : resultLike(result, whole, left.dimension() == result ? left : right);
        return new TypedTerm(new Term.Arithmetic(operator, left.term(), right.term(), floating), like);
    }

    private static ModelParameter resultLike(ScaleDimension result, boolean whole, TypedTerm operand) {
        if (result == ScaleDimension.NUMBER) {
            return whole ? WHOLE : DECIMAL;
        }
        return result == ScaleDimension.DURATION
                ? DURATION
                : standIn(operand.like().type().javaType());
    }

    private static @Nullable ScaleDimension dimensionOf(
            ArithmeticOperator operator, @Nullable ScaleDimension left, @Nullable ScaleDimension right) {
        if (left == null || right == null) {
            return null;
        }
        if (operator == ArithmeticOperator.PLUS || operator == ArithmeticOperator.MINUS) {
            if (right == left.difference()) {
                return left;
            }
            if (operator == ArithmeticOperator.MINUS) {
                return left == right ? left.difference() : null;
            }
            return left == right.difference() ? right : null;
        }
        if (right == ScaleDimension.NUMBER && left == left.difference()) {
            return left;
        }
        return operator == ArithmeticOperator.TIMES && left == ScaleDimension.NUMBER && right == ScaleDimension.DURATION
                ? right
                : null;
    }

    private Term comparison(ExpressionNode.ComparisonNode node) {
        if (node.relation().needsOrder() && node.left() instanceof ExpressionNode.ComparisonNode inner) {
            throw error(
                    "comparisons cannot be chained",
                    "Write " + inner.text() + " && " + inner.right().text() + " "
                            + node.relation().symbol() + " " + node.right().text() + ".");
        }
        boolean leftFirst = typeCertainty(node.left()) >= typeCertainty(node.right());
        TypedTerm first = bind(leftFirst ? node.left() : node.right(), null);
        TypedTerm second = bind(leftFirst ? node.right() : node.left(), first.like());
        TypedTerm left = leftFirst ? first : second;
        TypedTerm right = leftFirst ? second : first;
        if (!comparable(left, right)) {
            throw error(
                    "cannot compare " + describeBoth(node.left(), left, node.right(), right),
                    "Compare values of one type.");
        }
        if (node.relation().needsOrder() && left.dimension() == null) {
            throw error(
                    "values of type " + left.like().type().name() + " have no order for '"
                            + node.relation().symbol() + "'",
                    "Use ==, != or in (...).");
        }
        parts.accept(left.term(), node.left().text());
        parts.accept(right.term(), node.right().text());
        return new Term.Comparison(node.relation(), left.term(), right.term());
    }

    /** How certain a node's type is. The side with the higher rank is bound first, and gives the other its type. */
    private int typeCertainty(ExpressionNode node) {
        if (node instanceof ExpressionNode.ArithmeticNode calculation) {
            return Math.max(typeCertainty(calculation.left()), typeCertainty(calculation.right()));
        }
        if (node instanceof ExpressionNode.UnaryNode unary && unary.operator().equals("-")) {
            return typeCertainty(unary.operand());
        }
        if (!(node instanceof ExpressionNode.AtomNode atom)) {
            return 2;
        }
        return parameterOf(atom).map(index -> isExactly(atom, index) ? 2 : 1).orElse(0);
    }

    private static boolean comparable(TypedTerm left, TypedTerm right) {
        Class<?> first = left.like().type().javaType();
        Class<?> second = right.like().type().javaType();
        return left.dimension() == right.dimension()
                && (left.dimension() != null || first.isAssignableFrom(second) || second.isAssignableFrom(first));
    }

    private static String describeBoth(
            ExpressionNode leftNode, TypedTerm left, ExpressionNode rightNode, TypedTerm right) {
        return DisplayText.quote(leftNode.text()) + ", which is " + left.noun() + ", and "
                + DisplayText.quote(rightNode.text()) + ", which is " + right.noun();
    }

    private ModelException error(String problem, String remedy) {
        return place.error(problem + ", in " + DisplayText.quote(text), remedy);
    }
}
