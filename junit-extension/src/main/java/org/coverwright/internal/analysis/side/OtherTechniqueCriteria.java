package org.coverwright.internal.analysis.side;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.coverwright.Combine;
import org.coverwright.Points;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.MappedCriterion;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.expression.ArithmeticOperator;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.technique.combination.NextStrengthMeasure;
import org.coverwright.internal.technique.partition.BoundaryAnalysis;
import org.coverwright.internal.technique.partition.BoundaryDepth;
import org.coverwright.internal.technique.partition.ChoiceKinds;
import org.coverwright.internal.technique.partition.EquivalencePartitioning;
import org.coverwright.internal.technique.partition.ParameterPartitioning;
import org.coverwright.internal.technique.partition.ValueChoice;
import org.coverwright.internal.util.TupleKinds;

/** Finds the criteria of other techniques that a model's ranges and partitions let a design be measured by. */
public final class OtherTechniqueCriteria {

    /**
     * A design with one of these kinds combines its parameters already, and is measured by its next strength instead.
     */
    private static final Set<String> COMBINING = Set.of(
            TupleKinds.VALUES,
            ChoiceKinds.PARTITION_PAIRS,
            ChoiceKinds.PARTITION_COMBINATIONS,
            ChoiceKinds.BOUNDARY_PAIRS,
            ChoiceKinds.BOUNDARY_COMBINATIONS);

    // Each rule costs a solver search for each class and boundary of each parameter.
    private static final int SEARCHES = 200;
    private static final int SEARCHES_OVER_A_RANGE = 5;

    private OtherTechniqueCriteria() {}

    /** The criteria of partitions, partition pairs and boundaries, as far as the design does not have them. */
    public static List<SideCriterion> beyond(Design design, InputModel model) {
        Set<String> kinds = design.kinds();
        boolean ranged = model.parameters().stream().anyMatch(each -> each.domain() instanceof RangedDomain);
        boolean divided = model.parameters().stream()
                .anyMatch(each -> !each.domain().partitions().isEmpty());
        int cases = design.cases().size();
        var sides = new ArrayList<SideCriterion>();
        if ((ranged || divided) && !kinds.contains(ChoiceKinds.PARTITIONS)) {
            sides.addAll(ifAffordable(
                    ChoiceKinds.PARTITIONS,
                    model,
                    cases,
                    () -> EquivalencePartitioning.design(model, true, Combine.ONE_AT_A_TIME, DesignOptions.DEFAULT)));
        }
        if (divided && Collections.disjoint(kinds, COMBINING)) {
            partitionPairs(model, cases).ifPresent(sides::add);
        }
        if (ranged && !kinds.contains(ChoiceKinds.BOUNDARIES)) {
            var depth = new BoundaryDepth(Points.THREE_VALUE, true, true);
            sides.addAll(ifAffordable(
                    ChoiceKinds.BOUNDARIES,
                    model,
                    cases,
                    () -> BoundaryAnalysis.oneAtATime(model, depth, DesignOptions.DEFAULT)));
        }
        return sides;
    }

    /** What boundary analysis would cover if it took both neighbours of each edge. */
    public static SideCriterion threeValueBoundaries(InputModel model, boolean invalid, boolean innerEdges) {
        Design design = BoundaryAnalysis.oneAtATime(
                model, new BoundaryDepth(Points.THREE_VALUE, invalid, innerEdges), DesignOptions.DEFAULT);
        return new SideCriterion.ComputedCriterion(MappedCriterion.renamed(
                "three-value-" + ChoiceKinds.BOUNDARIES,
                ofKind(ChoiceKinds.BOUNDARIES, design).get(0)));
    }

    public static List<Criterion> ofKind(String kind, Design design) {
        return design.criteria().stream()
                .filter(each -> each.kind().equals(kind))
                .toList();
    }

    private static List<SideCriterion> ifAffordable(String kind, InputModel model, int cases, Supplier<Design> design) {
        long searches = 1;
        for (ModelCondition rule : model.rules()) {
            boolean overRange = rule.term().variables().stream()
                    .anyMatch(index -> model.parameters().get(index).domain() instanceof RangedDomain);
            if (overRange && !isLinear(rule.term())) {
                return List.of(new SideCriterion.LeftOut(kind, "a rule over a range is not linear"));
            }
            searches += overRange ? SEARCHES_OVER_A_RANGE : 1;
        }
        return searches * model.parameters().size() > SEARCHES + cases
                ? List.of(new SideCriterion.LeftOut(kind, "too many rules and parameters"))
                : ofKind(kind, design.get()).stream()
                        .<SideCriterion>map(SideCriterion.ComputedCriterion::new)
                        .toList();
    }

    /**
     * Whether the term has only sums and constant factors. A search through products, or through a rule in Java, can
     * take seconds.
     */
    private static boolean isLinear(Term term) {
        if (term instanceof Term.Arithmetic arithmetic) {
            boolean scaled = arithmetic.operator() == ArithmeticOperator.TIMES
                    && (arithmetic.left() instanceof Term.Constant || arithmetic.right() instanceof Term.Constant);
            if (!scaled
                    && arithmetic.operator() != ArithmeticOperator.PLUS
                    && arithmetic.operator() != ArithmeticOperator.MINUS) {
                return false;
            }
        }
        return !(term instanceof Term.Opaque) && term.children().stream().allMatch(OtherTechniqueCriteria::isLinear);
    }

    private static Optional<SideCriterion> partitionPairs(InputModel model, int cases) {
        if (model.parameters().size() < 2) {
            return Optional.empty();
        }
        if (!model.rules().isEmpty()) {
            return ifAffordable(
                            ChoiceKinds.PARTITION_PAIRS,
                            model,
                            cases,
                            () -> EquivalencePartitioning.design(model, false, Combine.PAIRWISE, DesignOptions.DEFAULT))
                    .stream()
                    .findFirst();
        }
        // Without rules every pair is feasible, so the pairs can be counted without designing cases.
        List<ParameterPartitioning> classes =
                model.parameters().stream().map(ParameterPartitioning::new).toList();
        List<ModelParameter> parameters = IntStream.range(0, classes.size())
                .mapToObj(i -> model.parameters()
                        .get(i)
                        .with(new Domain.Listed(classes.get(i).choices().stream()
                                .map(ValueChoice::value)
                                .toList())))
                .toList();
        return NextStrengthMeasure.beyond(
                        Set.of(), new InputModel(model.place(), parameters, List.of(), List.of()), cases)
                .map(side -> side instanceof SideCriterion.ComputedCriterion pairs
                        ? new SideCriterion.ComputedCriterion(new MappedCriterion(
                                ChoiceKinds.PARTITION_PAIRS,
                                pairs.criterion(),
                                ParameterPartitioning.representing(classes)))
                        : SideCriterion.LeftOut.tooMany(ChoiceKinds.PARTITION_PAIRS));
    }
}
