package org.coverwright.internal.parameter;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.Input;
import org.coverwright.ValidationGroups;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.parameter.validation.GroupSelection;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * The annotations that are written on a part, together with what its test's parameter says of that part through {@link
 * ValidationGroups} and {@link Input}. It is the {@linkplain ValueSlot#element element} of the part's slot.
 *
 * @param written the parameter, field, component or type argument; {@code Object.class} if nothing can be written there
 * @param checked the groups whose constraints count on this part
 * @param arriving the groups that {@code @Valid} would pass on from here, before any {@code @ConvertGroup}
 * @param inputs all those of the parameter, by their paths
 * @param path this part's, as an {@link Input} names it
 * @param input the one that declares this part's values
 */
public record PartScope(
        AnnotatedElement written,
        GroupSelection checked,
        GroupSelection arriving,
        Map<String, Input> inputs,
        String path,
        @Nullable Input input)
        implements AnnotatedElement {

    /** Any element that is no scope is read with the default group and no inputs. */
    public static PartScope of(AnnotatedElement element) {
        return element instanceof PartScope scope
                ? scope
                : new PartScope(element, GroupSelection.DEFAULT, GroupSelection.DEFAULT, Map.of(), "", null);
    }

    /** The parameter itself if it has neither annotation. */
    static AnnotatedElement ofParameter(AnnotatedElement parameter, Class<?> type, ModelLocation place) {
        var inputs = new LinkedHashMap<String, Input>();
        for (Input each : parameter.getAnnotationsByType(Input.class)) {
            if (inputs.put(each.path().strip(), each) != null) {
                throw place.error(
                        "two @Input annotations have the path " + DisplayText.quote(each.path()), "Make them one.");
            }
        }
        ValidationGroups named = parameter.getAnnotation(ValidationGroups.class);
        if (named == null && inputs.isEmpty()) {
            return parameter;
        }
        List<Class<?>> groups = named == null ? List.of() : List.of(named.value());
        for (Class<?> group : groups) {
            if (!group.isInterface()) {
                throw place.error(
                        "the validation group " + group.getSimpleName() + " is not an interface",
                        "Name the groups that the constraints have in their groups attribute.");
            }
        }
        GroupSelection selection = GroupSelection.of(groups);
        return new PartScope(parameter, selection, selection, inputs, "", null)
                .at("", parameter, type, selection, selection);
    }

    /** Whether it is one of the annotations that a scope is read from. */
    static boolean owns(Annotation annotation) {
        return annotation instanceof Input
                || annotation instanceof Input.List
                || annotation instanceof ValidationGroups;
    }

    /** The scope of a property of the object that stands here. */
    PartScope property(Class<?> objectType, String name, AnnotatedElement declared, Class<?> type) {
        GroupSelection passed = passedOn();
        return at(path.isEmpty() ? name : path + "." + name, declared, type, passed.redefinedBy(objectType), passed);
    }

    /** @param step {@code []}, {@code [key]}, or empty for an {@code Optional}'s value */
    PartScope content(String step, AnnotatedElement declared, Class<?> type) {
        return at(path + step, declared, type, checked, passedOn());
    }

    /** The same place without its own annotations, for the object or the subtype that stands there. */
    PartScope bare() {
        return new PartScope(Object.class, checked, passedOn(), inputs, path, null);
    }

    /** The scope of the constraints on the class of the object that stands here, or on one of its getters. */
    PartScope ofClassMember(Class<?> objectType, AnnotatedElement member) {
        GroupSelection passed = passedOn();
        return new PartScope(member, passed.redefinedBy(objectType), passed, Map.of(), path, null);
    }

    private PartScope at(
            String newPath, AnnotatedElement declared, Class<?> type, GroupSelection own, GroupSelection passed) {
        // An Optional and its value have one path, and it is the value that an @Input speaks of.
        Input declaring = type == Optional.class ? null : inputs.get(newPath);
        return new PartScope(of(declared).written, own, passed, inputs, newPath, declaring);
    }

    private GroupSelection passedOn() {
        return arriving.convertedBy(BeanValidation.annotationsOn(written));
    }

    /** Whether an {@link Input} names a part inside this one. */
    public boolean hasInputsBelow() {
        return inputs.keySet().stream()
                .anyMatch(other -> other.length() > path.length()
                        && (path.isEmpty() || other.startsWith(path + ".") || other.startsWith(path + "[")));
    }

    /** Refuses an {@link Input} whose path names none of an opened parameter's parts. */
    static void requireInputsNameParts(ValueSlot parameter) {
        Map<String, Input> inputs = of(parameter.element()).inputs;
        List<String> paths = inputs.isEmpty()
                ? List.of()
                : parameter
                        .deepTree()
                        .map(part -> of(part.element()).path)
                        .distinct()
                        .toList();
        for (String named : inputs.keySet()) {
            if (!paths.contains(named)) {
                throw parameter
                        .place()
                        .error(
                                "the path " + DisplayText.quote(named) + " of an @Input names no part of "
                                        + parameter.type().getSimpleName(),
                                remedyAmong(paths, named, inputs));
            }
        }
    }

    /** Lists first the parts beside the one that was meant, since a long list is cut short. */
    private static String remedyAmong(List<String> paths, String named, Map<String, Input> inputs) {
        String holder = paths.stream()
                .filter(named::startsWith)
                .reduce("", (first, second) -> second.length() > first.length() ? second : first);
        if (inputs.containsKey(holder)
                && paths.stream().noneMatch(each -> each.startsWith(holder) && !each.equals(holder))) {
            return "Another @Input gives whole values to " + DisplayText.quote(holder) + ". Keep one of the two.";
        }
        List<String> parts = Stream.concat(paths.stream().filter(each -> each.startsWith(holder)), paths.stream())
                .filter(each -> !each.isEmpty())
                .distinct()
                .toList();
        return parts.isEmpty()
                ? "It has no parts. Write path = \"\" for the parameter itself."
                : "Use one of: " + DisplayText.list(parts) + ".";
    }

    /** The annotation that would give this part values, for a remedy. */
    public String inputToAdd() {
        return "@Input(path = " + DisplayText.literal(path) + ", values = \"...\")";
    }

    @Override
    public <A extends Annotation> @Nullable A getAnnotation(Class<A> type) {
        return written.getAnnotation(type);
    }

    @Override
    public Annotation[] getAnnotations() {
        return written.getAnnotations();
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return written.getDeclaredAnnotations();
    }
}
