package org.coverwright.internal.technique.state.event;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.text.ListSplitter;
import org.coverwright.internal.technique.random.IncludedCaseReader;
import org.coverwright.internal.technique.random.NestedModel;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** One kind of event with the data that it carries, such as {@code Pay(amount)}. Its components are a flat input model. */
public final class EventType {

    private final String name;
    private final NestedModel nested;
    private final BitSet declared;
    private final Function<List<@Nullable Object>, Object> assembler;
    private final boolean independent;
    private final EventData ordinary;

    /**
     * @param name as the state model spells it
     * @param declared the components that declare their values; the others take any value of their type
     * @param assembler makes the event from an instance for each component, and throws what its constructor throws
     */
    public EventType(
            String name, NestedModel nested, BitSet declared, Function<List<@Nullable Object>, Object> assembler) {
        this.name = name;
        this.nested = nested;
        this.declared = declared;
        this.assembler = assembler;
        this.independent = model().constraints().isEmpty()
                && model().validWhen().isEmpty()
                && model().nesting().isFlat();
        this.ordinary = findOrdinary();
    }

    /** The type of an event that has no components to choose, and that the supplier makes. */
    public static EventType withoutComponents(String name, Supplier<Object> event) {
        var nothing = new InputModel(new ModelLocation(name), List.of(), List.of(), List.of());
        return new EventType(name, new NestedModel(nothing, List.of()), new BitSet(), instances -> event.get());
    }

    private EventData findOrdinary() {
        if (components().isEmpty()) {
            return new EventData(this, List.of(), true);
        }
        List<Value> nominal =
                components().stream().map(each -> each.domain().nominalValue()).toList();
        return dataOf(nominal)
                .filter(EventData::valid)
                .or(() -> solve(model().valid(), Map.of()).flatMap(this::dataOf))
                .orElseThrow(() -> model().place()
                        .error(
                                "no data was found for " + DisplayText.quote(name) + " that keeps "
                                        + ModelCondition.texts(model().rules()),
                                "Loosen the record's rules."));
    }

    /** @param fixed by component, the values that the solution must have, valid or not */
    Optional<List<Value>> solve(Term condition, Map<Integer, Value> fixed) {
        var narrowed = new HashMap<Integer, Domain>();
        fixed.forEach((component, value) -> narrowed.put(component, DomainSolver.among(List.of(value))));
        return new DomainSolver(components())
                .solve(model().nesting().withPresent(fixed.keySet(), condition), narrowed, Map.of())
                .solution()
                .map(found -> {
                    var values = new ArrayList<>(found);
                    fixed.forEach(values::set);
                    return values;
                });
    }

    public String name() {
        return name;
    }

    public NestedModel nested() {
        return nested;
    }

    public InputModel model() {
        return nested.model();
    }

    public List<ModelParameter> components() {
        return model().parameters();
    }

    boolean isDeclared(int component) {
        return declared.get(component);
    }

    /** The valid data that a step has where nothing asks for other data. */
    public EventData ordinary() {
        return ordinary;
    }

    /** The data with one value for each component, or empty if a constraint forbids them. */
    public Optional<EventData> dataOf(List<Value> values) {
        InputModel model = model();
        if (independent) {
            boolean valid = true;
            for (Value value : values) {
                valid &= value.valid();
            }
            return Optional.of(new EventData(this, List.copyOf(values), valid));
        }
        Case row = model.caseOf(values);
        return model.allows(row.values())
                ? Optional.of(new EventData(this, row.values(), row.valid()))
                : Optional.empty();
    }

    /** Reads {@code qty=3, note="x"}. The value of an only component needs no name. */
    public EventData read(String text, ModelLocation place) {
        boolean unnamed = components().size() == 1
                && ListSplitter.split(text, "=").size() == 1
                && !text.strip().endsWith("=");
        String named = unnamed ? components().get(0).name() + "=" + text : text;
        Case row = IncludedCaseReader.read(nested, named, place);
        return new EventData(this, row.values(), row.valid());
    }

    /** Whether each component may have any of its values, whatever the others have. */
    boolean hasIndependentComponents() {
        return independent;
    }

    Object assemble(List<Value> values) {
        return assembler.apply(instancesOf(values));
    }

    Object assemble(List<Value> values, int component, Object instance) {
        List<@Nullable Object> instances = instancesOf(values);
        instances.set(component, instance);
        return assembler.apply(instances);
    }

    private static List<@Nullable Object> instancesOf(List<Value> values) {
        var instances = new ArrayList<@Nullable Object>(values.size());
        for (Value value : values) {
            instances.add(value.fresh().create());
        }
        return instances;
    }
}
