package org.coverwright.internal.design;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A criterion that keeps its items in a list. A subclass enters them all before the criterion is shared. */
public abstract class ListedCriterion<T> implements Criterion {
    private final String kind;
    private final List<T> items = new ArrayList<>();
    private final Map<T, Integer> numbers = new HashMap<>();
    private final List<InfeasibleItem> infeasible = new ArrayList<>();
    private int undecided;

    protected ListedCriterion(String kind) {
        this.kind = kind;
    }

    /** The item as the user would write it. */
    protected String words(T item) {
        return String.valueOf(item);
    }

    /** Enters an item, and returns its number. */
    protected final int enter(T item) {
        numbers.putIfAbsent(item, items.size());
        items.add(item);
        return items.size() - 1;
    }

    protected final void ruleOut(InfeasibleItem item) {
        infeasible.add(item);
    }

    /** Counts this many more of the entered items as undecided. */
    protected final void leaveUndecided(int count) {
        undecided += count;
    }

    /** The item's number, or null if it was not entered. */
    protected final @Nullable Integer numberOf(T item) {
        return numbers.get(item);
    }

    @Override
    public final String kind() {
        return kind;
    }

    @Override
    public final int size() {
        return items.size();
    }

    @Override
    public final String describe(int item) {
        return words(items.get(item));
    }

    @Override
    public final List<InfeasibleItem> infeasible() {
        return Collections.unmodifiableList(infeasible);
    }

    @Override
    public final int undecided() {
        return undecided;
    }
}
