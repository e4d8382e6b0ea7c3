package org.coverwright.internal.technique.tree.reader;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.domain.ValueSetLists;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.decision.table.ConditionColumn;
import org.coverwright.internal.technique.tree.TreeNode;
import org.coverwright.internal.technique.tree.ValueConstraints;
import org.coverwright.internal.technique.tree.ValueConstraints.ClassChoice;

/** Builds the {@link ValueConstraints}, so that a constraint may choose any value of a class, not only the nominal. */
final class ClassValues {

    private ClassValues() {}

    static ValueConstraints constraints(Map<ModelParameter, Map<TreeNode, ClassMembers>> classes, TestMethod method) {
        List<ModelCondition> conditions =
                method.modelOver(List.copyOf(classes.keySet())).constraints();
        if (conditions.isEmpty()) {
            return ValueConstraints.NONE;
        }
        BitSet read = ModelCondition.all(conditions).variables();
        var parameters = new ArrayList<ModelParameter>();
        var choices = new ArrayList<List<ClassChoice>>();
        var patterns = new HashMap<Integer, Domain>();
        classes.forEach((parameter, members) -> {
            int index = parameters.size();
            if (read.get(index) && parameter.domain() instanceof Domain.Listed listed && listed.isSampled()) {
                patterns.put(index, listed);
            }
            Term subject = ConditionColumn.of(index, parameter).subject();
            Domain domain = read.get(index) && parameter.domain() instanceof RangedDomain ranged
                    ? ranged(parameter, ranged, members.values())
                    : listed(parameter, members.values());
            parameters.add(parameter.with(domain));
            choices.add(members.entrySet().stream()
                    .map(entry -> new ClassChoice(
                            entry.getKey(), new Term.In(subject, withSameValidity(parameter, entry.getValue()))))
                    .toList());
        });
        return new ValueConstraints(parameters, choices, conditions, patterns);
    }

    /** The class's values, without those that would change a case's validity. */
    private static ValueSet withSameValidity(ModelParameter parameter, ClassMembers member) {
        if (!member.value().valid()) {
            return member.values();
        }
        if (parameter.domain() instanceof RangedDomain ranged) {
            return member.values().intersect(ranged.valid());
        }
        ValueSet alike = member.values();
        for (Value value : parameter.domain() instanceof Domain.Listed listed ? listed.values() : List.<Value>of()) {
            if (!value.valid()) {
                ValueType type = parameter.type();
                alike = alike.intersect(type.only(type.datum(value.sample())).complement());
            }
        }
        return alike;
    }

    private static Domain ranged(ModelParameter parameter, RangedDomain declared, Collection<ClassMembers> members) {
        for (ClassMembers member : members) {
            if (!(member.values() instanceof IntervalSet intervals)
                    || intervals.parts().isEmpty()) {
                throw parameter
                        .place()
                        .error(
                                "a @Constraint reads it, and its class "
                                        + member.value().label() + " is no range",
                                "List the parameter's values with @Values, or state the rule in dependencies = \"...\".");
            }
        }
        return declared.over(
                ValueSetLists.union(members.stream().map(ClassMembers::values).toList()));
    }

    private static Domain listed(ModelParameter parameter, Collection<ClassMembers> members) {
        var values = new LinkedHashMap<String, Value>();
        Stream.concat(
                        members.stream().map(ClassMembers::value),
                        parameter.domain() instanceof Domain.Listed listed
                                ? listed.values().stream()
                                : members.stream().flatMap(ClassValues::texts))
                .forEach(value -> values.putIfAbsent(value.key(), value.withValidity(true)));
        return new Domain.Listed(List.copyOf(values.values()));
    }

    private static Stream<Value> texts(ClassMembers member) {
        return member.values() instanceof MemberSet members
                ? members.named().stream().filter(String.class::isInstance).map(ValueLabels::constant)
                : Stream.empty();
    }
}
