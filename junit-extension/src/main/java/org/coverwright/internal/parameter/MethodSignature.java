package org.coverwright.internal.parameter;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.coverwright.Costly;
import org.coverwright.Output;
import org.coverwright.TestCase;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.parameter.reflection.ParameterNames;
import org.coverwright.internal.parameter.reflection.TypeArguments;

/**
 * The parameters of a method, or of a {@code @ParameterizedClass}, as {@link ValueSlot}s that are opened into their
 * parts.
 */
public final class MethodSignature {
    private final Class<?> declaringClass;
    private final List<ValueSlot> parameters;
    private final List<ValueSlot> fillable;
    private final List<ValueSlot> leaves;
    private final List<ValueSlot> parts;
    private final List<ValueSlot> inputs;
    private final NameMatcher<ValueSlot> names;
    private final NameMatcher<ValueSlot> lastNames;

    private MethodSignature(Class<?> declaringClass, List<ValueSlot> parameters) {
        this.declaringClass = declaringClass;
        this.parameters = parameters;
        this.fillable = parameters.stream()
                .filter(slot -> slot.type() != TestCase.class
                        && slot.type() != Output.class
                        && !belongsToAnother(slot.element()))
                .toList();
        this.leaves = fillable.stream().flatMap(ValueSlot::leaves).toList();
        this.parts = fillable.stream().flatMap(ValueSlot::parts).toList();
        this.inputs = leaves.stream().filter(slot -> !slot.isExpected()).toList();
        this.names = new NameMatcher<>(leaves, ValueSlot::name);
        this.lastNames = NameMatcher.byLastName(leaves, ValueSlot::name);
    }

    /**
     * A parameter or a field as its class declares it.
     *
     * @param name empty if the class file keeps none
     */
    record Declaration(
            Optional<String> name, Class<?> type, Type genericType, AnnotatedElement element, Class<?> owner) {}

    public static MethodSignature of(Class<?> testClass, Method method) {
        Optional<List<String>> names = ParameterNames.of(method);
        var declarations = new ArrayList<Declaration>();
        for (java.lang.reflect.Parameter parameter : method.getParameters()) {
            declarations.add(new Declaration(
                    names.map(all -> all.get(declarations.size())),
                    parameter.getType(),
                    parameter.getParameterizedType(),
                    parameter,
                    method.getDeclaringClass()));
        }
        return of(testClass, method.getDeclaringClass(), declarations);
    }

    /** The signature of a method in that class with one parameter, which has no annotations. */
    public static MethodSignature ofOne(Class<?> testClass, String name, Class<?> type) {
        return of(
                testClass, testClass, List.of(new Declaration(Optional.of(name), type, type, Object.class, testClass)));
    }

    public static MethodSignature ofClass(Class<?> testClass) {
        return of(testClass, testClass, ClassParameters.of(testClass));
    }

    private static MethodSignature of(Class<?> testClass, Class<?> declaringClass, List<Declaration> declarations) {
        var arguments = new TypeArguments(testClass);
        var slots = new ArrayList<ValueSlot>();
        for (Declaration declared : declarations) {
            String name = declared.name().orElse("arg" + slots.size());
            Class<?> type = arguments.classOf(declared.genericType(), declared.type());
            Type generic = arguments.resolve(declared.genericType());
            AnnotatedElement element = PartScope.ofParameter(declared.element(), type, ModelLocation.ofParameter(name));
            ValueSlot slot = ValueSlot.of(name, declared.name().isPresent(), type, generic, element, declared.owner());
            slots.add(belongsToAnother(declared.element()) ? slot : SlotOpener.deep(slot));
        }
        var shortNames = new IdentityHashMap<ValueSlot, String>();
        for (ValueSlot parameter : slots) {
            int prefix = parameter.components().isEmpty() ? 0 : parameter.path().length() + 1;
            parameter
                    .deepTree()
                    .forEach(slot -> shortNames.put(
                            slot, slot.path().substring(slot.path().length() > prefix ? prefix : 0)));
        }
        Map<String, Long> uses = slots.stream()
                .flatMap(ValueSlot::parts)
                .collect(Collectors.groupingBy(slot -> shortNames.getOrDefault(slot, ""), Collectors.counting()));
        Function<ValueSlot, String> unique = slot ->
                uses.getOrDefault(shortNames.get(slot), 0L) > 1 ? slot.path() : shortNames.getOrDefault(slot, "");
        return new MethodSignature(
                declaringClass, slots.stream().map(slot -> slot.renamed(unique)).toList());
    }

    private static boolean belongsToAnother(AnnotatedElement parameter) {
        return ValueDeclarations.belongsToAnother(parameter)
                && !ClassParameters.isParameterField(PartScope.of(parameter).written());
    }

    /** The parameters that are an {@link Output}. */
    public List<ValueSlot> outputs() {
        return parameters.stream().filter(slot -> slot.type() == Output.class).toList();
    }

    /** One slot for each of the method's parameters. */
    public List<ValueSlot> parameters() {
        return parameters;
    }

    /** The parameters that a model may fill: all but {@code TestCase} and those that another extension owns. */
    public List<ValueSlot> fillable() {
        return fillable;
    }

    /** The {@linkplain ValueSlot#parts parts} of the {@link #fillable} parameters, at any depth. */
    public List<ValueSlot> parts() {
        return parts;
    }

    /** The {@linkplain ValueSlot#leaves leaves} of the {@link #fillable} parameters, which a model's text can name. */
    public List<ValueSlot> leaves() {
        return leaves;
    }

    public List<ValueSlot> inputs() {
        return inputs;
    }

    /** The slots marked {@code @Expected}. */
    public List<ValueSlot> outcomes() {
        return leaves.stream().filter(ValueSlot::isExpected).toList();
    }

    /** The outermost slots that are marked {@code @Costly}, in order. */
    public List<ValueSlot> costly() {
        var costly = new ArrayList<ValueSlot>();
        addCostly(parameters, costly);
        return costly;
    }

    private static void addCostly(List<ValueSlot> slots, List<ValueSlot> costly) {
        for (ValueSlot slot : slots) {
            if (slot.find(Costly.class).isPresent()) {
                costly.add(slot);
            } else {
                addCostly(slot.components(), costly);
                for (SlotContent content : slot.contents()) {
                    addCostly(List.of(content.slot()), costly);
                }
            }
        }
    }

    /** The slot that a name in a model means. Names never bind by position, so it is an error if they are unknown. */
    public Optional<ValueSlot> find(String name, ModelLocation place) {
        requireNames(place);
        return match(name, place)
                .or(() ->
                        leaves.stream().filter(slot -> slot.path().equals(name)).findFirst());
    }

    public ValueSlot require(String name, ModelLocation place) {
        return find(name, place).orElseGet(() -> names.require(name, "parameter", place));
    }

    public Optional<ValueSlot> match(String name, ModelLocation place) {
        return names.find(name, place).or(() -> lastNames.find(name, place));
    }

    void requireNames(ModelLocation place) {
        if (!leaves.stream().allMatch(ValueSlot::named)) {
            throw place.error(
                    "the model binds by name, and the class file of " + declaringClass.getSimpleName()
                            + " keeps no parameter names",
                    "Compile the tests with debug information (-g) or with -parameters.");
        }
    }
}
