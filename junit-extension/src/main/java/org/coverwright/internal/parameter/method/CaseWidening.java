package org.coverwright.internal.parameter.method;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ForwardingCriterion;
import org.coverwright.internal.design.Oracle;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.TrackedArgument;
import org.coverwright.internal.design.TupleGrid;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.design.VariedInputs;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.parameter.ValueAssembler;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.jspecify.annotations.Nullable;

/**
 * Translates between a technique's own cases, which have only the inputs that it names, and wide ones, which have every part
 * of the whole model. A row has a value for each of that model's parameters, even for a part that its holder lacks.
 */
final class CaseWidening {
    private final TestMethod method;
    private final InputModel whole;
    private final PartDemands demands;
    private final Map<String, Integer> indexes = new HashMap<>();
    private final BitSet unnamed = new BitSet();

    /** The order in which the technique's criteria read its inputs. Empty if its cases differ in their inputs. */
    private final List<String> ownOrder;

    CaseWidening(TestMethod method, InputModel whole, Design own, PartDemands demands) {
        this.method = method;
        this.whole = whole;
        this.demands = demands;
        Set<List<String>> lists = own.inputNames();
        this.ownOrder = lists.size() == 1 ? lists.iterator().next() : List.of();
        Set<String> named = lists.stream().flatMap(List::stream).collect(Collectors.toSet());
        for (ModelParameter parameter : whole.parameters()) {
            unnamed.set(indexes.size(), !named.contains(parameter.name()));
            indexes.put(parameter.name(), indexes.size());
        }
    }

    /** The indexes of the whole model's parameters that the technique does not supply. */
    BitSet unnamed() {
        return unnamed;
    }

    /** Whether all of the technique's cases have the same inputs. */
    boolean hasFixedInputs() {
        return !ownOrder.isEmpty();
    }

    /** The indexes of those that one of its cases supplies. */
    IntStream suppliedBy(Case own) {
        return own.inputs().stream()
                .filter(input -> !input.value().isAbsent())
                .map(input -> indexes.get(input.parameter()))
                .filter(Objects::nonNull)
                .mapToInt(Integer::intValue);
    }

    /** A case's values. What it lacks is nominal, except that an input which the technique leaves out is null. */
    List<Value> rowOf(Case testCase) {
        var row = new ArrayList<>(Collections.nCopies(indexes.size(), ValueLabels.constant(null)));
        unnamed.stream().forEach(index -> row.set(index, Value.ABSENT));
        for (ParameterValue input : testCase.inputs()) {
            Optional.ofNullable(indexes.get(input.parameter())).ifPresent(index -> row.set(index, input.value()));
        }
        return whole.unmasked(row);
    }

    /**
     * The wide case of a row, with the outcome of the technique's own case.
     *
     * @param varied the index of the parameter that the case's name starts with, or -1
     */
    Case wide(Case own, List<Value> row, int varied) {
        List<Value> masked = whole.nesting().masked(row);
        List<String> names = own.names();
        var inputs = new ArrayList<ParameterValue>();
        var places = new HashMap<String, Integer>();
        for (int i = 0; i < masked.size(); i++) {
            String name = whole.parameters().get(i).name();
            if (unnamed.get(i) || names.contains(name)) {
                places.put(name, inputs.size());
                inputs.add(new ParameterValue(name, masked.get(i)));
            }
        }
        for (ParameterValue input : own.inputs()) {
            if (places.putIfAbsent(input.parameter(), inputs.size()) == null) {
                inputs.add(input);
            }
        }
        var first = new LinkedHashMap<Integer, ParameterValue>();
        Stream.concat(
                        varied < 0
                                ? Stream.empty()
                                : Stream.of(whole.parameters().get(varied).name()),
                        names.stream())
                .map(name -> places.getOrDefault(name, 0))
                .forEach(place -> first.put(place, inputs.get(place)));
        var named = new VariedInputs(new VariedInputs.BaseInputs(inputs, true), first);
        return new Case(named, own.valid(), own.expected(), own.thrown(), own.title());
    }

    /**
     * The case as the technique sees it. Empty if an unnamed part is invalid, which masks the rest, or if an unnamed holder
     * lacks a named part.
     */
    Optional<Case> narrow(Case wide) {
        var own = new LinkedHashMap<String, ParameterValue>();
        List<Value> row = null;
        for (ParameterValue input : wide.inputs()) {
            Integer index = indexes.get(input.parameter());
            if (index != null && unnamed.get(index)) {
                if (!input.value().valid()) {
                    return Optional.empty();
                }
                continue;
            }
            if (index != null && input.value().isAbsent()) {
                row = row == null ? rowOf(wide) : row;
                if (!neededHolders(IntStream.of(index)).holds(ParameterValuation.of(row))) {
                    return Optional.empty();
                }
            }
            own.put(input.parameter(), index != null && demands.opensSubtypes() ? assembled(input, wide) : input);
        }
        List<ParameterValue> inputs = ownOrder.isEmpty()
                ? List.copyOf(own.values())
                : ownOrder.stream()
                        .map(name -> Objects.requireNonNull(own.get(name)))
                        .toList();
        return Optional.of(new Case(inputs, wide.valid(), wide.expected(), wide.thrown(), wide.title()));
    }

    /** The condition that the unnamed holders of these parts have them. */
    Term neededHolders(IntStream parts) {
        PartNesting nesting = whole.nesting();
        var conditions = new ArrayList<Term>();
        parts.forEach(innermost -> {
            for (int part = innermost; nesting.holderOf(part) != PartNesting.NONE; part = nesting.holderOf(part)) {
                if (unnamed.get(nesting.holderOf(part))) {
                    conditions.add(nesting.conditionOf(part));
                }
            }
        });
        return new Term.And(conditions);
    }

    /** A sealed type's value with the case's components in it, where its own sample only stands for the subtype. */
    private ParameterValue assembled(ParameterValue input, Case wide) {
        Optional<ValueSlot> slot = method.signature()
                .match(input.parameter(), method.place())
                .filter(each -> ValueDeclarations.isSealed(each.type())
                        && !each.contents().isEmpty());
        if (slot.isEmpty() || input.value().sample() == null) {
            return input;
        }
        var samples = new HashMap<String, @Nullable Object>();
        wide.inputs().stream()
                .filter(each -> !each.value().isAbsent())
                .forEach(each -> samples.put(each.parameter(), each.value().sample()));
        Object sample;
        try {
            sample = new ValueAssembler(part -> samples.getOrDefault(part.name(), Value.ABSENT), method::ordinaryFor)
                    .assemble(slot.get());
        } catch (ReflectiveOperationException refused) {
            sample = null; // An object that its own constructor refuses is in no class.
        }
        return new ParameterValue(
                input.parameter(), Value.constant(wide.id(), input.value().label(), sample));
    }

    /** The technique's oracle, for wide cases. */
    Oracle widened(Oracle own) {
        if (own.equals(Oracle.NONE)) {
            return own;
        }
        return wide -> {
            Optional<Case> seen = narrow(wide);
            if (seen.isEmpty()) {
                return demands.predicts() && wide.valid() ? Optional.empty() : Optional.of(wide);
            }
            return own.complete(seen.get())
                    .map(made -> new Case(wide.inputs(), made.valid(), made.expected(), made.thrown(), made.title()));
        };
    }

    /** One of the technique's criteria, for wide cases. */
    Criterion widened(Criterion own, Case example) {
        return new WidenedCriterion(own, this, example.invalid());
    }

    /** @param inNoTuple what a grid is shown in place of a case that the technique cannot see */
    private record WidenedCriterion(Criterion criterion, CaseWidening widening, Case inNoTuple)
            implements ForwardingCriterion {
        @Override
        public void planned(Case testCase, IntConsumer items) {
            widening.narrow(testCase).ifPresent(own -> criterion.planned(own, items));
        }

        @Override
        public void exercised(Case testCase, List<TrackedArgument> probes, IntConsumer items) {
            widening.narrow(testCase).ifPresent(own -> criterion.exercised(own, probes, items));
        }

        @Override
        public Optional<TupleGrid> grid() {
            return criterion
                    .grid()
                    .map(grid -> grid.through(each -> widening.narrow(each).orElse(inNoTuple)));
        }

        @Override
        public boolean needs(Case testCase, List<Case> others) {
            return widening.narrow(testCase)
                    .filter(own -> criterion.needs(own, List.of()))
                    .filter(own -> criterion.needs(
                            own,
                            others.stream()
                                    .flatMap(other -> widening.narrow(other).stream())
                                    .toList()))
                    .isPresent();
        }

        @Override
        public boolean judges(Case testCase) {
            return widening.narrow(testCase).map(criterion::judges).orElse(true);
        }
    }
}
