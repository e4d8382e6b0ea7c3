package org.coverwright.internal.model.domain;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.RandomAccess;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * An unmodifiable list of things that each occupy stretches of the number line, such as a parameter's classes. It finds
 * those at a position without looking at each.
 */
public final class StretchIndex<T> extends AbstractList<T> implements RandomAccess {
    private final List<T> all;
    private final List<T> belowAllEnds = new ArrayList<>();
    /** For each end of a stretch, the things that reach it. */
    private final NavigableMap<Rational, List<T>> byEnd = new TreeMap<>();

    public StretchIndex(List<T> all, Function<T, IntervalSet> stretchesOf) {
        this.all = List.copyOf(all);
        for (T each : all) {
            for (Rational end : stretchesOf.apply(each).ends()) {
                byEnd.put(end, new ArrayList<>());
            }
        }
        for (T each : all) {
            for (Interval part : stretchesOf.apply(each).parts()) {
                NavigableMap<Rational, List<T>> reached =
                        part.upper() == null ? byEnd : byEnd.headMap(part.upper(), true);
                if (part.lower() == null) {
                    belowAllEnds.add(each);
                } else {
                    reached = reached.tailMap(part.lower(), true);
                }
                for (List<T> atEnd : reached.values()) {
                    atEnd.add(each);
                }
            }
        }
    }

    /** In order, all the things that occupy the position, and perhaps some that end just below it. */
    public List<T> near(Rational position) {
        Map.Entry<Rational, List<T>> below = byEnd.floorEntry(position);
        return below == null ? belowAllEnds : below.getValue();
    }

    @Override
    public T get(int index) {
        return all.get(index);
    }

    @Override
    public int size() {
        return all.size();
    }
}
