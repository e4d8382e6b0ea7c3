package org.coverwright.internal.technique.decision.graph;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.Value;

/** The criterion that a graph's items of one kind make up: its effects, its causes or its links. */
record GraphItemCoverage(
        String kind,
        SignalConditions circuit,
        List<GraphItem> graphItems,
        List<InfeasibleItem> infeasible,
        int undecided)
        implements Criterion {

    @Override
    public int size() {
        return graphItems.size();
    }

    @Override
    public String describe(int item) {
        return graphItems.get(item).text();
    }

    @Override
    public Object key(int item) {
        return graphItems.get(item);
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        if (testCase.valid()) {
            List<Value> values = testCase.values();
            BitSet states = circuit.states(values);
            IntStream.range(0, size())
                    .filter(item -> graphItems.get(item).isMetBy(values, states, circuit))
                    .forEach(items);
        }
    }
}
