package org.coverwright.internal.parameter.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ElementFiller;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValidityTest;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.PartScope;
import org.coverwright.internal.parameter.ValidatorRules;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.validation.ConstraintBreach;
import org.coverwright.internal.parameter.validation.ConstraintJudge;
import org.coverwright.internal.parameter.validation.ConstraintKind;
import org.coverwright.internal.parameter.validation.ValueConstraint;
import org.jspecify.annotations.Nullable;

/** Lists a slot's values by putting candidates to its constraints: valid ones, and ones that break one constraint alone. */
final class JudgedValues {
    /** A rule between two parts needs each to have a choice. */
    private static final int VALID_SOUGHT = 2;

    /** How many steps of a range are tried on each side of a value. */
    private static final int NEARBY = 128;

    private static final int GREATEST_POWER = 10;

    private final ValueSlot slot;
    private final ConstraintJudge judge;
    private final @Nullable RangedDomain narrowed;
    private final Map<String, Value> chosen = new LinkedHashMap<>();
    private final Set<ValueConstraint> brokenAlone = new HashSet<>();

    /** @param narrowed the values or lengths that an {@code @Input} gives; null if none does */
    JudgedValues(ValueSlot slot, ConstraintJudge judge, @Nullable RangedDomain narrowed) {
        this.slot = slot;
        this.judge = judge;
        this.narrowed = narrowed;
    }

    /** Judges a value that the domain does not list. A valid one that the user has left out is not to be used. */
    Optional<Boolean> admitsOther(Object instance) {
        return judge.admits(instance).filter(valid -> !valid || isWanted(instance));
    }

    private boolean isWanted(Object instance) {
        return narrowed == null || narrowed.valueOf(instance).valid();
    }

    /** For a type whose values are few, or of which only one can be made. */
    Domain.Listed ofFew(List<Value> values) {
        Domain.Listed listed = among(values, Stream.empty());
        boolean complete = ValueDeclarations.isEnumerable(slot.type());
        return complete ? listed.standingFor(ValidityTest.NONE) : listed;
    }

    /** Values that are made relative to now know which side of it they are on, even at midnight. */
    Domain.Listed ofClock(List<Value> values) {
        for (Value value : values) {
            boolean breaksAnother = judge.judge(value.sample(), "").breaches().stream()
                    .anyMatch(breach -> !breach.constraint().kind().dependsOnClock());
            chosen.put(value.key(), value.withValidity(value.valid() && !breaksAnother));
        }
        return among(List.of(), Stream.empty());
    }

    /** The range's own representatives, the valid value nearest to each of its ends, and what a search around them finds. */
    Domain.Listed ofRange(RangedDomain declared) {
        RangedDomain range = declared.stepped();
        var wanted = new ArrayList<Value>();
        nearestValid(range, range.nominal()).ifPresent(wanted::add);
        for (Interval stretch : range.stretches()) {
            for (boolean upper : List.of(false, true)) {
                Rational end = upper ? stretch.upper() : stretch.lower();
                if (end != null && !range.isUnbounded(stretch, upper)) {
                    nearestValid(range, end).ifPresent(wanted::add);
                }
            }
        }
        wanted.addAll(range.representatives());
        return among(wanted, around(range, range.nominal()));
    }

    private Optional<Value> nearestValid(RangedDomain range, Rational from) {
        return around(range, from)
                .filter(value -> judge.admits(value.sample()).orElse(false))
                .findFirst();
    }

    /** The range's values at growing distances: step by step, then by powers of ten, and then the round numbers. */
    private static Stream<Value> around(RangedDomain range, Rational from) {
        Rational step = ElementFiller.stepOf(range.scale());
        boolean sizes = range.scale().dimension() == ScaleDimension.SIZE;
        List<Rational> powers = IntStream.range(0, sizes ? 0 : GREATEST_POWER)
                .mapToObj(exponent -> Rational.of((long) Math.pow(10, exponent)))
                .toList();
        Stream<Rational> distances = Stream.concat(
                        LongStream.rangeClosed(0, NEARBY).mapToObj(Rational::of), powers.stream())
                .map(step::times);
        Stream<Rational> round = Stream.concat(Stream.of(Rational.ZERO), powers.stream());
        return Stream.concat(distances.flatMap(by -> Stream.of(from.plus(by), from.minus(by))), round)
                .filter(at -> range.scale().holds(at) && range.valid().contains(at))
                .map(range::valueAt);
    }

    /** Takes values whose validity is known from the way in which they were derived. */
    JudgedValues with(List<Value> known) {
        known.forEach(value -> chosen.putIfAbsent(value.key(), value));
        return this;
    }

    /**
     * The domain, with null if the slot can hold it.
     *
     * @param wanted values that are all tried, unless one breaks only constraints that others break alone
     * @param reserve values that are searched for what those lack: valid ones, and one that only code refuses
     */
    Domain.Listed among(List<Value> wanted, Stream<Value> reserve) {
        var breakingSeveral = new LinkedHashMap<Value, List<ValueConstraint>>();
        for (Value value : wanted) {
            brokenBy(value).ifPresent(broken -> {
                if (broken.size() <= 1 || "".equals(value.sample())) {
                    choose(value, broken);
                } else {
                    breakingSeveral.put(value, broken);
                }
            });
        }
        reserve.takeWhile(next -> validCount() < VALID_SOUGHT || !brokenAlone.containsAll(judge.coded()))
                .forEach(value -> brokenBy(value)
                        .filter(broken -> broken.isEmpty()
                                ? validCount() < VALID_SOUGHT
                                : broken.size() == 1 && !brokenAlone.contains(broken.get(0)))
                        .ifPresent(broken -> choose(value, broken)));
        breakingSeveral.forEach((value, broken) -> {
            if (!brokenAlone.containsAll(broken)) {
                choose(value, broken);
            }
        });
        return domain();
    }

    /** Empty for a value that must not be used. Where the validator fails, the word of an {@code @Input} is taken. */
    private Optional<List<ValueConstraint>> brokenBy(Value value) {
        Object instance = value.sample();
        if (instance == null) {
            return Optional.empty();
        }
        ConstraintJudge.Judgement judgement = judge.judge(instance, "");
        List<ValueConstraint> broken = judgement.breaches().stream()
                .map(ConstraintBreach::constraint)
                .distinct()
                .toList();
        boolean decided = judgement.undecided().isEmpty()
                || (narrowed != null && judge.coded().containsAll(judgement.undecided()));
        return !broken.isEmpty() || (decided && isWanted(instance)) ? Optional.of(broken) : Optional.empty();
    }

    private void choose(Value value, List<ValueConstraint> broken) {
        chosen.putIfAbsent(value.key(), value.withValidity(broken.isEmpty()));
        if (broken.size() == 1) {
            brokenAlone.add(broken.get(0));
        }
    }

    /** The test for a slot's unlisted values. A search can make up further texts, and no other values. */
    static ValidityTest forType(ValidityTest test, ValueSlot slot) {
        if (SizedDomains.isText(slot.type())) {
            return test;
        }
        return ValueTypes.of(slot.type()).scale() == null ? ValidityTest.UNTRIED : ValidityTest.PARTIAL;
    }

    private long validCount() {
        return chosen.values().stream().filter(Value::valid).count();
    }

    private Domain.Listed domain() {
        boolean onlyNull = judge.constraints().stream().anyMatch(each -> each.kind() == ConstraintKind.NULL);
        if (validCount() == 0 && !onlyNull && !judge.constraints().isEmpty()) {
            throw ValidatorRules.nonePasses(
                    slot,
                    judge.constraints().stream()
                            .filter(each -> each.kind() != ConstraintKind.NOT_NULL)
                            .map(each -> "@" + each.name())
                            .distinct()
                            .collect(Collectors.joining(" and ")),
                    judge.failure(),
                    List.of(PartScope.of(slot.element()).inputToAdd()));
        }
        var values = new ArrayList<>(chosen.values());
        // The first valid value is the nominal one, and an empty text is no ordinary one.
        values.sort(Comparator.comparing((Value value) -> !value.valid())
                .thenComparing(value -> value.valid() && Objects.equals(value.sample(), "")));
        if (slot.holdsNull()) {
            judge.admits(null)
                    .ifPresent(valid -> values.add(ValueLabels.constant(null).withValidity(valid)));
        }
        return Domain.Listed.checked(values, slot.place()).standingFor(forType(this::admitsOther, slot));
    }
}
