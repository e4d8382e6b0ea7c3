package org.coverwright.internal.technique.state.event;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.PickedFrom;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.ValidityTest;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/**
 * The valid data that planning tries for one event: all there is where that is little, and otherwise a few values of
 * each component. Components that the model never reads cannot change a step, so they only go through their declared
 * values, side by side.
 */
public final class DataMenu {
    private static final int MOST_LISTED = 20_000;
    private static final int FEW_VALUES = 12;
    private static final int MOST_COMBINED = 100;

    private final EventType type;
    private final List<ModelParameter> components;
    private final List<DeclaredData> declared;
    private final int[] read;
    private final BitSet byEdges = new BitSet();
    private final List<List<Value>> usual = new ArrayList<>();
    private final List<List<Value>> unreadRows = new ArrayList<>();
    private @Nullable List<EventData> every;

    /**
     * @param components the event's, with a step for each range of decimals
     * @param readByModel those that guards or updates read
     * @param onlyCompared those for which the values at the guards' edges stand for all
     */
    public DataMenu(EventType type, List<ModelParameter> components, BitSet readByModel, BitSet onlyCompared) {
        this.type = type;
        this.components = components;
        this.declared = DeclaredData.of(type);
        BitSet deciding = type.model().valid().variables();
        for (int i : onlyCompared.stream().toArray()) {
            boolean wide = type.components().get(i).domain() instanceof RangedDomain && count(i) > FEW_VALUES;
            byEdges.set(
                    i,
                    wide
                            && Double.isFinite(count(i))
                            && readByModel.get(i)
                            && !deciding.get(i)
                            && type.model().nesting().isFlat());
        }
        deciding.or(readByModel);
        for (int i = components.size() - 1; i >= 0; i--) {
            int holder = type.model().nesting().holderOf(i);
            if (deciding.get(i) && holder != PartNesting.NONE) {
                deciding.set(holder);
            }
        }
        this.read = deciding.stream().toArray();
        List<Value> ordinary = type.model().unmasked(type.ordinary().values());
        int rows = 1;
        for (int i = 0; i < components.size(); i++) {
            usual.add(usualValues(i, ordinary.get(i), deciding.get(i)));
            rows = deciding.get(i) ? rows : Math.max(rows, usual.get(i).size());
        }
        for (int row = 0; row < rows; row++) {
            var values = new ArrayList<>(ordinary);
            for (int i = deciding.nextClearBit(0); i < values.size(); i = deciding.nextClearBit(i + 1)) {
                values.set(i, usual.get(i).get(row % usual.get(i).size()));
            }
            unreadRows.add(values);
        }
    }

    private List<Value> usualValues(int component, Value ordinary, boolean isRead) {
        var values = new ArrayList<>(List.of(ordinary));
        declared.stream()
                .filter(each -> each.component() == component && each.example().valid())
                .forEach(each -> values.add(each.value()));
        if (isRead && count(component) <= FEW_VALUES) {
            values.addAll(allValues(component));
        }
        return distinct(values);
    }

    private static List<Value> distinct(List<Value> values) {
        var keys = new HashSet<String>();
        var kept = new ArrayList<Value>(values.size());
        for (Value value : values) {
            if (keys.add(value.key())) {
                kept.add(value);
            }
        }
        return kept;
    }

    public EventType type() {
        return type;
    }

    public List<DeclaredData> declared() {
        return declared;
    }

    /** The number of the component's valid values; infinite if they cannot be listed. */
    private double count(int component) {
        Domain domain = PickedFrom.declared(type.components().get(component)).domain();
        if (domain instanceof Domain.Listed listed) {
            return listed.isSampled() || listed.others().equals(ValidityTest.PARTIAL)
                    ? Double.POSITIVE_INFINITY
                    : listed.values().size();
        }
        if (!(domain instanceof RangedDomain range
                && range.scale().grid() instanceof ValueGrid.Steps steps
                && range.scale().dimension() != ScaleDimension.SIZE)) {
            return Double.POSITIVE_INFINITY;
        }
        double count = range.extras().values().size();
        for (Interval stretch : range.stretches()) {
            count += stretch.lower() == null || stretch.upper() == null
                    ? Double.POSITIVE_INFINITY
                    : steps.count(stretch.lower(), stretch.upper()).doubleValue() + 1;
        }
        return count;
    }

    private List<Value> allValues(int component) {
        Domain domain = PickedFrom.declared(type.components().get(component)).domain();
        var values = new ArrayList<Value>();
        if (domain instanceof RangedDomain range) {
            for (Interval stretch : range.stretches()) {
                for (Rational at = stretch.lower();
                        at != null && stretch.contains(at);
                        at = range.neighbour(at, true)) {
                    values.add(range.valueAt(at));
                }
            }
            values.addAll(range.extras().values());
        } else {
            values.addAll(((Domain.Listed) domain).values());
        }
        values.removeIf(value -> !value.valid());
        return values;
    }

    /** Whether there is so little data that {@link #every} may be asked for. */
    public boolean isListable() {
        return Arrays.stream(read)
                        .filter(i -> !byEdges.get(i))
                        .mapToDouble(this::count)
                        .reduce(unreadRows.size(), (a, b) -> a * b)
                <= MOST_LISTED;
    }

    /**
     * All data that can make a difference to a step, the ordinary first.
     *
     * @param hints gives, by component, the positions of the guards' edges where the other components are as in some data
     */
    public List<EventData> every(Function<EventData, Map<Integer, Set<Rational>>> hints) {
        if (every == null) {
            every = product(
                    Arrays.stream(read)
                            .mapToObj(i -> byEdges.get(i)
                                    ? usual.get(i).subList(0, 1)
                                    : distinct(ListEdits.joined(usual.get(i), allValues(i))))
                            .toList(),
                    unreadRows);
        }
        if (byEdges.isEmpty()) {
            return every;
        }
        var data = new ArrayList<EventData>();
        for (EventData base : every) {
            Map<Integer, Set<Rational>> edges = hints.apply(base);
            var options = new ArrayList<List<Value>>();
            for (int i : read) {
                options.add(
                        byEdges.get(i)
                                ? valuesAround(i, ListEdits.joined(edges.getOrDefault(i, Set.of()), declaredEnds(i)))
                                : List.of(base.values().get(i)));
            }
            data.addAll(product(options, List.of(base.values())));
        }
        return data;
    }

    /** Where the range has classes, its usual values are not its ends. */
    private List<Rational> declaredEnds(int component) {
        return range(component)
                .filter(range -> !range.partitions().isEmpty())
                .map(range -> range.valid().ends())
                .orElse(List.of());
    }

    private List<Value> valuesAround(int component, Collection<Rational> hints) {
        return distinct(ListEdits.joined(usual.get(component), valuesNear(component, hints)));
    }

    /** The valid values at the hinted positions and on either side of them. */
    public List<Value> valuesNear(int component, Collection<Rational> hints) {
        var positions = new LinkedHashSet<Rational>();
        for (Rational hint : hints) {
            positions.addAll(positionsAround(component, hint));
        }
        var values = new ArrayList<Value>();
        for (Rational position : positions) {
            valueAt(component, position).ifPresent(values::add);
        }
        return values;
    }

    /**
     * The usual values, and those around the hinted positions, in every combination or else in many.
     *
     * @param hints by component
     */
    public List<EventData> around(Map<Integer, Set<Rational>> hints) {
        var options = new ArrayList<List<Value>>();
        double combinations = 1;
        for (int component : read) {
            options.add(valuesAround(component, hints.getOrDefault(component, Set.of())));
            combinations *= options.get(options.size() - 1).size();
        }
        if (combinations * unreadRows.size() <= MOST_COMBINED) {
            return product(options, unreadRows);
        }
        var data = new ArrayList<EventData>();
        // Each value is tried once among ordinary ones. The rest of the rows are drawn, the same at every call.
        for (int i = 0; i < read.length; i++) {
            for (Value value : options.get(i)) {
                add(ListEdits.with(unreadRows.get(0), read[i], value), data);
            }
        }
        var random = new Random(1);
        int drawn = Math.max(unreadRows.size(), read.length > 1 ? MOST_COMBINED : 0);
        for (int row = 0; row < drawn; row++) {
            var values = new ArrayList<>(unreadRows.get(row % unreadRows.size()));
            for (int i = 0; i < read.length; i++) {
                values.set(
                        read[i],
                        options.get(i).get(random.nextInt(options.get(i).size())));
            }
            add(values, data);
        }
        return data;
    }

    private List<EventData> product(List<List<Value>> options, List<List<Value>> bases) {
        List<List<Value>> rows = bases;
        for (int i = 0; i < read.length; i++) {
            var longer = new ArrayList<List<Value>>();
            for (Value value : options.get(i)) {
                for (List<Value> row : rows) {
                    longer.add(ListEdits.with(row, read[i], value));
                }
            }
            rows = longer;
        }
        var data = new ArrayList<EventData>();
        rows.forEach(row -> add(row, data));
        return data;
    }

    private void add(List<Value> values, List<EventData> data) {
        type.dataOf(values).filter(EventData::valid).ifPresent(data::add);
    }

    /** The component's range, if it has one, with a neighbour for every value. */
    public Optional<RangedDomain> range(int component) {
        return components.get(component).domain() instanceof RangedDomain range ? Optional.of(range) : Optional.empty();
    }

    /** The position itself if a value lies there, and the nearest on either side. */
    public List<Rational> positionsAround(int component, Rational position) {
        var positions = new ArrayList<Rational>(3);
        if (components.get(component).domain() instanceof RangedDomain range) {
            ValueGrid grid = range.scale().grid();
            for (Rational at : Arrays.asList(
                    grid.floor(position, false), grid.floor(position, true), grid.ceiling(position, true))) {
                if (at != null) {
                    positions.add(at);
                }
            }
        }
        return positions;
    }

    /** The valid value at a position, if there is one. */
    public Optional<Value> valueAt(int component, Rational position) {
        return range(component)
                .filter(range ->
                        range.valid().contains(position) && range.scale().holds(position))
                .map(range -> range.valueAt(position))
                .filter(Value::valid);
    }

    /** Whether guards, updates or the record's rules read the component. */
    public boolean isRead(int component) {
        return Arrays.binarySearch(read, component) >= 0;
    }
}
