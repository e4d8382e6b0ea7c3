package org.coverwright.internal.reading;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.coverwright.Output;
import org.coverwright.TestCase;
import org.coverwright.internal.design.Names;
import org.coverwright.internal.design.Place;

/** A method's parameters as slots, with records opened into their components. */
public final class Signature {
    private final Method method;
    private final List<Slot> parameters;
    private final List<Slot> leaves;
    private final List<Slot> inputs;
    private final Names<Slot> names;

    private Signature(Method method, List<Slot> parameters) {
        this.method = method;
        this.parameters = parameters;
        this.leaves = parameters.stream()
                .filter(slot -> slot.type() != TestCase.class
                        && slot.type() != Output.class
                        && !Domains.belongsToAnother(slot.element()))
                .flatMap(Slot::leaves)
                .toList();
        this.inputs = leaves.stream().filter(slot -> !slot.isExpected()).toList();
        this.names = new Names<>(leaves, Slot::name);
    }

    static Signature of(Class<?> testClass, Method method) {
        var arguments = new TypeArguments(testClass);
        Optional<List<String>> names = ParameterNames.of(method);
        java.lang.reflect.Parameter[] declared = method.getParameters();
        var slots = new ArrayList<Slot>();
        for (int i = 0; i < declared.length; i++) {
            String name = names.isPresent() ? names.get().get(i) : "arg" + i;
            Class<?> type = arguments.classOf(declared[i].getParameterizedType(), declared[i].getType());
            Type generic = arguments.resolve(declared[i].getParameterizedType());
            slots.add(new Slot(
                    name,
                    name,
                    names.isPresent(),
                    type,
                    generic,
                    declared[i],
                    method.getDeclaringClass(),
                    isOpened(declared[i]) ? Slots.components(type, generic, name, List.of()) : List.of()));
        }
        Map<String, Long> uses =
                slots.stream().flatMap(Slot::leaves).collect(Collectors.groupingBy(Slot::name, Collectors.counting()));
        UnaryOperator<Slot> unique = slot -> uses.getOrDefault(slot.name(), 0L) > 1 ? slot.namedByPath() : slot;
        return new Signature(
                method, slots.stream().map(slot -> slot.renamed(unique)).toList());
    }

    private static boolean isOpened(AnnotatedElement parameter) {
        return !Domains.takesWholeValues(parameter) && !Domains.belongsToAnother(parameter);
    }

    /** The parameters that are an {@link Output}. */
    List<Slot> outputs() {
        return parameters.stream().filter(slot -> slot.type() == Output.class).toList();
    }

    /** One slot for each of the method's parameters. */
    public List<Slot> parameters() {
        return parameters;
    }

    /** The slots that a model may fill, in order: all but {@code TestCase} and those that another extension owns. */
    public List<Slot> leaves() {
        return leaves;
    }

    public List<Slot> inputs() {
        return inputs;
    }

    /** The slots marked {@code @Expected}. */
    public List<Slot> outcomes() {
        return leaves.stream().filter(Slot::isExpected).toList();
    }

    /** The slot that a name in a model means. Names never bind by position, so it is an error if they are unknown. */
    public Optional<Slot> find(String name, Place place) {
        requireNames(place);
        return match(name, place)
                .or(() ->
                        leaves.stream().filter(slot -> slot.path().equals(name)).findFirst());
    }

    public Slot require(String name, Place place) {
        return find(name, place).orElseGet(() -> names.require(name, "parameter", place));
    }

    Optional<Slot> match(String name, Place place) {
        return names.find(name, place);
    }

    void requireNames(Place place) {
        if (!leaves.stream().allMatch(Slot::named)) {
            throw place.error(
                    "the model binds by name, and the class file of "
                            + method.getDeclaringClass().getSimpleName() + " keeps no parameter names",
                    "Compile the tests with debug information (-g) or with -parameters.");
        }
    }
}
