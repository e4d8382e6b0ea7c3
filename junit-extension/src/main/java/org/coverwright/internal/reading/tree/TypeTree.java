package org.coverwright.internal.reading.tree;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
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
import org.coverwright.internal.decision.Column;
import org.coverwright.internal.design.Assignment;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Dimension;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Interval;
import org.coverwright.internal.domain.Intervals;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.Ranged;
import org.coverwright.internal.domain.Rational;
import org.coverwright.internal.domain.ValueType;
import org.coverwright.internal.domain.ValueTypes;
import org.coverwright.internal.reading.Domains;
import org.coverwright.internal.reading.Records;
import org.coverwright.internal.reading.Refusal;
import org.coverwright.internal.reading.Slot;
import org.coverwright.internal.reading.TestMethod;
import org.coverwright.internal.tree.Constraints;
import org.coverwright.internal.tree.Inputs;
import org.coverwright.internal.tree.Node;
import org.coverwright.internal.tree.Selection;
import org.coverwright.internal.tree.Tree;
import org.jspecify.annotations.Nullable;

/** Builds a tree from a method's parameters: what can vary is a classification, and each of its variants a class. */
final class TypeTree implements Inputs {

    /** A place for a value, with the classifications that decide it. */
    private sealed interface Part {}

    private record Plain(Node classification, Parameter parameter, List<Member> members) implements Part {}

    private record Variants(Node classification, List<Class<?>> types, List<Part> subtypes) implements Part {}

    private record Composite(Class<?> type, List<Part> components) implements Part {}

    private final Tree tree;
    private final TestMethod method;
    private final Map<String, Part> parts = new LinkedHashMap<>();
    private final Set<Class<?>> around = new HashSet<>();

    /** By input and key, the selections from which values were put together. */
    private final Map<List<String>, Selection> origins = new ConcurrentHashMap<>();

    TypeTree(Tree tree, TestMethod method) {
        this.tree = tree;
        this.method = method;
        for (Slot slot : method.signature().inputs()) {
            if (slot.type().isSealed() || Domains.declared(slot, method).isPresent()) {
                parts.put(slot.name(), part(slot, null));
            }
        }
        if (parts.isEmpty()) {
            throw method.place()
                    .error(
                            "there is no tree, and no parameter has classes",
                            "Write the tree, or take a sealed type, an enum, a boolean or a parameter with @Values or @Range.");
        }
    }

    private Part part(Slot slot, @Nullable Node under) {
        // To other techniques, a sealed type has one sample of each subtype. Here it is opened.
        boolean opened = slot.type().isSealed() && !slot.type().isEnum() && !Domains.isDeclared(slot.element());
        Optional<Domain> declared = opened ? Optional.empty() : Domains.declared(slot, method);
        if (declared.isPresent()) {
            return plain(slot.name(), slot.with(declared.get()), under);
        }
        if (!slot.type().isSealed() && !Records.isRecord(slot.type())) {
            throw new Place(slot.owner().getSimpleName() + "." + slot.name())
                    .error("this component has no classes", "Put @Values, @ValuesFrom, @Range or @Length on it.");
        }
        return opened(slot, slot.name(), under);
    }

    private Part opened(Slot slot, String name, @Nullable Node under) {
        Class<?> type = slot.type();
        if (!around.add(type)) {
            throw new Place(type.getSimpleName())
                    .error(
                            "the type contains itself, so its tree has no end",
                            "Put @ValuesFrom on the component '" + name + "'.");
        }
        Part part;
        if (type.isEnum()) {
            ValueType constants = ValueTypes.of(type);
            part = plain(
                    name,
                    new Parameter(
                            name,
                            constants,
                            Domain.Listed.checked(
                                    Domain.of(constants).representatives(), new Place(type.getSimpleName()))),
                    under);
        } else if (Records.isRecord(type)) {
            ClassificationTreeReader.refuseOn(type, Constraint.class);
            ClassificationTreeReader.refuseOn(type, ValidWhen.class);
            part = new Composite(
                    type,
                    slot.recordComponents().stream()
                            .map(each -> part(each, under))
                            .toList());
        } else if (type.isSealed() && Modifier.isAbstract(type.getModifiers())) {
            part = variants(slot, tree.addClassification(name, under));
        } else {
            throw new Place(type.getSimpleName())
                    .error(
                            "the class is no record, enum or abstract sealed type, so it cannot be made",
                            "Supply the objects with @ValuesFrom.");
        }
        around.remove(type);
        return part;
    }

    /** By name, because the order of permitted subclasses is not specified. */
    private Part variants(Slot sealed, Node classification) {
        var subtypes = new ArrayList<Part>();
        List<Slot> narrowed = Stream.of(sealed.type().getPermittedSubclasses())
                .sorted(Comparator.comparing(Class::getName))
                .flatMap(subtype -> sealed.narrowedTo(subtype).stream())
                .toList();
        for (Slot subtype : narrowed) {
            subtypes.add(opened(subtype, "kind", tree.addClass(subtype.type().getSimpleName(), classification, true)));
        }
        return new Variants(
                classification, narrowed.stream().<Class<?>>map(Slot::type).toList(), subtypes);
    }

    /** A partition is a class. Without them, a listed value is, and so is each stretch of a range. */
    private Part plain(String name, Parameter parameter, @Nullable Node under) {
        Node classification = tree.addClassification(name, under);
        Column measure = Column.of(0, parameter);
        var members = new ArrayList<Member>();
        if (parameter.domain() instanceof Ranged ranged && ranged.partitions().isEmpty()) {
            for (Interval stretch : ranged.stretches()) {
                members.add(new Member(ranged.valueAt(ranged.nominalOf(stretch)), Intervals.of(stretch), measure));
                tree.addClass(end(ranged, stretch.lower()) + ".." + end(ranged, stretch.upper()), classification, true);
            }
        } else {
            for (Value value : parameter.domain().representatives()) {
                members.add(new Member(
                        value,
                        Member.partition(value.partition(), parameter)
                                .orElseGet(() ->
                                        parameter.type().only(parameter.type().datum(value.sample()))),
                        measure));
                tree.addClass(
                        Objects.requireNonNullElse(value.partition(), value.label()), classification, value.valid());
            }
        }
        return new Plain(classification, parameter, members);
    }

    private static String end(Ranged domain, @Nullable Rational position) {
        return position == null
                ? ""
                : domain.scale().dimension() == Dimension.SIZE
                        ? position.toString()
                        : domain.valueAt(position).label();
    }

    @Override
    public List<Assignment> of(Selection selection) {
        var assignments = new ArrayList<Assignment>();
        parts.forEach((input, part) -> {
            Value value = valueOf(part, selection);
            origins.putIfAbsent(List.of(input, value.key()), selection);
            assignments.add(new Assignment(input, value));
        });
        return assignments;
    }

    private static int chosen(Node classification, Selection selection) {
        return classification
                .children()
                .indexOf(selection.classOf(classification).orElseThrow());
    }

    private static Value valueOf(Part part, Selection selection) {
        if (part instanceof Plain plain) {
            return plain.members()
                    .get(chosen(plain.classification(), selection))
                    .value();
        }
        if (part instanceof Variants variants) {
            return valueOf(variants.subtypes().get(chosen(variants.classification(), selection)), selection);
        }
        var composite = (Composite) part;
        Class<?> type = composite.type();
        List<Value> components = composite.components().stream()
                .map(component -> valueOf(component, selection))
                .toList();
        String label = components.stream()
                .map(Value::label)
                .collect(Collectors.joining(", ", type.getSimpleName() + "[", "]"));
        var named = new ArrayList<Assignment>();
        Records.components(type).forEach(each -> named.add(new Assignment(each.name(), components.get(named.size()))));
        String key = type.getName() + ":" + Assignment.digest(named);
        return Value.made(key, label, null, () -> make(type, components))
                .withValidity(components.stream().allMatch(Value::valid));
    }

    /** The record, or a {@link Refusal} if its constructor or that of a record inside it throws. */
    private static Object make(Class<?> record, List<Value> components) {
        Object[] arguments =
                components.stream().map(value -> value.fresh().create()).toArray();
        Optional<Refusal> ofPart = Refusal.among(Arrays.asList(arguments));
        try {
            return ofPart.isPresent() ? ofPart.get() : Records.make(record, arguments);
        } catch (InvocationTargetException e) {
            return Refusal.of(record, e, !components.stream().allMatch(Value::valid));
        } catch (ReflectiveOperationException e) {
            throw new Place(record.getSimpleName())
                    .error("it cannot be made", "Supply the objects with @ValuesFrom.", e);
        }
    }

    @Override
    public Constraints constraints() {
        var classes = new LinkedHashMap<Parameter, Map<Node, Member>>();
        for (Part part : parts.values()) {
            if (part instanceof Plain plain) {
                var members = new LinkedHashMap<Node, Member>();
                plain.classification()
                        .children()
                        .forEach(node -> members.put(node, plain.members().get(members.size())));
                classes.put(plain.parameter(), members);
            }
        }
        return ClassValues.constraints(classes, method);
    }

    @Override
    public Selection classesOf(Case testCase) {
        Selection selection = Selection.empty(tree);
        for (Assignment input : testCase.inputs()) {
            Part part = parts.get(input.parameter());
            Selection origin =
                    origins.get(List.of(input.parameter(), input.value().key()));
            if (part instanceof Variants variants && origin != null) {
                selection = copied(variants.classification(), origin, selection);
            } else if (part != null) {
                selection = located(part, input.value(), selection);
            }
        }
        return selection;
    }

    /** For a value that was not put together here, and so must be taken apart. */
    private static Selection located(Part part, Value value, Selection into) {
        Selection selection = into;
        if (part instanceof Plain plain) {
            for (int i = 0; i < plain.members().size(); i++) {
                if (plain.members().get(i).holds(value)) {
                    return into.with(plain.classification().children().get(i));
                }
            }
        } else if (part instanceof Variants variants) {
            for (int i = 0; i < variants.types().size(); i++) {
                if (variants.types().get(i).isInstance(value.sample())) {
                    return located(
                            variants.subtypes().get(i),
                            value,
                            into.with(variants.classification().children().get(i)));
                }
            }
        } else if (part instanceof Composite composite && value.sample() != null) {
            List<Records.Component> components = Records.components(composite.type());
            for (int i = 0; i < components.size(); i++) {
                Object held = components.get(i).valueIn(value.sample());
                selection = located(composite.components().get(i), Value.constant("", "", held), selection);
            }
        }
        return selection;
    }

    private static Selection copied(Node classification, Selection origin, Selection into) {
        Node node = origin.classOf(classification).orElseThrow();
        Selection selection = into.with(node);
        for (Node inner : node.children()) {
            selection = copied(inner, origin, selection);
        }
        return selection;
    }
}
