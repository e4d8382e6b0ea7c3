package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.coverwright.Points;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ParameterValuation;

/** A model's valid classes and boundaries as criteria, to measure random cases that do not aim at them. */
public final class BoundaryHits {

    private static final BoundaryDepth DEPTH = new BoundaryDepth(Points.THREE_VALUE, false, true);

    private final InputModel model;
    private final List<ParameterChoices> boundaries;
    private final List<ChoiceCriterion> criteria = new ArrayList<>();

    public BoundaryHits(InputModel model) {
        this.model = model;
        this.boundaries = BoundaryAnalysis.choicesOf(model, DEPTH);
        var classes = new ChoiceCovering(
                model,
                model.parameters().stream()
                        .map(each -> new ParameterPartitioning(each).toChoices(false))
                        .toList(),
                false);
        criteria.addAll(classes.criteria(EquivalencePartitioning.ruleItems(classes.completion(), true)));
        var edges = new ChoiceCovering(model, boundaries, false);
        edges
                .criteria(RuleBoundaries.ruleItems(
                        edges.completion(), new BoundaryDepth(DEPTH.points(), true, true), List.of()))
                .stream()
                .filter(items -> items.kind().equals(ChoiceKinds.BOUNDARIES))
                .forEach(criteria::add);
    }

    public List<Criterion> criteria() {
        return List.copyOf(criteria);
    }

    public List<String> warnings() {
        return EquivalencePartitioning.holeWarnings(model);
    }

    /** The boundary values of the parameter at this index. */
    public List<Value> boundaries(int parameter) {
        return boundaries.get(parameter).choices().stream()
                .map(ValueChoice::value)
                .toList();
    }

    /** Gives a unique number for each {@link RuleItem} that the valid values reach. */
    public void rulesReached(ParameterValuation values, IntConsumer numbers) {
        for (int i = 0; i < criteria.size(); i++) {
            int criterion = i;
            criteria.get(i).reached(values, item -> numbers.accept(item * criteria.size() + criterion));
        }
    }
}
