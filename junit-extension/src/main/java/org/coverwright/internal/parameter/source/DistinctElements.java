package org.coverwright.internal.parameter.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.LongStream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ElementFiller;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValidityTest;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.BeanValidation;
import org.coverwright.internal.parameter.SlotParts;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.validation.ClockValues;
import org.coverwright.internal.parameter.validation.ConstraintJudge;
import org.coverwright.internal.parameter.validation.ConstraintKind;
import org.coverwright.internal.parameter.validation.ValueConstraint;

/**
 * Makes valid values that all differ, to fill a set or a map's keys.
 *
 * @param needed how many are wanted at least. Where each must be searched for, few more than that are.
 */
record DistinctElements(SampleValues samples, int needed) {
    private static final int FEWEST_SOUGHT = 12;
    private static final int TRIES_FOR_EACH = 100;

    // Enough for a set with no declared upper size, and for the invalid one past twice that.
    private static final int MOST_TEXTS = 2 * SizedDomains.UNBOUNDED + 1;
    private static final List<String> ALPHABETS =
            List.of("abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789");

    Optional<ElementFiller> of(ValueSlot given) {
        ValueSlot element = given.withValidated(true);
        if (ValueDeclarations.isDeclared(element.element()) || ValueDeclarations.isSealed(element.type())) {
            Optional<ElementFiller> declared =
                    DomainResolver.declared(element, samples).flatMap(domain -> within(domain, element));
            if (ValueDeclarations.takesWholeValues(element.element())) {
                return declared;
            }
            int listed = declared.map(ElementFiller::distinct).orElse(0);
            Optional<ElementFiller> most = ofSubtypes(element)
                    .filter(each -> each.distinct() >= listed)
                    .or(() -> declared)
                    .filter(each -> each.distinct() > 1);
            if (most.isPresent()) {
                return most;
            }
        }
        if (element.type() == UUID.class) {
            return Optional.of(new ElementFiller(
                    null, i -> new UUID(0x123e4567e89b42d3L, 0xa456426614174000L + i), Integer.MAX_VALUE));
        }
        return ElementFiller.of(ValueTypes.of(element.type()))
                .filter(counting -> !ValueDeclarations.isDeclared(element.element()))
                .or(() -> new DistinctObjects(this).of(element))
                .or(() -> DomainResolver.declared(element, samples).flatMap(domain -> within(domain, element)));
    }

    /** A sealed type lists one value of each subtype, but a set can hold many values of each. */
    private Optional<ElementFiller> ofSubtypes(ValueSlot element) {
        // Inside an ordinary value, a recursive type would be searched through every order of its subtypes.
        if (!ValueDeclarations.isSealed(element.type())
                || !samples.around().isEmpty()
                || BeanValidation.on(element.element()).stream()
                        .anyMatch(each -> each.kind() != ConstraintKind.NOT_NULL)) {
            return Optional.empty();
        }
        return SlotParts.subtypes(element).stream()
                .map(subtype -> (subtype.type().isEnum()
                                ? ElementFiller.of(ValueTypes.of(subtype.type()))
                                : new DistinctObjects(this).of(subtype.withValidated(true)))
                        .orElseGet(() -> new ElementFiller(null, i -> i, 0)))
                .reduce(ElementFiller::followedBy);
    }

    int sought() {
        return Math.max(needed, FEWEST_SOUGHT);
    }

    private Optional<ElementFiller> within(Domain domain, ValueSlot element) {
        // A range of lengths is filled with words, which a container is not: it takes one value of each listed size.
        if (domain instanceof RangedDomain ranged && !SizedDomains.isContainer(element.type())) {
            return Optional.of(ElementFiller.within(ranged));
        }
        var values = new ArrayList<>(domain.representatives().stream()
                .filter(value -> value.valid() && value.sample() != null)
                .toList());
        if (domain instanceof Domain.Listed listed) {
            var texts = new LinkedHashSet<String>();
            values.stream()
                    .map(Value::sample)
                    .filter(String.class::isInstance)
                    .forEach(text -> texts.add((String) text));
            variations(texts, listed.others()).forEach(text -> values.add(ValueLabels.constant(text)));
            if (values.stream().anyMatch(ClockValues::isRelative)) {
                addMoments(values, element);
            } else if (listed.others().equals(ValidityTest.PARTIAL) && !values.isEmpty()) {
                addNeighbours(values, element);
            }
        }
        boolean exhaustive = domain instanceof Domain.Listed listed
                && listed.partitions().isEmpty()
                && (ValueDeclarations.takesWholeValues(element.element())
                        ? listed.others().equals(ValidityTest.NONE)
                                || listed.others().equals(ValidityTest.UNTRIED)
                        : listed.others().equals(ValidityTest.NONE) && !ValueDeclarations.isSealed(element.type()));
        return values.isEmpty()
                ? Optional.empty()
                : Optional.of(new ElementFiller(
                        null,
                        i -> requireNonNull(
                                values.get(i % values.size()).fresh().create()),
                        values.size(),
                        exhaustive));
    }

    private ConstraintJudge judgeOf(ValueSlot element) {
        return new ConstraintJudge(
                BeanValidation.on(element.element()),
                element.genericType(),
                samples.method().userCode()::requireCall);
    }

    private void addMoments(List<Value> values, ValueSlot element) {
        ConstraintJudge judge = judgeOf(element);
        judge.known().stream()
                .map(ValueConstraint::kind)
                .filter(ConstraintKind::dependsOnClock)
                .findFirst()
                .ifPresent(kind -> ClockValues.beyondNominal(kind, element.type())
                        .limit((long) TRIES_FOR_EACH * sought())
                        .filter(value -> judge.admits(value.sample()).orElse(false))
                        .limit(sought())
                        .forEach(values::add));
    }

    /** Adds the valid values on both sides of the first, where constraints must judge each, as with even numbers. */
    private void addNeighbours(List<Value> values, ValueSlot element) {
        NumberScale scale = requireNonNull(ValueTypes.of(element.type()).scale());
        ConstraintJudge judge = judgeOf(element);
        List<Rational> listed = values.stream()
                .map(value -> scale.position().apply(requireNonNull(value.sample())))
                .toList();
        Rational step = ElementFiller.stepOf(scale);
        LongStream.rangeClosed(1, (long) TRIES_FOR_EACH * sought())
                .flatMap(steps -> LongStream.of(steps, -steps))
                .mapToObj(steps -> listed.get(0).plus(step.times(Rational.of(steps))))
                .filter(at -> scale.holds(at) && !listed.contains(at))
                .map(scale.instance())
                .filter(instance -> judge.admits(instance).orElse(false))
                .limit(sought())
                .forEach(instance -> values.add(ValueLabels.constant(instance)));
    }

    /** Further valid texts, each of which has another letter or digit in one place than a text that is known. */
    private static List<String> variations(Set<String> known, ValidityTest validity) {
        var found = new ArrayList<>(known);
        int first = found.size();
        for (int next = 0; next < found.size() && found.size() < MOST_TEXTS; next++) {
            String text = found.get(next);
            for (int at = 0; at < text.length() && found.size() < MOST_TEXTS; at++) {
                char replaced = text.charAt(at);
                for (char other : ALPHABETS.stream()
                        .filter(each -> each.indexOf(replaced) >= 0)
                        .findFirst()
                        .orElse("")
                        .toCharArray()) {
                    String varied = text.substring(0, at) + other + text.substring(at + 1);
                    if (known.add(varied) && validity.admits(varied).orElse(false)) {
                        found.add(varied);
                    }
                }
            }
        }
        return found.subList(first, found.size());
    }
}
