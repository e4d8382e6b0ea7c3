package org.coverwright.internal.parameter.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.Input;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.RangeExtras;
import org.coverwright.internal.model.domain.RangeParser;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValidityTest;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.BeanValidation;
import org.coverwright.internal.parameter.InstanceValidation;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.validation.ConstraintBreach;
import org.coverwright.internal.parameter.validation.ConstraintKind;
import org.coverwright.internal.parameter.validation.PropertyPath;
import org.coverwright.internal.util.DisplayText;

/** Reads the {@link Input} that names a part into that part's domain. */
record InputValues(Input input, ValueSlot slot, SampleValues samples) {

    Domain domain() {
        long sources = Stream.of(input.range(), input.length(), input.from())
                        .filter(text -> !text.isBlank())
                        .count()
                + Math.min(1, input.values().length);
        if (sources > 1 || (sources == 0 && input.invalid().length == 0)) {
            throw slot.place()
                    .error(
                            "its @Input " + (sources > 1 ? "says twice" : "does not say") + " what its values are",
                            "Give one of values, range, length and from.");
        }
        List<Value> invalid = Stream.of(input.invalid())
                .map(text -> literal(text).withValidity(false))
                .toList();
        if (input.values().length > 0) {
            return listed(Stream.of(input.values()).map(this::literal).toList(), invalid);
        } else if (!input.from().isBlank()) {
            return listed(ProvidedValues.ofInput(input.from(), slot, samples.method()), invalid);
        }
        return withInvalid(sources == 0 ? undeclared() : ranged(), invalid);
    }

    private Value literal(String text) {
        return ValuesReader.entry(text, ValueTypes.of(slot.type()), slot);
    }

    /** A value of which the constraints cannot tell, say for want of a validator, is valid as the user says. */
    private Domain listed(List<Value> given, List<Value> invalid) {
        var values = new ArrayList<Value>();
        var broken = new ArrayList<ConstraintBreach>();
        for (Value value : given) {
            List<ConstraintBreach> breaches = new InstanceValidation(
                            samples.method().userCode())
                    .checkAll(slot, value.sample(), PropertyPath.ofParameter(""))
                    .breaches();
            values.add(value.withValidity(breaches.isEmpty()));
            broken.addAll(breaches);
        }
        if (!broken.isEmpty() && values.stream().noneMatch(Value::valid)) {
            throw slot.place()
                    .error(
                            "no value of its @Input is valid: "
                                    + DisplayText.quote(values.get(0).label()) + " breaks @"
                                    + broken.get(0).constraint().name(),
                            "Give at least one value that keeps the constraints.");
        }
        values.addAll(invalid);
        return Domain.Listed.checked(values, slot.place()).standingFor(ValidityTest.UNTRIED);
    }

    /** A range declares what is valid, unless the part's constraints do: then it only narrows what is tried. */
    private Domain ranged() {
        RangedDomain range;
        if (input.length().isBlank()) {
            range = RangeParser.range(ValueTypes.of(slot.type()), input.range(), "", slot.place());
        } else if (SizedDomains.isSized(slot.type())) {
            range = samples.sized(slot, SizedDomains.parse(input.length(), slot.place()));
        } else {
            throw slot.place()
                    .error(
                            "its @Input gives a length, and a " + slot.type().getSimpleName() + " has none",
                            "Use range for numbers, dates and times.");
        }
        boolean judged = slot.validated()
                && BeanValidation.on(slot.element()).stream().anyMatch(each -> each.kind() != ConstraintKind.NOT_NULL);
        return judged ? ConstrainedValues.within(range, slot, samples) : DomainResolver.withNullJudged(range, slot);
    }

    /** The values that the part would have without its {@code @Input}. */
    private Domain undeclared() {
        return DomainResolver.annotated(slot, samples)
                .or(() -> Optional.of(Domain.of(ValueTypes.of(slot.type()))).filter(RangedDomain.class::isInstance))
                .orElseGet(() -> SizedDomains.isSized(slot.type())
                        ? samples.sized(slot, IntervalSet.of(Interval.ALL))
                        : new Domain.Listed(samples.few(slot, true)));
    }

    private Domain withInvalid(Domain domain, List<Value> invalid) {
        List<String> keys = invalid.stream().map(Value::key).toList();
        if (invalid.isEmpty()) {
            return domain;
        } else if (domain instanceof Domain.Listed listed) {
            return Domain.Listed.checked(replacing(listed.values(), keys, invalid), slot.place())
                    .standingFor(listed.others());
        }
        var range = (RangedDomain) domain;
        if (SizedDomains.isSized(slot.type())) {
            // A text has its length's place on the scale, and the other texts of that length stay valid.
            return range.withExtras(new RangeExtras(
                    replacing(range.extras().values(), keys, invalid),
                    range.extras().others()));
        }
        IntervalSet valid = range.valid();
        for (Value value : invalid) {
            valid = valid.intersect(ValueTypes.of(slot.type())
                    .only(ValueTypes.of(slot.type()).datum(value.sample()))
                    .complement());
        }
        var rest = new RangedDomain(range.scale(), valid);
        if (rest.stretches().isEmpty()) {
            throw slot.place().error("its @Input leaves no valid value", "Take one off its invalid values.");
        }
        List<String> landmarks = rest.representatives().stream().map(Value::key).toList();
        List<Value> further = invalid.stream()
                .filter(value -> !landmarks.contains(value.key()))
                .toList();
        return rest.withExtras(new RangeExtras(
                replacing(range.extras().values(), keys, further),
                range.extras().others()));
    }

    private static List<Value> replacing(List<Value> values, List<String> keys, List<Value> added) {
        return Stream.concat(values.stream().filter(value -> !keys.contains(value.key())), added.stream())
                .toList();
    }
}
