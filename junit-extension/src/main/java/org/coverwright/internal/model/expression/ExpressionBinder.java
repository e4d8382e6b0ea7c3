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
import org.coverwright.internal.design.DisplayText;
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
    private record Typed(Term term, ModelParameter like) {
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

    Term condition(ExpressionNode phrase) {
        Typed typed = bind(phrase, null);
        if (typed.like().type().javaType() != Boolean.class) {
            throw error(
                    DisplayText.quote(phrase.text()) + " is " + typed.noun() + ", not a condition",
                    "Compare it with something. As in Java, ! and 'not' bind tightly: write not (a == b).");
        }
        parts.accept(typed.term(), phrase.text());
        return typed.term();
    }

    Term valueFor(ModelParameter target, ExpressionNode phrase) {
        Typed value = bind(phrase, target);
        var wanted = new Typed(Term.Constant.TRUE, target);
        if (!comparable(wanted, value) || (wanted.isWhole() && !value.isWhole())) {
            throw error(
                    DisplayText.quote(phrase.text()) + " does not fit '" + target.name() + "', which is of type "
                            + target.type().name(),
                    "Give it a value of its own type.");
        }
        return value.term();
    }

    /** @param beside the other side of a comparison, whose type a literal takes */
    private Typed bind(ExpressionNode phrase, @Nullable ModelParameter beside) {
        if (phrase instanceof ExpressionNode.Atom atom) {
            return atom(atom, beside);
        } else if (phrase instanceof ExpressionNode.Unary unary) {
            return unary(unary);
        } else if (phrase instanceof ExpressionNode.Calculation calculation) {
            return calculation(calculation, beside);
        } else if (phrase instanceof ExpressionNode.Comparison comparison) {
            return new Typed(comparison(comparison), TRUTH);
        } else if (phrase instanceof ExpressionNode.Membership membership) {
            Typed operand = bind(membership.operand(), null);
            return new Typed(new Term.In(operand.term(), membership.set().resolve(operand.like(), place)), TRUTH);
        }
        var junction = (ExpressionNode.Junction) phrase;
        var operands = new ArrayList<Term>();
        for (ExpressionNode operand : junction.operands()) {
            operands.add(condition(operand));
        }
        return new Typed(junction.all() ? new Term.And(operands) : new Term.Or(operands), TRUTH);
    }

    private Typed atom(ExpressionNode.Atom atom, @Nullable ModelParameter beside) {
        String word = atom.text();
        Optional<Integer> index = parameterOf(atom);
        // Names bind loosely, so the constant GUEST could also mean a parameter 'guest'. The exact spelling wins.
        if (index.isPresent() && (isExactly(atom, index.get()) || beside == null || !isValueOf(beside, word))) {
            return new Typed(scope.variable(index.get()), scope.parameters().get(index.get()));
        }
        NumberScale scale = beside == null ? null : beside.type().scale();
        boolean numeric = beside == null || (scale != null && scale.dimension() == ScaleDimension.NUMBER);
        if (numeric && !atom.quoted() && NumberTypes.isNumber(word)) {
            boolean whole = word.chars().allMatch(c -> Character.isDigit(c) || c == '_');
            return new Typed(new Term.Constant(Rational.of(NumberTypes.decimal(word))), whole ? WHOLE : FLOATING);
        }
        ModelParameter like = beside != null ? beside : word.equals("true") || word.equals("false") ? TRUTH : null;
        if (like == null) {
            throw unknown(word);
        }
        String qualifier = like.type().name() + ".";
        String literal = !atom.quoted() && word.startsWith(qualifier) ? word.substring(qualifier.length()) : word;
        try {
            return new Typed(new Term.Constant(like.literal(literal, atom.quoted(), place)), like);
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

    private Optional<Integer> parameterOf(ExpressionNode phrase) {
        return phrase instanceof ExpressionNode.Atom atom && !atom.quoted() && !NumberTypes.isNumber(atom.text())
                ? scope.find(atom.text(), place)
                : Optional.empty();
    }

    private boolean isExactly(ExpressionNode phrase, int index) {
        ModelParameter parameter = scope.parameters().get(index);
        return parameter.name().equals(phrase.text()) || parameter.path().equals(phrase.text());
    }

    private static boolean isValueOf(ModelParameter parameter, String word) {
        return parameter.domain().representatives().stream()
                        .anyMatch(value -> value.label().equals(word))
                || parameter.type().constants().stream()
                        .anyMatch(constant ->
                                ValueLabels.constant(constant).label().equals(word));
    }

    private Typed unary(ExpressionNode.Unary unary) {
        if (unary.operator().equals("!")) {
            return new Typed(new Term.Not(condition(unary.operand())), TRUTH);
        }
        Typed operand = summand(unary.operand(), null);
        if (unary.operator().equals("length")) {
            Class<?> type = operand.like().type().javaType();
            boolean sized = type.isArray()
                    || Stream.of(CharSequence.class, Collection.class, Map.class)
                            .anyMatch(t -> t.isAssignableFrom(type));
            if (sized && operand.term() instanceof Term.Variable variable) {
                return new Typed(new Term.Length(variable), WHOLE);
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
        return new Typed(
                negated,
                operand.isFloating()
                        ? FLOATING
                        : resultLike(requireNonNull(operand.dimension()), operand.isWhole(), operand));
    }

    /** Binds an operand of arithmetic. A literal's form says whether it is a number, a duration or a point in time. */
    private Typed summand(ExpressionNode phrase, @Nullable ModelParameter moment) {
        if (!(phrase instanceof ExpressionNode.Atom atom)
                || parameterOf(atom).isPresent()
                || NumberTypes.isNumber(atom.text())) {
            return bind(phrase, phrase instanceof ExpressionNode.Atom ? null : moment);
        }
        return bind(phrase, atom.text().matches("P[T\\d].*") ? DURATION : moment);
    }

    private Typed calculation(ExpressionNode.Calculation phrase, @Nullable ModelParameter beside) {
        boolean leftFirst = rank(phrase.left()) >= rank(phrase.right());
        Typed first = summand(leftFirst ? phrase.left() : phrase.right(), beside);
        Typed second = summand(
                leftFirst ? phrase.right() : phrase.left(),
                first.dimension() == ScaleDimension.NUMBER || first.dimension() == ScaleDimension.DURATION
                        ? beside
                        : first.like());
        Typed left = leftFirst ? first : second;
        Typed right = leftFirst ? second : first;
        boolean whole = left.isWhole() && right.isWhole();
        ArithmeticOperator operator = switch (phrase.operator()) {
            case "+" -> ArithmeticOperator.PLUS;
            case "-" -> ArithmeticOperator.MINUS;
            case "*" -> ArithmeticOperator.TIMES;
            case "/" -> whole ? ArithmeticOperator.QUOTIENT : ArithmeticOperator.DIVIDE;
            default -> ArithmeticOperator.REMAINDER;
        };
        ScaleDimension result = dimensionOf(operator, left.dimension(), right.dimension());
        if (result == null) {
            throw error(
                    "'" + phrase.operator() + "' cannot join " + both(phrase.left(), left, phrase.right(), right),
                    "Add a number of days to a date, and a duration such as PT5M to a time.");
        }
        boolean floating = result == ScaleDimension.NUMBER
                && !whole
                && Stream.of(left, right).allMatch(side -> side.isFloating() || side.isWhole());
        ModelParameter like =
                floating ? FLOATING : resultLike(result, whole, left.dimension() == result ? left : right);
        return new Typed(new Term.Arithmetic(operator, left.term(), right.term(), floating), like);
    }

    private static ModelParameter resultLike(ScaleDimension result, boolean whole, Typed operand) {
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

    private Term comparison(ExpressionNode.Comparison phrase) {
        if (phrase.relation().needsOrder() && phrase.left() instanceof ExpressionNode.Comparison inner) {
            throw error(
                    "comparisons cannot be chained",
                    "Write " + inner.text() + " && " + inner.right().text() + " "
                            + phrase.relation().symbol() + " " + phrase.right().text() + ".");
        }
        boolean leftFirst = rank(phrase.left()) >= rank(phrase.right());
        Typed first = bind(leftFirst ? phrase.left() : phrase.right(), null);
        Typed second = bind(leftFirst ? phrase.right() : phrase.left(), first.like());
        Typed left = leftFirst ? first : second;
        Typed right = leftFirst ? second : first;
        if (!comparable(left, right)) {
            throw error(
                    "cannot compare " + both(phrase.left(), left, phrase.right(), right),
                    "Compare values of one type.");
        }
        if (phrase.relation().needsOrder() && left.dimension() == null) {
            throw error(
                    "values of type " + left.like().type().name() + " have no order for '"
                            + phrase.relation().symbol() + "'",
                    "Use ==, != or in (...).");
        }
        parts.accept(left.term(), phrase.left().text());
        parts.accept(right.term(), phrase.right().text());
        return new Term.Comparison(phrase.relation(), left.term(), right.term());
    }

    /** How certain a node's type is. The side with the higher rank is bound first, and gives the other its type. */
    private int rank(ExpressionNode phrase) {
        if (phrase instanceof ExpressionNode.Calculation calculation) {
            return Math.max(rank(calculation.left()), rank(calculation.right()));
        }
        if (phrase instanceof ExpressionNode.Unary unary && unary.operator().equals("-")) {
            return rank(unary.operand());
        }
        if (!(phrase instanceof ExpressionNode.Atom atom)) {
            return 2;
        }
        return parameterOf(atom).map(index -> isExactly(atom, index) ? 2 : 1).orElse(0);
    }

    private static boolean comparable(Typed left, Typed right) {
        Class<?> first = left.like().type().javaType();
        Class<?> second = right.like().type().javaType();
        return left.dimension() == right.dimension()
                && (left.dimension() != null || first.isAssignableFrom(second) || second.isAssignableFrom(first));
    }

    private static String both(ExpressionNode leftPhrase, Typed left, ExpressionNode rightPhrase, Typed right) {
        return DisplayText.quote(leftPhrase.text()) + ", which is " + left.noun() + ", and "
                + DisplayText.quote(rightPhrase.text()) + ", which is " + right.noun();
    }

    private ModelException error(String problem, String remedy) {
        return place.error(problem + ", in " + DisplayText.quote(text), remedy);
    }
}
