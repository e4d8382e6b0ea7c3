package org.coverwright.internal.reading.tree;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.coverwright.internal.decision.Column;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Intervals;
import org.coverwright.internal.domain.Labels;
import org.coverwright.internal.domain.Members;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.Ranged;
import org.coverwright.internal.domain.ValueSet;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.Term;
import org.coverwright.internal.reading.TestMethod;
import org.coverwright.internal.tree.Constraints;
import org.coverwright.internal.tree.Node;

/** Gives a method's constraints all the values of each class to choose from, and not only the nominal one. */
final class ClassValues {

    private ClassValues() {}

    static Constraints constraints(Map<Parameter, Map<Node, Member>> classes, TestMethod method) {
        List<Condition> conditions =
                method.modelOver(List.copyOf(classes.keySet())).constraints();
        if (conditions.isEmpty()) {
            return Constraints.NONE;
        }
        var read = new BitSet();
        conditions.forEach(condition -> read.or(condition.term().variables()));
        var parameters = new ArrayList<Parameter>();
        var choices = new ArrayList<List<Constraints.Choice>>();
        classes.forEach((parameter, members) -> {
            int index = parameters.size();
            Term subject = Column.of(index, parameter).subject();
            Domain domain = read.get(index) && parameter.domain() instanceof Ranged ranged
                    ? ranged(parameter, ranged, members.values())
                    : listed(parameter, members.values());
            parameters.add(new Parameter(parameter.name(), parameter.path(), parameter.type(), domain));
            choices.add(members.entrySet().stream()
                    .map(entry -> new Constraints.Choice(
                            entry.getKey(), new Term.In(subject, alike(parameter, entry.getValue()))))
                    .toList());
        });
        return new Constraints(parameters, choices, conditions);
    }

    /** The class's values, without those that would change a case's validity. */
    private static ValueSet alike(Parameter parameter, Member member) {
        if (!member.value().valid()) {
            return member.values();
        }
        if (parameter.domain() instanceof Ranged ranged) {
            return member.values().intersect(ranged.valid());
        }
        ValueSet alike = member.values();
        for (Value value : parameter.domain() instanceof Domain.Listed listed ? listed.values() : List.<Value>of()) {
            if (!value.valid()) {
                alike = alike.intersect(parameter
                        .type()
                        .only(parameter.type().datum(value.sample()))
                        .complement());
            }
        }
        return alike;
    }

    private static Domain ranged(Parameter parameter, Ranged declared, Collection<Member> members) {
        for (Member member : members) {
            if (!(member.values() instanceof Intervals intervals)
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
                members.stream().map(Member::values).reduce(ValueSet::union).orElseThrow());
    }

    private static Domain listed(Parameter parameter, Collection<Member> members) {
        var values = new LinkedHashMap<String, Value>();
        Stream.concat(
                        members.stream().map(Member::value),
                        parameter.domain() instanceof Domain.Listed listed
                                ? listed.values().stream()
                                : members.stream().flatMap(ClassValues::texts))
                .forEach(value -> values.putIfAbsent(value.key(), value.withValidity(true)));
        return new Domain.Listed(List.copyOf(values.values()));
    }

    private static Stream<Value> texts(Member member) {
        return member.values() instanceof Members members
                ? members.named().stream().filter(String.class::isInstance).map(Labels::constant)
                : Stream.empty();
    }
}
