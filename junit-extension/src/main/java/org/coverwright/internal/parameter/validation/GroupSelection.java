package org.coverwright.internal.parameter.validation;

import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.internal.parameter.reflection.AnnotationAttributes;

/**
 * The groups that a validator checks, with sequences and inherited groups written out in their order. A value is valid if it
 * keeps the constraints of them all.
 */
public record GroupSelection(List<Class<?>> groups) {
    /** Stands for the {@code Default} of either package. */
    private interface DefaultGroup {}

    public static final GroupSelection DEFAULT = new GroupSelection(List.of(DefaultGroup.class));

    /** No groups at all mean {@code Default}. */
    public static GroupSelection of(List<Class<?>> requested) {
        var all = new LinkedHashSet<Class<?>>();
        requested.forEach(group -> expand(group, all));
        return requested.isEmpty() ? DEFAULT : new GroupSelection(List.copyOf(all));
    }

    private static void expand(Class<?> group, Set<Class<?>> all) {
        if (all.add(normalised(group)) && group.isInterface()) {
            sequenceOn(group).orElse(List.of(group.getInterfaces())).forEach(member -> expand(member, all));
        }
    }

    private static Class<?> normalised(Class<?> group) {
        return ValidationNames.of(group).equals("groups.Default") ? DefaultGroup.class : group;
    }

    private static Optional<List<Class<?>>> sequenceOn(Class<?> type) {
        return ValidationNames.find(type, "GroupSequence")
                .map(sequence -> List.of((Class<?>[]) AnnotationAttributes.of(sequence, "value")));
    }

    /** The groups that reach an object through an element with these annotations, after its {@code @ConvertGroup}. */
    public GroupSelection convertedBy(Stream<Annotation> annotations) {
        var conversions = new HashMap<Class<?>, Class<?>>();
        annotations
                .filter(each -> ValidationNames.of(each.annotationType()).startsWith("groups.ConvertGroup"))
                .flatMap(ValidationNames::unpacked)
                .forEach(
                        each -> conversions.put(normalised((Class<?>) AnnotationAttributes.of(each, "from")), (Class<?>)
                                AnnotationAttributes.of(each, "to")));
        if (conversions.isEmpty()) {
            return this;
        }
        var converted = new LinkedHashSet<Class<?>>();
        for (Class<?> group : groups) {
            if (conversions.containsKey(group)) {
                expand(conversions.get(group), converted);
            } else {
                converted.add(group);
            }
        }
        return new GroupSelection(List.copyOf(converted));
    }

    /** The groups for a class's own constraints. A {@code @GroupSequence} on the class stands in for {@code Default}. */
    public GroupSelection redefinedBy(Class<?> type) {
        int position = groups.indexOf(DefaultGroup.class);
        Optional<List<Class<?>>> sequence = Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .filter(each -> !each.isInterface())
                .flatMap(each -> sequenceOn(each).stream())
                .findFirst();
        if (position < 0 || sequence.isEmpty()) {
            return this;
        }
        var redefined = new ArrayList<>(groups);
        redefined.remove(position);
        redefined.addAll(
                position,
                of(sequence.get().stream()
                                .<Class<?>>map(group -> group.isInterface() ? group : DefaultGroup.class)
                                .toList())
                        .groups);
        return new GroupSelection(List.copyOf(redefined));
    }

    /**
     * The constraint with the order of its first group that is selected. Empty if none is.
     *
     * @param host the type that declares it; a {@code Default} constraint of an interface is in that group too
     */
    public Optional<ValueConstraint> select(ValueConstraint constraint, Class<?> host) {
        List<Class<?>> own = constraint.groups().stream()
                .<Class<?>>map(GroupSelection::normalised)
                .toList();
        boolean inDefault = own.isEmpty() || own.contains(DefaultGroup.class);
        for (int order = 0; order < groups.size(); order++) {
            Class<?> group = groups.get(order);
            if (own.contains(group) || (inDefault && (group == DefaultGroup.class || group == host))) {
                return Optional.of(constraint.inOrder(order));
            }
        }
        return Optional.empty();
    }
}
