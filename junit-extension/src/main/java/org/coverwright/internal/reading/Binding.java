package org.coverwright.internal.reading;

import java.lang.reflect.Array;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.Design;
import org.jspecify.annotations.Nullable;

/** How a design's assignments reach a method's parameters. A case may lack an input that others have. */
public final class Binding {
    private final List<Slot> parameters;
    private final Map<String, String> sourceBySlot = new HashMap<>();
    private final BitSet supplied = new BitSet();

    public Binding(TestMethod method, Design design) {
        Signature signature = method.signature();
        this.parameters = signature.parameters();
        var names = new LinkedHashSet<String>();
        design.cases().forEach(each -> each.inputs().forEach(input -> names.add(input.parameter())));
        design.cases().forEach(each -> each.expected().forEach(outcome -> names.add(outcome.parameter())));
        // Exact names last, so that they win over loose ones.
        for (String name : names) {
            signature.match(name, method.place()).ifPresent(slot -> sourceBySlot.putIfAbsent(slot.name(), name));
        }
        signature.leaves().stream()
                .map(Slot::name)
                .filter(names::contains)
                .forEach(name -> sourceBySlot.put(name, name));
        signature.outputs().forEach(output -> sourceBySlot.put(output.name(), output.name()));
        for (int i = 0; i < parameters.size(); i++) {
            Slot parameter = parameters.get(i);
            boolean bound = parameter.leaves().anyMatch(this::isBound);
            parameter.leaves().filter(leaf -> !isBound(leaf)).forEach(leaf -> requireOptional(leaf, bound));
            supplied.set(i, bound);
        }
    }

    private boolean isBound(Slot leaf) {
        return sourceBySlot.containsKey(leaf.name());
    }

    private static void requireOptional(Slot unbound, boolean inSuppliedRecord) {
        if (unbound.isExpected()) {
            throw unbound.place()
                    .error(
                            "it is @Expected, and the model predicts no value for it",
                            "Give it a column in a @DecisionTable, name a reference method in @Boundaries or @RandomCases, or remove it.");
        }
        if (Domains.isDeclared(unbound.element())) {
            throw unbound.place()
                    .error("it declares values, and the model never uses them", "Name it in the model, or remove it.");
        }
        if (inSuppliedRecord) {
            throw unbound.place()
                    .error(
                            "this component of " + unbound.owner().getSimpleName() + " has no values",
                            "Put @Values, @ValuesFrom, @Range or @Length on it.");
        }
    }

    /** Whether the model fills the method's parameter at this position. */
    public boolean supplies(int position) {
        return supplied.get(position);
    }

    /**
     * The argument at a position that the model {@linkplain #supplies supplies}. An input that a case lacks, or an
     * outcome that it does not predict because it throws, is null or zero.
     *
     * @param instances one case's values by the model's names
     * @throws InvocationTargetException if a record's constructor refuses its components
     */
    public @Nullable Object argument(int position, Map<String, @Nullable Object> instances)
            throws ReflectiveOperationException {
        for (Slot leaf : parameters.get(position).leaves().toList()) {
            if (instances.get(sourceBySlot.get(leaf.name())) instanceof Refusal refusal) {
                throw refusal.failure();
            }
        }
        return parameters.get(position).fill(leaf -> {
            String source = sourceBySlot.get(leaf.name());
            return instances.containsKey(source)
                    ? instances.get(source)
                    : Array.get(Array.newInstance(leaf.type(), 1), 0);
        });
    }
}
