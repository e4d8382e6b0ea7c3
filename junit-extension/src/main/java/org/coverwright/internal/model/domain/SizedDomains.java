package org.coverwright.internal.model.domain;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.jspecify.annotations.Nullable;

/** The domains of strings by length, and of collections, maps and arrays by size. */
public final class SizedDomains {

    /** The greatest length that is tried where a range of lengths has no upper end. */
    public static final int UNBOUNDED = 1_000;

    private static final int LONGEST = 10_000_000;
    private static final int LARGEST = 1_000_000;
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";

    @SuppressWarnings("JdkObsolete") // A LinkedList is made only for a part that is declared as one.
    private static final List<Supplier<Collection<Object>>> COLLECTIONS =
            List.of(ArrayList::new, LinkedHashSet::new, TreeSet::new, ArrayDeque::new, LinkedList::new);

    private SizedDomains() {}

    /** Whether values of any size can be made for the type. */
    public static boolean isSized(Class<?> type) {
        return isText(type)
                || type.isArray()
                || isMap(type)
                || type == EnumSet.class
                || collection(type).isPresent();
    }

    /** Whether a collection keeps its elements in their own order, and so has no place for null. */
    public static boolean isSorted(Class<?> type) {
        return SortedSet.class.isAssignableFrom(type) || type == EnumSet.class;
    }

    /** Whether it is a collection, a map or an array of which any size can be made. */
    public static boolean isContainer(Class<?> type) {
        return isSized(type) && !isText(type);
    }

    public static boolean isText(Class<?> type) {
        return type.isAssignableFrom(String.class);
    }

    public static boolean isMap(Class<?> type) {
        return Map.class.isAssignableFrom(type) && type.isAssignableFrom(LinkedHashMap.class);
    }

    private static Optional<Supplier<Collection<Object>>> collection(Class<?> type) {
        return COLLECTIONS.stream().filter(make -> type.isInstance(make.get())).findFirst();
    }

    /** Strings of ASCII letters, so that their length is the same in chars, code points and UTF-8 bytes. */
    public static NumberScale ofText() {
        var sequence = new SequenceType(
                ValueTypes.of(char.class),
                chars -> chars.stream().map(Object::toString).collect(Collectors.joining()),
                text -> text.toString()
                        .chars()
                        .<Object>mapToObj(unit -> (char) unit)
                        .toList());
        return scale(
                length -> LETTERS.repeat(length / LETTERS.length() + 1).substring(0, length),
                Integer.MAX_VALUE,
                sequence);
    }

    /** @param type an array or a collection that {@link #isSized} */
    public static NumberScale ofCollection(Class<?> type, ElementFiller elements) {
        Function<List<Object>, Object> build = items -> type == EnumSet.class && items.isEmpty()
                ? enumSet(elements.nth().apply(0), items)
                : holding(type, items);
        return scale(
                size -> build.apply(
                        IntStream.range(0, size).mapToObj(elements.nth()).toList()),
                Set.class.isAssignableFrom(type) ? elements.distinct() : Integer.MAX_VALUE,
                elements.type() == null ? null : new SequenceType(elements.type(), build, SizedDomains::elementsOf));
    }

    /** A new, mutable array or collection of the type that holds these elements. An {@code EnumSet} needs one. */
    public static Object holding(Class<?> type, List<?> items) {
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), items.size());
            IntStream.range(0, items.size()).forEach(i -> Array.set(array, i, items.get(i)));
            return array;
        } else if (type == EnumSet.class) {
            return enumSet(items.get(0), items);
        }
        Collection<Object> collection = collection(type).orElseThrow().get();
        collection.addAll(items);
        return collection;
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // The items are constants of the one enum.
    private static Object enumSet(Object anyConstant, List<?> items) {
        Collection<Object> set = EnumSet.noneOf(((Enum) anyConstant).getDeclaringClass());
        set.addAll(items);
        return set;
    }

    public static NumberScale ofMap(ElementFiller keys, ElementFiller values) {
        IntFunction<Object> make = size -> {
            var map = new LinkedHashMap<Object, Object>();
            IntStream.range(0, size)
                    .forEach(i -> map.put(keys.nth().apply(i), values.nth().apply(i)));
            return map;
        };
        return scale(make, keys.distinct(), null);
    }

    /** The elements of a collection or an array. */
    public static List<Object> elementsOf(Object instance) {
        return instance instanceof Collection<?> collection
                ? new ArrayList<>(collection)
                : IntStream.range(0, Array.getLength(instance))
                        .mapToObj(i -> Array.get(instance, i))
                        .toList();
    }

    /** The length of a text or an array, or the size of a collection or a map; -1 for anything else. */
    public static int sizeOf(@Nullable Object instance) {
        if (instance instanceof CharSequence text) {
            return text.length();
        } else if (instance instanceof Collection<?> collection) {
            return collection.size();
        } else if (instance instanceof Map<?, ?> map) {
            return map.size();
        }
        return instance != null && instance.getClass().isArray() ? Array.getLength(instance) : -1;
    }

    private static NumberScale scale(IntFunction<Object> make, int most, @Nullable SequenceType sequence) {
        return new NumberScale(
                ScaleDimension.SIZE,
                ValueGrid.Steps.WHOLE,
                Interval.closed(Rational.ZERO, Rational.of(most)),
                Rational.of(10),
                instance -> Rational.of(sizeOf(instance)),
                at -> make.apply((int) at.toLong()),
                sequence);
    }

    /** Reads a set of lengths or sizes. */
    public static IntervalSet parse(String text, ModelLocation place) {
        ValueType whole = ValueTypes.of(Integer.class);
        return (IntervalSet)
                SetNotation.parse(text, place).resolve(new ModelParameter("", whole, Domain.of(whole)), place);
    }

    /**
     * The domain of these sizes, which stops just past its greatest end, or at a moderate size if it has none.
     *
     * @param alsoReached the ends of partitions, which may lie outside the valid sizes
     */
    public static RangedDomain domain(
            NumberScale scale, IntervalSet valid, List<Rational> alsoReached, ModelLocation place) {
        List<Rational> ends =
                Stream.concat(valid.ends().stream(), alsoReached.stream()).toList();
        int longest = scale.instance().apply(Rational.ZERO) instanceof String ? LONGEST : LARGEST;
        for (Rational end : ends) {
            if (end.signum() < 0 || end.compareTo(Rational.of(longest)) > 0) {
                throw place.error(
                        "the length " + end + " is not within 0.." + longest,
                        "Write a length within those, or leave the end out.");
            }
        }
        long greatest = ends.stream().mapToLong(Rational::toLong).max().orElse(0);
        long last = valid.contains(Rational.of(greatest + 1)) ? Math.max(UNBOUNDED, 2 * greatest) : greatest + 1;
        var domain = new RangedDomain(scale.within(Interval.closed(null, Rational.of(last))), valid);
        if (domain.stretches().isEmpty()) {
            throw place.error("no value of the type has a valid length", "Widen the lengths.");
        }
        return domain.withExtras(RangeExtras.named(valid.offLine(), ValueTypes.of(String.class)));
    }
}
