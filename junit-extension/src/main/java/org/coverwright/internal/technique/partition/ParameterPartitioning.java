package org.coverwright.internal.technique.partition;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.EquivalenceClass;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.StretchIndex;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueSetLists;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** One parameter's classes: those that the user named, and those that Myers' rules derive from its domain. */
public final class ParameterPartitioning {

    private static final String OTHER = "any other";

    private final ModelParameter parameter;
    private final List<ValueChoice> choices = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> byKey = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    /** The indexes of the choices that are stretches of a range, which come first. Null if there is no range. */
    private @Nullable StretchIndex<Integer> ranges;

    public ParameterPartitioning(ModelParameter parameter) {
        this.parameter = parameter;
        if (parameter.domain() instanceof RangedDomain ranged) {
            addRanges(ranged);
            ranges = new StretchIndex<>(
                    IntStream.range(0, choices.size()).boxed().toList(), this::membersOf);
            addValues(ranged.extras().values());
        } else if (parameter.domain() instanceof Domain.Listed listed) {
            addValues(listed.values());
            addOther(listed);
            List<String> strays = listed.values().stream()
                    .filter(value -> value.valid() && value.partition() == null && value.sample() != null)
                    .map(Value::label)
                    .toList();
            if (!listed.partitions().isEmpty() && !strays.isEmpty()) {
                warnings.add(holeMessage(DisplayText.list(strays)) + "each is taken as a class of its own.");
            }
        }
    }

    private IntervalSet membersOf(int choice) {
        return ((RangedDomain) choices.get(choice).members()).valid();
    }

    private String holeMessage(String values) {
        return "no partition of '" + parameter.name() + "' holds " + DisplayText.cap(values, 200) + ", so ";
    }

    private void addRanges(RangedDomain range) {
        RangedDomain stepped = range.stepped();
        IntervalSet named = ValueSetLists.membersOf(range.partitions().stream());
        for (EquivalenceClass each : range.classes()) {
            RangedDomain members = stepped.over(each.members());
            if (!members.stretches().isEmpty()) {
                add(each.name(), range.valueAt(members.nominal()), members);
            }
        }
        if (choices.stream().noneMatch(choice -> choice.value().valid())) {
            for (Interval part : range.valid().parts()) {
                addDerived(range, stepped, part, RangedDomain::nominal);
            }
        } else {
            IntervalSet unnamed = range.valid().intersect(named.complement());
            warnOfHoles(range, unnamed, "each stretch of those is taken as a class of its own.");
            if (unnamed.parts().isEmpty()) {
                warnOfGaps(range, named);
            }
        }
        // An invalid class is represented by its edge value, which reveals a misplaced check as well as a missing one.
        for (Interval part : range.valid().union(named).complement().parts()) {
            addDerived(range, stepped, part, members -> {
                Interval stretch = members.stretches().get(0);
                return requireNonNull(part.lower() == null ? stretch.upper() : stretch.lower());
            });
        }
    }

    private void warnOfGaps(RangedDomain range, IntervalSet named) {
        List<Interval> between = named.complement().parts().stream()
                .filter(part -> part.lower() != null && part.upper() != null)
                .toList();
        warnOfHoles(range, new IntervalSet(between, MemberSet.NONE), "those values are taken as invalid.");
    }

    private void warnOfHoles(RangedDomain range, IntervalSet holes, String consequence) {
        if (!range.over(holes).stretches().isEmpty()) {
            warnings.add(holeMessage(range.over(holes).describe()) + consequence);
        }
    }

    private void addDerived(
            RangedDomain range, RangedDomain stepped, Interval part, Function<RangedDomain, Rational> pick) {
        RangedDomain members = stepped.over(IntervalSet.of(part));
        if (!members.stretches().isEmpty()) {
            add(range.over(members.valid()).describe(), range.valueAt(pick.apply(members)), members);
        }
    }

    private void add(String name, Value value, Domain members) {
        names.add(name);
        String description = parameter.name() + ": " + name + (value.valid() ? "" : " (invalid)");
        choices.add(new ValueChoice(description, value.inPartition(name), members, true));
    }

    private void addValues(List<Value> values) {
        var groups = new LinkedHashMap<String, List<Value>>();
        for (Value value : values) {
            String name = Objects.requireNonNullElse(value.partition(), value.label());
            groups.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
        }
        groups.forEach((name, members) -> {
            boolean ofRange = members.get(0).partition() != null && names.contains(name);
            if (!ofRange) {
                add(name, members.get(0), ValueChoice.among(name, members, true).members());
            }
            int index = ofRange ? names.indexOf(name) : names.size() - 1;
            members.forEach(member -> byKey.put(member.key(), index));
        });
    }

    /**
     * Adds the one invalid class of a list, of all values that are not listed, unless the user listed an invalid value.
     */
    private void addOther(Domain.Listed listed) {
        ValueType type = parameter.type();
        if (listed.values().stream().anyMatch(value -> !value.valid() && value.sample() != null)) {
            return;
        }
        var data = new HashSet<@Nullable Object>();
        listed.values().forEach(value -> data.add(type.datum(value.sample())));
        Stream<Value> candidates = type.constants().stream().map(ValueLabels::constant);
        if (type.scale() != null) {
            RangedDomain whole = ((RangedDomain) Domain.of(type)).stepped();
            candidates = listed.values().stream()
                    .map(value -> whole.positionOf(value.sample()))
                    .filter(Objects::nonNull)
                    .flatMap(at -> Stream.of(whole.neighbour(at, true), whole.neighbour(at, false)))
                    .filter(Objects::nonNull)
                    .map(whole::valueAt);
        } else if (type.javaType() == String.class) {
            candidates = Stream.iterate("other", text -> text + "x")
                    .limit(data.size() + 1L)
                    .map(ValueLabels::constant);
        } else if (type.constants().isEmpty() && !type.javaType().isSealed() && byKey.get(":null") == null) {
            notes.add("No invalid class can be derived for '" + parameter.name() + "': list an invalid value.");
        }
        candidates
                .filter(value -> !data.contains(type.datum(value.sample())))
                .filter(value ->
                        !listed.others().admits(requireNonNull(value.sample())).orElse(true))
                .findFirst()
                .ifPresent(value -> add(OTHER, value.withValidity(false), new Domain.Listed(List.of(value))));
    }

    /** The classes, valid and invalid. Each representative carries the name of its class. */
    public List<ValueChoice> choices() {
        return Collections.unmodifiableList(choices);
    }

    /** The index among the {@link #choices} of the class that holds the value, or -1. */
    int indexOf(Value value) {
        Integer known = byKey.get(value.key());
        if (known != null) {
            return known;
        }
        if (!(parameter.domain() instanceof RangedDomain range)) {
            return value.valid() || value.sample() == null ? -1 : names.lastIndexOf(OTHER);
        }
        Rational position = range.positionOf(value.sample());
        if (position == null) {
            return -1;
        }
        for (int i : requireNonNull(ranges).near(position)) {
            if (choices.get(i).value().valid() == value.valid() && membersOf(i).contains(position)) {
                return i;
            }
        }
        return -1;
    }

    /** The name of the class that holds the value. */
    public Optional<String> nameOf(Value value) {
        int index = indexOf(value);
        return index < 0 ? Optional.empty() : Optional.of(names.get(index));
    }

    /** A function that replaces each value of a case by the representative of its class. */
    public static UnaryOperator<Case> representing(List<ParameterPartitioning> parameters) {
        List<ParameterChoices> parameterChoices =
                parameters.stream().map(each -> each.toChoices(true)).toList();
        return testCase -> ParameterChoices.withRepresentatives(testCase, parameterChoices);
    }

    ParameterChoices toChoices(boolean invalid) {
        List<ValueChoice> wanted = choices.stream()
                .filter(choice -> invalid || choice.value().valid())
                .toList();
        int[] kept = new int[choices.size()];
        for (int i = 0, next = 0; i < kept.length; i++) {
            kept[i] = invalid || choices.get(i).value().valid() ? next++ : -1;
        }
        Value nominal = wanted.stream()
                .map(ValueChoice::value)
                .filter(Value::valid)
                .findFirst()
                .orElseThrow();
        return new ParameterChoices(
                ChoiceKinds.PARTITIONS,
                wanted,
                nominal,
                value -> {
                    int index = indexOf(value);
                    return index < 0 ? -1 : kept[index];
                },
                List.of());
    }

    /** A warning for each set of values that the named classes leave out. */
    List<String> warnings() {
        return Collections.unmodifiableList(warnings);
    }

    List<String> notes() {
        return Collections.unmodifiableList(notes);
    }
}
