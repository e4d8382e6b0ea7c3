package org.coverwright.internal.design;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * One kind of coverage item in a model, such as its pairs. Items are numbered from 0, and need not be stored.
 *
 * <p>A criterion judges a case by its values, never by where it came from, so that it also measures the cases of
 * another technique on the same method. Such a case has the same parameters in the same order, but may have values that
 * this technique would not have chosen. Implementations are safe to call from several threads.
 */
public interface Criterion {
    /** The kind of a decision table's gaps, which no case can exercise. */
    String GAPS = "gaps";

    /** How many gaps are looked for in a decision table. A table that shows this many may have more. */
    int MOST_GAPS = 10;

    /** The name in reports: {@code pairs}, {@code boundaries}, {@code transitions}. */
    String kind();

    /** The number of items that are not known to be infeasible. Undecided items are among them. */
    int size();

    /** An item as the user would write it: {@code browser=SAFARI, os=MAC}. */
    String describe(int item);

    /** The key by which a figure finds the item. By default it is the item's description. */
    default Object key(int item) {
        return describe(item);
    }

    /** Gives the items that the case exercises if it runs to its end. An item may be given more than once. */
    void planned(Case testCase, IntConsumer items);

    /**
     * Gives the items that one run of the case did exercise. Where they depend on what the test does, such as how far
     * it walks, the criterion reads that from its {@link TrackedArgument}, and gives nothing if that is absent.
     */
    default void exercised(Case testCase, List<TrackedArgument> tracked, IntConsumer items) {
        planned(testCase, items);
    }

    /** The items that no case can exercise. They are outside {@link #size}. Reports read only the first thousand. */
    default List<InfeasibleItem> infeasible() {
        return List.of();
    }

    /** A compact form of the items, if they are tuples. It must agree with {@link #planned} and {@link #describe}. */
    default Optional<TupleGrid> grid() {
        return Optional.empty();
    }

    /** How many of the items have no case because it could not be decided whether one exists. */
    default int undecided() {
        return 0;
    }

    /** False if the cases were not chosen for this criterion. It is then reported, but no minimum applies to it. */
    default boolean required() {
        return true;
    }

    /**
     * Whether the technique needs the case even if it adds no item, such as the base case that others vary from.
     *
     * @param others cases that the suite has already, one of which may serve as well
     */
    default boolean needs(Case testCase, List<Case> others) {
        return false;
    }

    /** False for a case that is no input of this model at all, such as a walk through another diagram. */
    default boolean judges(Case testCase) {
        return true;
    }
}
