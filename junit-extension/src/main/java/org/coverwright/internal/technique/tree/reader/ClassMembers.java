package org.coverwright.internal.technique.tree.reader;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.EquivalenceClass;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.SetNotation;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.technique.decision.table.ConditionColumn;
import org.coverwright.internal.technique.tree.format.TreeText;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * The values of a class: the one that a case gets, and the set of all that belong to the class.
 *
 * @param values a set of the values of {@link #measure}, which is the parameter itself or its length
 */
record ClassMembers(Value value, ValueSet values, ConditionColumn measure) {

    /** The class that a node of an outline means for a parameter. It is invalid if either declares it so. */
    static ClassMembers of(TreeText written, ModelParameter parameter) {
        ConditionColumn measure = ConditionColumn.of(0, parameter);
        ModelParameter like = measure.parameter();
        String text = written.values().isEmpty() ? written.name() : written.values();
        if (like.type().javaType() == Boolean.class && Set.of("yes", "no").contains(NameMatcher.fold(text))) {
            text = String.valueOf(NameMatcher.fold(text).equals("yes"));
        }
        boolean verbatim =
                written.values().isEmpty() && like.domain() instanceof Domain.Unrestricted && !text.startsWith("\"");
        ModelLocation place = written.place();
        SetNotation notation = verbatim
                ? new SetNotation(text, List.of(new SetNotation.SetLiteral(text, false)))
                : SetNotation.parse(text, place);
        ValueSet values;
        try {
            values = partition(text, parameter).orElseGet(() -> notation.resolve(like, place));
        } catch (ModelException e) {
            throw written.values().isEmpty()
                            && like.type().scale() != null
                            && text.chars().allMatch(Character::isLetter)
                    ? e.withRemedy(
                            "Say which values the class holds, as in '" + text + " = 1..9', or name a @Partition so.")
                    : e;
        }
        Value value = valueIn(values, notation.literals(), parameter, place)
                .orElseThrow(() -> place.error(
                        DisplayText.quote(notation.text()) + " holds no value that '" + parameter.name()
                                + "' can be given",
                        "Name a value of the class."));
        return new ClassMembers(value.withValidity(value.valid() && !written.invalid()), values, measure);
    }

    static Optional<ValueSet> partition(@Nullable String name, ModelParameter parameter) {
        return (parameter.domain() instanceof RangedDomain range
                        ? range.classes()
                        : parameter.domain().partitions())
                .stream()
                        .filter(each ->
                                name != null && NameMatcher.fold(each.name()).equals(NameMatcher.fold(name)))
                        .map(EquivalenceClass::members)
                        .findFirst();
    }

    private static Optional<Value> valueIn(
            ValueSet values, List<String> literals, ModelParameter parameter, ModelLocation place) {
        ValueType type = parameter.type();
        MemberSet named = values.offLine();
        Optional<Value> found = Optional.empty();
        if (parameter.domain() instanceof Domain.Listed listed) {
            found = listed.values().stream()
                    .filter(value -> values.contains(type.datum(value.sample())))
                    .min(Comparator.comparing(value -> !value.valid()));
        } else if (parameter.domain() instanceof RangedDomain ranged) {
            // The class's own ends bound its nominal value. It is invalid only if it lies wholly outside the range.
            found = Stream.of(ranged.valid().intersect(values), (IntervalSet) values)
                    .map(ranged::over)
                    .filter(part -> !part.stretches().isEmpty())
                    .findFirst()
                    .map(part -> ranged.valueAt(part.nominal()));
        }
        if (found.isPresent() || named.excluded() || named.named().isEmpty()) {
            return found;
        }
        return Optional.of(
                named.named().iterator().next() == null
                        ? ValueLabels.constant(null)
                        : type.literal(literals.get(0), place));
    }

    boolean holds(Value candidate) {
        return candidate.key().equals(value.key())
                || values.contains(measure.subject().evaluate(index -> candidate.sample()));
    }
}
