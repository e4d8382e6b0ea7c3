package org.coverwright.internal.parameter;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.parameter.InstanceValidation.WholeConstraint;
import org.coverwright.internal.parameter.reflection.FieldReads;
import org.coverwright.internal.parameter.validation.ConstraintJudge;
import org.coverwright.internal.parameter.validation.PropertyPath;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * Turns the constraints that judge a value as a whole into rules of validity over its parts: those on a class, on a getter
 * such as {@code @AssertTrue boolean isOrdered()}, and custom ones on a container or an object.
 */
public final class ValidatorRules {
    private static final int MOST_ANSWERS = 20_000;
    private static final PropertyPath ANYWHERE = PropertyPath.ofParameter("");

    private final ValueSlot slot;
    private final WholeConstraint whole;
    private final TestDeclaration method;
    private final List<ValueSlot> read;
    private final Map<String, Integer> indexByPath = new HashMap<>();
    private final Map<List<@Nullable Object>, Boolean> answers = new ConcurrentHashMap<>();
    private final ConstraintJudge judge;
    private @Nullable Throwable failure;

    private ValidatorRules(
            ValueSlot slot, WholeConstraint whole, List<ModelParameter> parameters, TestDeclaration method) {
        this.slot = slot;
        this.whole = whole;
        this.method = method;
        Method getter = whole.getter();
        this.judge = new ConstraintJudge(
                List.of(whole.constraint()),
                getter == null ? slot.genericType() : getter.getGenericReturnType(),
                method.userCode()::requireCall);
        this.read = partsRead().toList();
        List<String> paths = read.stream().map(ValueSlot::path).toList();
        for (int index = 0; index < parameters.size(); index++) {
            if (paths.contains(parameters.get(index).path())) {
                indexByPath.put(parameters.get(index).path(), index);
            }
        }
    }

    /** Whether the opened slot has any such constraint. */
    public static boolean applyTo(ValueSlot slot) {
        return !InstanceValidation.wholeConstraintsOf(slot).isEmpty();
    }

    /** One rule for each such constraint of the slot, unless the model has none of the parts that it reads. */
    static List<ModelCondition> of(ValueSlot slot, List<ModelParameter> parameters, TestDeclaration method) {
        return InstanceValidation.wholeConstraintsOf(slot).stream()
                .map(whole -> new ValidatorRules(slot, whole, parameters, method))
                .filter(rule -> !rule.indexByPath.isEmpty())
                .map(rule -> rule.condition(parameters))
                .toList();
    }

    /** A rule over few parts is solved quickly. One whose bytecode does not show what it reads is over them all. */
    private Stream<ValueSlot> partsRead() {
        Method getter = whole.getter();
        Optional<Set<String>> fields = getter != null
                ? FieldReads.ofGetter(getter, slot.type())
                : whole.constraint().validatingMethod().flatMap(isValid -> FieldReads.ofArgument(isValid, slot.type()));
        List<ValueSlot> components = slot.components().stream()
                .filter(component -> fields.orElse(Set.of()).contains(component.propertyName()))
                .toList();
        if (components.isEmpty() || components.size() < fields.orElse(Set.of()).size()) {
            return slot.parts();
        }
        return Stream.concat(
                slot.parts().filter(part -> part.path().equals(slot.path())),
                components.stream().flatMap(ValueSlot::parts));
    }

    /**
     * Values for which the constraint's code throws break no rule. It is for the test to show that fault, and a constraint
     * often counts on others having turned such values away.
     */
    private ModelCondition condition(List<ModelParameter> parameters) {
        List<Integer> reads = indexByPath.values().stream().sorted().toList();
        var passes = new Term.Opaque(reads, this::passes);
        if (!passesAtNominal(parameters)
                && new DomainSolver(parameters)
                        .solve(passes, Map.of(), Map.of())
                        .solution()
                        .isEmpty()) {
            List<String> inputs = read.stream()
                    .filter(part ->
                            part.components().isEmpty() && part.contents().isEmpty())
                    .map(part -> PartScope.of(part.element()).inputToAdd())
                    .distinct()
                    .toList();
            throw nonePasses(slot, whole.text(), Optional.ofNullable(failure), inputs);
        }
        return new ModelCondition(whole.text(), slot.place(), new Term.Opaque(reads, values -> holds(reads, values)));
    }

    /** A search asks about the same values again and again, so the answers are kept. */
    private boolean holds(List<Integer> reads, ParameterValuation values) {
        var key = new ArrayList<@Nullable Object>();
        reads.forEach(index -> key.add(keyOf(values.get(index))));

        Boolean holds = answers.get(key);
        if (holds == null) {
            holds = validationOf(values)
                    .map(validation -> validation.breaches().isEmpty())
                    .orElse(true);
            if (answers.size() < MOST_ANSWERS) {
                answers.put(key, holds);
            }
        }
        return holds;
    }

    /** A user's object is told from others by its identity, since its own {@code equals} may be slow or missing. */
    private static @Nullable Object keyOf(@Nullable Object sample) {
        return ValueLabels.isPlain(sample) ? sample : new SameInstance(sample);
    }

    private record SameInstance(@Nullable Object sample) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof SameInstance that && that.sample == sample;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(sample);
        }
    }

    private boolean passesAtNominal(List<ModelParameter> parameters) {
        return indexByPath.values().stream()
                        .noneMatch(index -> parameters.get(index).domain() instanceof Domain.Unrestricted)
                && passes(index -> parameters.get(index).domain().nominalValue().sample());
    }

    private boolean passes(ParameterValuation values) {
        Integer own = indexByPath.get(slot.path());
        return (own == null || values.get(own) != null)
                && validationOf(values)
                        .filter(validation -> validation.suspects().findAny().isEmpty())
                        .isPresent();
    }

    /** Empty if the object's own code refuses the values. */
    private Optional<InstanceValidation> validationOf(ParameterValuation values) {
        Function<ValueSlot, @Nullable Object> valueOf = part -> {
            Integer index = indexByPath.get(part.path());
            Object value = index == null ? Value.ABSENT : values.get(index);
            return value == null && !part.holdsNull() ? Value.ABSENT : value;
        };
        try {
            Object instance = new ValueAssembler(valueOf, method::ordinaryFor).assemble(slot);
            var validation = new InstanceValidation(method.userCode(), (constraints, type) -> judge)
                    .checkWhole(slot, whole, instance, ANYWHERE);
            validation.failure().ifPresent(thrown -> failure = thrown);
            return Optional.of(validation);
        } catch (ValueAssembler.AssemblyRefused refused) {
            failure = refused.getCause();
            return Optional.empty();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make a " + slot.type().getName(), e);
        }
    }

    /**
     * The error for a part of which no value that we can derive is valid.
     *
     * @param failure what the validator threw, if it did
     * @param inputs the annotations that would give the part, or the parts of it, values
     */
    public static ModelException nonePasses(
            ValueSlot slot, String constraints, Optional<Throwable> failure, List<String> inputs) {
        String problem = "no value that can be derived passes " + constraints;
        String remedy = "Give values that do, on the test's parameter: " + DisplayText.list(inputs) + ".";
        if (failure.isEmpty()) {
            return slot.place().error(problem, remedy);
        }
        Throwable thrown = failure.get();
        return thrown.getClass().getSimpleName().equals("NoProviderFoundException")
                ? slot.place()
                        .error(
                                "only a validator can decide " + constraints + ", and there is none on the class path",
                                "Add one, such as Hibernate Validator. Or: " + remedy,
                                thrown)
                : slot.place().error(problem + ", whose code throws " + thrown, remedy, thrown);
    }
}
