package org.coverwright.internal.design;

import java.util.List;

/** A criterion that has another's items, and delegates to that one unless a method is overridden. */
public interface ForwardingCriterion extends Criterion {

    Criterion criterion();

    @Override
    default String kind() {
        return criterion().kind();
    }

    @Override
    default int size() {
        return criterion().size();
    }

    @Override
    default String describe(int item) {
        return criterion().describe(item);
    }

    @Override
    default Object key(int item) {
        return criterion().key(item);
    }

    @Override
    default List<InfeasibleItem> infeasible() {
        return criterion().infeasible();
    }

    @Override
    default int undecided() {
        return criterion().undecided();
    }

    @Override
    default boolean required() {
        return criterion().required();
    }

    @Override
    default boolean needs(Case testCase, List<Case> others) {
        return criterion().needs(testCase, others);
    }

    @Override
    default boolean judges(Case testCase) {
        return criterion().judges(testCase);
    }
}
