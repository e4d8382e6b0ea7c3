package org.coverwright.internal.technique.decision.table;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.coverwright.ModelException;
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
import org.coverwright.internal.model.expression.ExpressionBuilder;
import org.coverwright.internal.model.expression.ExpressionNode;
import org.coverwright.internal.model.expression.ExpressionNode.ArithmeticNode;
import org.coverwright.internal.model.expression.ExpressionNode.AtomNode;
import org.coverwright.internal.model.expression.ExpressionNode.GuardedNode;
import org.coverwright.internal.model.expression.ExpressionNode.UnaryNode;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.ParsedExpression;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.expression.TermEvaluator;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** An outcome that is calculated from the inputs, such as {@code total * 0.05}. The calculation is exact. */
public final class OutcomeFormula {

    /** @param places the number of decimal places that {@code BigDecimal}'s own arithmetic gives the value */
    private record FormulaPiece(Term guard, Term value, ToIntFunction<ParameterValuation> places) {}

    private final ParsedExpression source;
    private final OutputColumn output;
    private final boolean feel;
    private final List<FormulaPiece> pieces = new ArrayList<>();
    private final Set<Object> fixedResults;

    /** @param feel whether, as in FEEL, a calculation without a result is null and a quotient has 34 digits */
    public OutcomeFormula(ParsedExpression source, OutputColumn output, ExpressionScope scope, boolean feel) {
        this.source = source;
        this.output = output;
        this.feel = feel;
        // Whether a result is whole shows only once it is calculated.
        NumberScale scale = output.type().scale();
        ValueType type = scale != null && scale.dimension() == ScaleDimension.NUMBER
                ? ValueTypes.of(BigDecimal.class)
                : output.type();
        var target = new ModelParameter(output.name(), type, Domain.of(type));
        for (GuardedNode alternative : ExpressionBuilder.alternativesOf(source.node())) {
            pieces.add(new FormulaPiece(
                    scope.condition(source.with(alternative.guard())),
                    scope.valueFor(target, source.with(alternative.value())),
                    placesOf(alternative.value(), scope)));
        }
        this.fixedResults = findFixedResults();
    }

    private ToIntFunction<ParameterValuation> placesOf(ExpressionNode node, ExpressionScope scope) {
        if (node instanceof ArithmeticNode calculation) {
            ToIntFunction<ParameterValuation> left = placesOf(calculation.left(), scope);
            ToIntFunction<ParameterValuation> right = placesOf(calculation.right(), scope);
            return switch (calculation.operator()) {
                case "+", "-", "%" -> values -> Math.max(left.applyAsInt(values), right.applyAsInt(values));
                case "*" -> values -> left.applyAsInt(values) + right.applyAsInt(values);
                case "/", ArithmeticNode.EXACT_DIVISION -> values -> left.applyAsInt(values) - right.applyAsInt(values);
                default -> values -> 0;
            };
        }
        if (node instanceof UnaryNode unary) {
            return placesOf(unary.operand(), scope);
        }
        if (!(node instanceof AtomNode atom) || atom.quoted()) {
            return values -> 0;
        }
        if (NumberTypes.isNumber(atom.text())) {
            int written = NumberTypes.decimal(atom.text()).scale();
            return values -> written;
        }
        int index = scope.find(atom.text(), source.place()).orElse(-1);
        return values -> index >= 0 && values.get(index) instanceof BigDecimal decimal ? decimal.scale() : 0;
    }

    /** What stands for the formula among a rule's values. Formulas that are written alike have equal keys. */
    public Value placeholder() {
        return Value.constant("formula:" + source.text(), source.text(), null);
    }

    /** The indexes of the inputs that it reads. */
    public BitSet variables() {
        return satisfies(value -> value).variables();
    }

    /**
     * The results that show nothing of the calculation in a formula such as {@code min(total * 0.05, 10)}: its fixed
     * alternatives, and zero. Empty unless it has both a fixed alternative and a calculated one.
     */
    Set<Object> fixedResults() {
        return fixedResults;
    }

    private Set<Object> findFixedResults() {
        var fixed = new LinkedHashSet<>();
        boolean calculated = false;
        for (FormulaPiece piece : pieces) {
            if (!piece.value().variables().isEmpty()) {
                calculated = true;
            } else if (piece.value().evaluate(ParameterValuation.of(List.of())) instanceof Rational number) {
                fixed.add(number);
                fixed.add(Rational.ZERO);
            }
        }
        return calculated ? fixed : Set.of();
    }

    /** The condition that the formula's value passes a test. */
    Term satisfies(UnaryOperator<Term> test) {
        return new Term.Or(pieces.stream()
                .map(piece -> Term.and(piece.guard(), test.apply(piece.value())))
                .toList());
    }

    private FormulaPiece pieceAt(ParameterValuation values) {
        return pieces.stream()
                .filter(piece -> piece.guard().holds(values))
                .findFirst()
                .orElseThrow();
    }

    /** The exact result, as a {@linkplain ValueType#datum datum}; null if there is none. */
    @Nullable
    Object datumAt(List<Value> inputs) {
        ParameterValuation values = ParameterValuation.of(inputs);
        Object datum = pieceAt(values).value().evaluate(values);
        return TermEvaluator.UNDEFINED.equals(datum) ? null : datum;
    }

    /**
     * The result as a value of the output's type.
     *
     * @param described the inputs as a message shows them
     */
    public Value valueAt(List<Value> inputs, Supplier<String> described) {
        ParameterValuation values = ParameterValuation.of(inputs);
        FormulaPiece piece = pieceAt(values);
        Object datum = datumAt(inputs);
        Value value;
        if (datum != null
                && piece.value() instanceof Term.Variable input
                && input.type().javaType() == output.type().javaType()) {
            value = inputs.get(input.index());
        } else if (datum instanceof Rational position) {
            value = ValueLabels.constant(instanceAt(position, piece.places().applyAsInt(values), described));
        } else if (datum == null
                ? output.nullable() && (feel || !(piece.value() instanceof Term.Arithmetic))
                : output.type().javaType().isInstance(datum) && ValueLabels.isPlain(datum)) {
            value = ValueLabels.constant(datum);
        } else {
            throw fault(
                    "has no value of type " + output.type().name(),
                    described,
                    feel && !output.nullable()
                            ? "Declare '" + output.name() + "' as "
                                    + output.type().name() + ", which can be null."
                            : "Give such inputs a rule of their own, or rule them out with @Range or @Constraint.");
        }
        if (!output.allows(value)) {
            throw fault(
                    "gives " + DisplayText.quote(value.label()) + ", which is not a value of '" + output.name() + "',",
                    described,
                    "Narrow the rule, or allow the value.");
        }
        return value;
    }

    private Object instanceAt(Rational position, int places, Supplier<String> described) {
        Class<?> type = output.type().javaType();
        BigDecimal decimal = position.isDecimal()
                ? position.toDecimal()
                : new BigDecimal(position.numerator())
                        .divide(new BigDecimal(position.denominator()), MathContext.DECIMAL128);
        NumberScale scale = requireNonNull(output.type().scale());
        if (type == BigDecimal.class && (feel || position.isDecimal())) {
            return decimal.setScale(Math.max(decimal.scale(), places));
        }
        if (!scale.limits().contains(position)) {
            throw fault(
                    "gives " + position + ", which '" + output.name() + "' cannot hold,",
                    described,
                    "Bound the inputs with @Range, or declare '" + output.name() + "' with a wider type.");
        }
        if (scale.grid() instanceof ValueGrid.Floating) {
            return scale.instance().apply(Rational.of(decimal));
        }
        if (!scale.holds(position)) {
            throw fault(
                    "gives " + position + ", which is no " + output.type().name() + ",",
                    described,
                    "Say how it is rounded, as in " + (feel ? "decimal(x, 2)" : "round(x, 2)")
                            + ", floor(x) or ceiling(x).");
        }
        return scale.instance().apply(position);
    }

    private ModelException fault(String problem, Supplier<String> inputs, String remedy) {
        String where = inputs.get();
        return source.place()
                .error(
                        DisplayText.quote(source.text()) + " " + problem + (where.isEmpty() ? "" : " for " + where),
                        remedy);
    }
}
