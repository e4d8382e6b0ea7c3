package org.coverwright.internal.technique.tree.reader;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.Constraint;
import org.coverwright.ValidWhen;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.RefusedValue;
import org.coverwright.internal.parameter.SlotParts;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.NamedInputs;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.parameter.source.DomainResolver;
import org.coverwright.internal.technique.decision.table.ConditionColumn;
import org.coverwright.internal.technique.tree.ClassSelection;
import org.coverwright.internal.technique.tree.TreeInputs;
import org.coverwright.internal.technique.tree.TreeModel;
import org.coverwright.internal.technique.tree.TreeNode;
import org.coverwright.internal.technique.tree.ValueConstraints;
import org.jspecify.annotations.Nullable;

/** Builds a tree from a method's parameters: what can vary is a classification, and each of its variants a class. */
final class TypeTreeBuilder implements TreeInputs {

    /** A parameter or a record component, with the classifications that decide its value. */
    private sealed interface TypePart {}

    private record PlainPart(TreeNode classification, ModelParameter parameter, List<ClassMembers> members)
            implements TypePart {}

    private record SealedPart(TreeNode classification, List<Class<?>> types, List<TypePart> subtypes)
            implements TypePart {}

    /** A component that has no classes, and so has one ordinary value. */
    private record OrdinaryPart(Value value) implements TypePart {}

    private record RecordPart(Class<?> type, List<TypePart> components) implements TypePart {}

    private final TreeModel tree;
    private final TestMethod method;
    private final Map<String, TypePart> parts = new LinkedHashMap<>();
    private final Set<Class<?>> openTypes = new HashSet<>();

    /** The selection from which each value was built, by the name of its input and the value's key. */
    private final Map<List<String>, ClassSelection> origins = new ConcurrentHashMap<>();

    TypeTreeBuilder(TreeModel tree, TestMethod method) {
        this.tree = tree;
        this.method = method;
        for (ValueSlot slot : method.signature().inputs()) {
            if (slot.type().isSealed() || DomainResolver.declared(slot, method).isPresent()) {
                parts.put(slot.name(), part(slot, slot.name(), null));
            }
        }
        if (parts.isEmpty()) {
            throw method.place()
                    .error(
                            "there is no tree, and no parameter has classes",
                            "Write the tree, or take a sealed type, an enum, a boolean or a parameter with @Values or @Range.");
        }
    }

    /** The parameters and components that the tree fills. */
    List<ModelParameter> filled() {
        var nameable = new NamedInputs(method);
        return method.signature().inputs().stream()
                .filter(slot -> parts.containsKey(slot.name()))
                .map(nameable::parameterOf)
                .toList();
    }

    private TypePart part(ValueSlot slot, String name, @Nullable TreeNode under) {
        // Other techniques take one sample of each subtype of a sealed type. A tree opens the subtypes instead.
        boolean opened =
                slot.type().isSealed() && !slot.type().isEnum() && !ValueDeclarations.isDeclared(slot.element());
        Optional<Domain> declared = opened ? Optional.empty() : DomainResolver.declared(slot, method);
        if (declared.isPresent()) {
            return plain(name, slot.with(declared.get()), under);
        }
        if (!slot.type().isSealed() && !RecordTypes.isRecord(slot.type())) {
            Object sample = method.ordinaryFor(slot);
            String label = ValueLabels.of(sample).orElseGet(() -> ValueLabels.typeOf(sample));
            return new OrdinaryPart(Value.made("ordinary", label, sample, () -> method.ordinaryFor(slot)));
        }
        return opened(slot, name, under);
    }

    private TypePart opened(ValueSlot slot, String name, @Nullable TreeNode under) {
        Class<?> type = slot.type();
        if (!openTypes.add(type)) {
            throw new ModelLocation(type.getSimpleName())
                    .error(
                            "the type contains itself, so its tree has no end",
                            "Put @ValuesFrom on the component '" + name + "'.");
        }
        TypePart part;
        if (type.isEnum()) {
            ValueType constants = ValueTypes.of(type);
            Domain all = Domain.Listed.checked(
                    Domain.of(constants).representatives(), new ModelLocation(type.getSimpleName()));
            part = plain(name, new ModelParameter(name, constants, all), under);
        } else if (RecordTypes.isRecord(type)) {
            ClassificationTreeReader.refuseOn(type, Constraint.class);
            ClassificationTreeReader.refuseOn(type, ValidWhen.class);
            part = new RecordPart(
                    type,
                    SlotParts.components(slot).stream()
                            .map(each -> part(each, each.propertyName(), under))
                            .toList());
        } else if (type.isSealed() && Modifier.isAbstract(type.getModifiers())) {
            part = variants(slot, tree.addClassification(name, under));
        } else {
            throw new ModelLocation(type.getSimpleName())
                    .error(
                            "the class is no record, enum or abstract sealed type, so it cannot be made",
                            "Supply the objects with @ValuesFrom.");
        }
        openTypes.remove(type);
        return part;
    }

    /** Adds a class for each subtype, sorted by name because Java does not specify the order of permitted subclasses. */
    private TypePart variants(ValueSlot sealed, TreeNode classification) {
        var subtypes = new ArrayList<TypePart>();
        List<ValueSlot> narrowed = Stream.of(sealed.type().getPermittedSubclasses())
                .sorted(Comparator.comparing(Class::getName))
                .flatMap(subtype -> sealed.narrowedTo(subtype).stream())
                .toList();
        for (ValueSlot subtype : narrowed) {
            subtypes.add(opened(subtype, "kind", tree.addClass(subtype.type().getSimpleName(), classification, true)));
        }
        return new SealedPart(
                classification, narrowed.stream().<Class<?>>map(ValueSlot::type).toList(), subtypes);
    }

    /** Adds a classification with a class for each partition, or else for each listed value or stretch of a range. */
    private TypePart plain(String name, ModelParameter parameter, @Nullable TreeNode under) {
        TreeNode classification = tree.addClassification(name, under);
        ConditionColumn measure = ConditionColumn.of(0, parameter);
        var members = new ArrayList<ClassMembers>();
        if (parameter.domain() instanceof RangedDomain ranged
                && ranged.partitions().isEmpty()) {
            for (Interval stretch : ranged.stretches()) {
                members.add(
                        new ClassMembers(ranged.valueAt(ranged.nominalOf(stretch)), IntervalSet.of(stretch), measure));
                tree.addClass(end(ranged, stretch.lower()) + ".." + end(ranged, stretch.upper()), classification, true);
            }
        } else {
            for (Value value : parameter.domain().representatives()) {
                ValueType type = parameter.type();
                ValueSet values = ClassMembers.partition(value.partition(), parameter)
                        .orElseGet(() -> type.only(type.datum(value.sample())));
                members.add(new ClassMembers(value, values, measure));
                tree.addClass(
                        Objects.requireNonNullElse(value.partition(), value.label()), classification, value.valid());
            }
        }
        return new PlainPart(classification, parameter, members);
    }

    private static String end(RangedDomain domain, @Nullable Rational position) {
        return position == null
                ? ""
                : domain.scale().dimension() == ScaleDimension.SIZE
                        ? position.toString()
                        : domain.valueAt(position).label();
    }

    @Override
    public List<ParameterValue> of(ClassSelection selection) {
        var assignments = new ArrayList<ParameterValue>();
        parts.forEach((input, part) -> {
            Value value = valueOf(part, selection);
            origins.putIfAbsent(List.of(input, value.key()), selection);
            assignments.add(new ParameterValue(input, value));
        });
        return assignments;
    }

    private static int chosen(TreeNode classification, ClassSelection selection) {
        return classification
                .children()
                .indexOf(selection.classOf(classification).orElseThrow());
    }

    private static Value valueOf(TypePart part, ClassSelection selection) {
        if (part instanceof OrdinaryPart ordinary) {
            return ordinary.value();
        }
        if (part instanceof PlainPart plain) {
            return plain.members()
                    .get(chosen(plain.classification(), selection))
                    .value();
        }
        if (part instanceof SealedPart variants) {
            return valueOf(variants.subtypes().get(chosen(variants.classification(), selection)), selection);
        }
        var composite = (RecordPart) part;
        Class<?> type = composite.type();
        List<Value> components = composite.components().stream()
                .map(component -> valueOf(component, selection))
                .toList();
        String label = components.stream()
                .map(Value::label)
                .collect(Collectors.joining(", ", type.getSimpleName() + "[", "]"));
        var named = new ArrayList<ParameterValue>();
        RecordTypes.components(type)
                .forEach(each -> named.add(new ParameterValue(each.name(), components.get(named.size()))));
        String key = type.getName() + ":" + ParameterValue.digest(named);
        return Value.made(key, label, null, () -> make(type, components))
                .withValidity(components.stream().allMatch(Value::valid));
    }

    /** The record, or a {@link RefusedValue} if its constructor or that of a record inside it throws. */
    private static Object make(Class<?> record, List<Value> components) {
        Object[] arguments =
                components.stream().map(value -> value.fresh().create()).toArray();
        var byName = new HashMap<String, @Nullable Object>();
        RecordTypes.components(record).forEach(component -> byName.put(component.name(), arguments[byName.size()]));
        Optional<RefusedValue> ofPart = RefusedValue.among(Arrays.asList(arguments));
        try {
            return ofPart.isPresent()
                    ? ofPart.get()
                    : ObjectRecipe.of(record).orElseThrow().make(byName, name -> null);
        } catch (InvocationTargetException e) {
            return RefusedValue.of(record, e, !components.stream().allMatch(Value::valid));
        } catch (ReflectiveOperationException e) {
            throw new ModelLocation(record.getSimpleName())
                    .error("it cannot be made", "Supply the objects with @ValuesFrom.", e);
        }
    }

    @Override
    public ValueConstraints constraints() {
        var classes = new LinkedHashMap<ModelParameter, Map<TreeNode, ClassMembers>>();
        for (TypePart part : parts.values()) {
            if (part instanceof PlainPart plain) {
                var members = new LinkedHashMap<TreeNode, ClassMembers>();
                plain.classification()
                        .children()
                        .forEach(node -> members.put(node, plain.members().get(members.size())));
                classes.put(plain.parameter(), members);
            }
        }
        return ClassValues.constraints(classes, method);
    }

    @Override
    public ClassSelection classesOf(Case testCase) {
        ClassSelection selection = ClassSelection.empty(tree);
        for (ParameterValue input : testCase.inputs()) {
            TypePart part = parts.get(input.parameter());
            ClassSelection origin =
                    origins.get(List.of(input.parameter(), input.value().key()));
            if (part instanceof SealedPart variants && origin != null) {
                selection = copied(variants.classification(), origin, selection);
            } else if (part != null) {
                selection = located(part, input.value(), selection);
            }
        }
        return selection;
    }

    /** Adds the classes of a value that this tree did not build, by taking the value apart. */
    private static ClassSelection located(TypePart part, Value value, ClassSelection into) {
        ClassSelection selection = into;
        if (part instanceof PlainPart plain) {
            for (int i = 0; i < plain.members().size(); i++) {
                if (plain.members().get(i).holds(value)) {
                    return into.with(plain.classification().children().get(i));
                }
            }
        } else if (part instanceof SealedPart variants) {
            for (int i = 0; i < variants.types().size(); i++) {
                if (variants.types().get(i).isInstance(value.sample())) {
                    return located(
                            variants.subtypes().get(i),
                            value,
                            into.with(variants.classification().children().get(i)));
                }
            }
        } else if (part instanceof RecordPart composite && value.sample() != null) {
            List<RecordTypes.Component> components = RecordTypes.components(composite.type());
            for (int i = 0; i < components.size(); i++) {
                Object held = components.get(i).valueIn(value.sample());
                selection = located(composite.components().get(i), Value.constant("", "", held), selection);
            }
        }
        return selection;
    }

    private static ClassSelection copied(TreeNode classification, ClassSelection origin, ClassSelection into) {
        TreeNode node = origin.classOf(classification).orElseThrow();
        ClassSelection selection = into.with(node);
        for (TreeNode inner : node.children()) {
            selection = copied(inner, origin, selection);
        }
        return selection;
    }
}
