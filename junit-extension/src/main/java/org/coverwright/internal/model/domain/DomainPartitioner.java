package org.coverwright.internal.model.domain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.util.DisplayText;

/** Divides a domain into the classes that a user named, and refuses classes that overlap or are empty. */
public final class DomainPartitioner {

    /** An equivalence class as the user wrote it. */
    public record DeclaredPartition(String name, String text, boolean valid, double weight) {}

    private final ValueType type;
    private final List<DeclaredPartition> declared;
    private final ModelLocation place;

    public DomainPartitioner(ValueType type, List<DeclaredPartition> declared, ModelLocation place) {
        this.type = type;
        this.declared = declared;
        this.place = place;
        var names = new HashSet<String>();
        for (DeclaredPartition each : declared) {
            if (!names.add(each.name())) {
                throw error(each.name(), "is declared twice", "Give each class a name of its own.");
            }
            if (!(each.weight() >= 0) || Double.isInfinite(each.weight())) {
                throw error(each.name(), "has the weight " + each.weight(), "Write zero or a positive number.");
            }
        }
    }

    /** The domain that the classes define where the parameter declares no other values. */
    public Domain alone() {
        NumberScale scale = type.scale();
        if (scale == null) {
            return divided(named());
        }
        var whole = new RangedDomain(scale, IntervalSet.of(Interval.ALL));
        IntervalSet valid = ValueSetLists.membersOf(resolved(whole).stream().filter(EquivalenceClass::valid));
        return divided(whole.over(valid));
    }

    private Domain.Listed named() {
        var values = new LinkedHashMap<String, Value>();
        for (DeclaredPartition each : declared) {
            for (SetNotation.SetItem item :
                    SetNotation.parse(each.text(), place).items()) {
                if (item instanceof SetNotation.SetLiteral literal) {
                    boolean isNull = !literal.quoted() && literal.text().equals("null");
                    Value value = isNull ? ValueLabels.constant(null) : type.literal(literal.text(), place);
                    values.putIfAbsent(value.key(), value);
                } else {
                    throw error(
                            each.name(),
                            "does not list its members, and values of type " + type.name() + " have no order",
                            "List them, or add @Length to divide by length.");
                }
            }
        }
        return new Domain.Listed(List.copyOf(values.values()));
    }

    public Domain divided(Domain base) {
        return base instanceof RangedDomain ranged ? ranged(ranged) : listed((Domain.Listed) base);
    }

    private List<EquivalenceClass> resolved(Domain base) {
        boolean sizes = base instanceof RangedDomain ranged && ranged.scale().dimension() == ScaleDimension.SIZE;
        var parameter = new ModelParameter(type.name(), type, base);
        var classes = new ArrayList<EquivalenceClass>();
        for (DeclaredPartition each : declared) {
            ValueSet members = sizes
                    ? SizedDomains.parse(each.text(), place)
                    : SetNotation.parse(each.text(), place).resolve(parameter, place);
            classes.add(new EquivalenceClass(each.name(), members, each.valid(), each.weight()));
        }
        return classes;
    }

    private Domain listed(Domain.Listed base) {
        List<EquivalenceClass> classes = resolved(base);
        var values = new ArrayList<Value>();
        for (Value value : withNamedTexts(base, classes)) {
            List<EquivalenceClass> holding = classes.stream()
                    .filter(each -> value.valid() || !each.valid())
                    .filter(each -> each.members().contains(type.datum(value.sample())))
                    .toList();
            if (holding.size() > 1) {
                throw overlap(holding.get(0), holding.get(1), value.label());
            }
            values.add(holding.isEmpty() ? value : member(value, holding.get(0)));
        }
        for (EquivalenceClass each : classes) {
            if (values.stream().noneMatch(value -> each.name().equals(value.partition()))) {
                throw empty(each);
            }
        }
        return new Domain.Listed(Domain.Listed.checked(values, place).values(), classes, base.others());
    }

    /** The listed values, and then the texts of a pattern that the classes name and its samples lack. */
    private static List<Value> withNamedTexts(Domain.Listed base, List<EquivalenceClass> classes) {
        Stream<Value> named = classes.stream()
                .flatMap(each -> each.members().offLine().named().stream())
                .distinct()
                .flatMap(datum -> datum instanceof String text ? base.unlisted(text).stream() : Stream.empty());
        return Stream.concat(base.values().stream(), named).toList();
    }

    private static Value member(Value value, EquivalenceClass of) {
        return value.withValidity(of.valid()).inPartition(of.name());
    }

    private Domain ranged(RangedDomain base) {
        var classes = new ArrayList<EquivalenceClass>();
        var extras = new LinkedHashMap<String, Value>();
        base.extras().values().forEach(value -> extras.put(value.key(), value));
        for (EquivalenceClass written : resolved(base)) {
            var set = (IntervalSet) written.members();
            List<Value> offLine = RangeExtras.named(set.offLine(), type).values();
            IntervalSet members = written.valid() ? set.intersect(base.valid()) : set;
            var each = new EquivalenceClass(written.name(), members, written.valid(), written.weight());
            if (base.over(members).stretches().isEmpty() && offLine.isEmpty()) {
                throw empty(each);
            }
            for (Value value : offLine) {
                Value before = extras.put(value.key(), member(value, each));
                if (before != null && before.partition() != null) {
                    throw error(each.name(), "repeats " + value.label(), "Put each value in one class.");
                }
            }
            classes.add(each);
        }
        ValueSetLists.refuseOverlap(
                classes.stream().map(EquivalenceClass::members).toList(),
                common -> !base.over(common).stretches().isEmpty(),
                (earlier, later) -> overlap(classes.get(earlier), classes.get(later), base));
        IntervalSet invalid = ValueSetLists.membersOf(classes.stream().filter(each -> !each.valid()));
        IntervalSet valid = base.valid().intersect(invalid.complement());
        var domain = new RangedDomain(
                base.scale(),
                valid,
                classes,
                new RangeExtras(List.copyOf(extras.values()), base.extras().others()));
        if (domain.stretches().isEmpty()) {
            throw place.error("there is no valid value", "Add a valid class, or a @Range.");
        }
        return domain;
    }

    private ModelException overlap(EquivalenceClass first, EquivalenceClass second, RangedDomain base) {
        return overlap(
                first,
                second,
                base.over(first.members().intersect(second.members())).describe());
    }

    private ModelException overlap(EquivalenceClass first, EquivalenceClass second, String common) {
        return error(
                first.name(),
                "and " + DisplayText.quote(second.name()) + " overlap at " + DisplayText.cap(common, 100),
                "Put each value in one class.");
    }

    private ModelException empty(EquivalenceClass each) {
        return error(each.name(), "holds none of the parameter's values", "Widen it, or remove it.");
    }

    private ModelException error(String name, String problem, String remedy) {
        return place.error("the partition " + DisplayText.quote(name) + " " + problem, remedy);
    }
}
