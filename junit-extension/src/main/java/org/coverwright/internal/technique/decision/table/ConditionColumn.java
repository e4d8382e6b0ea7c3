package org.coverwright.internal.technique.decision.table;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.Term;
import org.jspecify.annotations.Nullable;

/**
 * What a table's rules ask about: a parameter, or an expression over the parameters.
 *
 * @param parameter a parameter, real or made up, that has the subject's type and values
 * @param cell null unless the column is made up for a cell that is no fixed set of values
 */
public record ConditionColumn(
        String name,
        Term subject,
        ModelParameter parameter,
        @Nullable WrittenCell cell) {

    /** A cell such as {@code > limit}. It becomes a column of its own, in which the rules that have it ask for true. */
    public record WrittenCell(String heading, String text) {}

    private ConditionColumn(String name, Term subject, ModelParameter parameter) {
        this(name, subject, parameter, null);
    }

    static final Comparator<ConditionColumn> ORDER = Comparator.<ConditionColumn>comparingInt(
                    column -> column.subject().variables().nextSetBit(0))
            .thenComparing(ConditionColumn::name);

    /** The column of a parameter. If only the parameter's length is declared, the cells are lengths. */
    public static ConditionColumn of(int index, ModelParameter parameter) {
        var variable = new Term.Variable(index, parameter.type());
        if (parameter.domain() instanceof RangedDomain ranged && ranged.scale().dimension() == ScaleDimension.SIZE) {
            ValueType whole = ValueTypes.of(int.class);
            IntervalSet lengths = ranged.valid().intersect(IntervalSet.of(Interval.closed(Rational.ZERO, null)));
            var like = new ModelParameter(
                    parameter.name(), whole, new RangedDomain(requireNonNull(whole.scale()), lengths));
            return new ConditionColumn(parameter.name() + ".length()", new Term.LengthOf(variable), like);
        }
        return new ConditionColumn(parameter.name(), variable, parameter);
    }

    /** The column of an expression whose values are of this type. */
    public static ConditionColumn computed(String text, Term subject, Class<?> javaType) {
        ValueType type = ValueTypes.of(javaType);
        return new ConditionColumn(text, subject, new ModelParameter(text, type, Domain.of(type)));
    }

    public static ConditionColumn ofCell(WrittenCell cell, Term condition) {
        String name = cell.heading() + (cell.text().matches("(?s)[<>=!].*") ? " " : ": ") + cell.text();
        return new ConditionColumn(
                name, condition, computed(name, condition, Boolean.class).parameter(), cell);
    }

    /** The heading under which the table's author wrote the column's cells. */
    String heading() {
        return cell == null ? name : cell.heading();
    }

    boolean isComputed() {
        return !(subject instanceof Term.Variable);
    }

    boolean isCondition() {
        return parameter.type().javaType() == Boolean.class;
    }
}
