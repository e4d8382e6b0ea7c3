package org.coverwright.internal.parameter.method;

import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.coverwright.RandomCases;
import org.coverwright.Syntax;
import org.coverwright.ValuesFrom;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ForwardingCriterion;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.TrackedArgument;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.parameter.BeanValidation;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.source.DomainResolver;
import org.coverwright.internal.parameter.source.ElementVariants;
import org.coverwright.internal.parameter.source.SampleValues;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Accounts for what is declared inside a method's inputs, where no technique looks: the values of elements, and null in
 * place of an object that is put together from its components. Each is a case, an infeasible item or a missing one.
 */
public final class NestedValues extends ListedCriterion<NestedValues.NestedItem> {
    private static final String ABSENT = "absent:";

    /** One nested value, and the cases that have it. */
    record NestedItem(String words, Predicate<Case> isIn) {}

    private final List<NestedItem> all = new ArrayList<>();

    private NestedValues() {
        super("nested values");
    }

    private void add(NestedItem item) {
        all.add(item);
        enter(item);
    }

    /** The design with a case for each object that may be null or must not be, and with the criterion if it has items. */
    public static Design addedTo(Design design, TestMethod method, Annotation technique) {
        var criterion = new NestedValues();
        criterion.enterElements(design, method);
        List<Boolean> invalidOptions = invalidOption(technique).toList();
        // Only a case that is no more than its values can be copied: no model says what another would expect of null.
        boolean copyable = method.signature().outcomes().isEmpty()
                && (technique instanceof RandomCases || (!(technique instanceof Syntax) && !invalidOptions.isEmpty()));
        var cases = new ArrayList<>(design.cases());
        for (ValueSlot object : objects(method).toList()) {
            Optional<Boolean> valid = validityOfNull(object);
            if (valid.isPresent() && (valid.get() || invalidOptions.contains(true) || !copyable)) {
                criterion.add(new NestedItem(object.path() + "=null", each -> lacks(each, object)));
                design.cases().stream()
                        .filter(each -> copyable && each.valid() && each.thrown() == null)
                        .findFirst()
                        .ifPresent(base -> cases.add(without(object, base, valid.get())));
            }
        }
        Design extended = cases.size() == design.cases().size()
                ? design
                : design.withCases(cases)
                        .withMinimal(false)
                        .withCriteria(design.criteria().stream()
                                .<Criterion>map(OfWholeCases::new)
                                .toList());
        return criterion.joining(extended);
    }

    /** For hand-written rows, in which an object that is null has only null inside it. */
    public static Design measuredIn(Design rows, TestMethod method, boolean invalid) {
        var criterion = new NestedValues();
        objects(method)
                .filter(object ->
                        validityOfNull(object).filter(valid -> valid || invalid).isPresent())
                .forEach(object -> criterion.add(new NestedItem(
                        object.path() + "=null",
                        row -> row.inputs().stream()
                                .filter(input -> isIn(object, input))
                                .allMatch(input -> input.value().sample() == null))));
        return criterion.joining(rows);
    }

    private Design joining(Design design) {
        return size() + infeasible().size() == 0
                ? design
                : design.withCriteria(Stream.concat(design.criteria().stream(), Stream.of(this))
                        .toList());
    }

    private static Stream<ValueSlot> objects(TestMethod method) {
        return method.signature().parameters().stream()
                .flatMap(ValueSlot::tree)
                .filter(slot -> !slot.components().isEmpty() && slot.leaves().noneMatch(ValueSlot::isExpected));
    }

    private static Stream<Boolean> invalidOption(Annotation technique) {
        return ReflectionSupport.findMethod(technique.annotationType(), "invalid").stream()
                .map(option -> Boolean.TRUE.equals(ReflectionSupport.invokeMethod(option, technique)));
    }

    /** Empty unless Bean Validation speaks of null there: by {@code @NotNull}, or by {@code @Valid} alone on a component. */
    public static Optional<Boolean> validityOfNull(ValueSlot object) {
        if (!object.holdsNull() || !object.validated()) {
            return Optional.empty();
        }
        if (BeanValidation.on(object.element()).stream().anyMatch(BeanValidation::isNotNull)) {
            return Optional.of(false);
        }
        return Optional.of(true)
                .filter(valid -> object.path().contains(".") && BeanValidation.cascades(object.element()));
    }

    private void enterElements(Design design, TestMethod method) {
        var tried = new LinkedHashMap<List<String>, ParameterValue>();
        for (Case each : design.cases()) {
            for (ParameterValue input : each.inputs()) {
                if (input.value().key().startsWith(ElementVariants.KEY)) {
                    tried.putIfAbsent(List.of(input.parameter(), input.value().key()), input);
                }
            }
        }
        tried.forEach((key, value) -> add(new NestedItem(
                value.toString(),
                each -> each.inputs().stream()
                        .anyMatch(input -> input.parameter().equals(key.get(0))
                                && input.value().key().equals(key.get(1))))));

        // Reading the containers' domains again shows which of their elements' values could not be made.
        var samples = new SampleValues(method, List.of());
        for (ValueSlot slot : method.signature().inputs()) {
            boolean container = slot.type() == Optional.class
                    || (SizedDomains.isSized(slot.type()) && !SizedDomains.isText(slot.type()));
            if (container
                    && slot.find(ValuesFrom.class).isEmpty()
                    && design.inputNames().stream().anyMatch(names -> names.contains(slot.name()))) {
                DomainResolver.unconstrained(slot, samples)
                        .or(() -> DomainResolver.declared(slot, samples))
                        .ifPresent(domain -> {});
            }
        }
        samples.gaps().infeasible().forEach(this::ruleOut);
        samples.gaps().undecided().forEach(item -> add(new NestedItem(item, each -> false)));
        leaveUndecided(samples.gaps().undecided().size());
    }

    /** The object's inputs keep their samples, so that rules can still read them, but the test is given none of them. */
    private static Case without(ValueSlot object, Case base, boolean valid) {
        List<ParameterValue> inputs = base.inputs().stream()
                .map(input -> isIn(object, input)
                        ? new ParameterValue(
                                input.parameter(),
                                new Value(
                                        ABSENT + object.path(),
                                        "-",
                                        true,
                                        input.value().sample(),
                                        () -> null,
                                        false,
                                        null))
                        : input)
                .toList();
        Case absent = Case.of(inputs).titled(object.path() + " is null");
        return valid ? absent : absent.invalid();
    }

    private static boolean isIn(ValueSlot object, ParameterValue input) {
        return object.leaves().anyMatch(leaf -> leaf.name().equals(input.parameter()));
    }

    /** Whether the case has null in place of the object. */
    static boolean lacks(Case testCase, ValueSlot object) {
        return testCase.inputs().stream().anyMatch(input -> input.value().key().equals(ABSENT + object.path()));
    }

    @Override
    protected String words(NestedItem item) {
        return item.words();
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        for (int i = 0; i < size(); i++) {
            if (all.get(i).isIn().test(testCase)) {
                items.accept(i);
            }
        }
    }

    /** A technique's criterion, to which a case that lacks an object shows nothing. */
    private record OfWholeCases(Criterion criterion) implements ForwardingCriterion {
        private static boolean isWhole(Case testCase) {
            return testCase.inputs().stream()
                    .noneMatch(input -> input.value().key().startsWith(ABSENT));
        }

        @Override
        public void planned(Case testCase, IntConsumer items) {
            if (isWhole(testCase)) {
                criterion.planned(testCase, items);
            }
        }

        @Override
        public void exercised(Case testCase, List<TrackedArgument> probes, IntConsumer items) {
            if (isWhole(testCase)) {
                criterion.exercised(testCase, probes, items);
            }
        }
    }
}
