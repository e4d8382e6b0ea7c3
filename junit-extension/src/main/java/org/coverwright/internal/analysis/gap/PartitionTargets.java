package org.coverwright.internal.analysis.gap;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.coverwright.Combine;
import org.coverwright.internal.analysis.side.OtherTechniqueCriteria;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.MappedCriterion;
import org.coverwright.internal.design.PairMatrixSketch;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.partition.BoundaryAnalysis;
import org.coverwright.internal.technique.partition.BoundaryDepth;
import org.coverwright.internal.technique.partition.ChoiceKinds;
import org.coverwright.internal.technique.partition.EquivalencePartitioning;
import org.coverwright.internal.technique.partition.RangeSketch;
import org.coverwright.internal.util.TupleKinds;

/** What hand-written rows are measured by where there is no table: a model's partitions, their pairs, and its boundaries. */
public final class PartitionTargets implements RowTargets {

    private final InputModel model;
    private final List<Criterion> criteria = new ArrayList<>();
    private final List<Case> witnesses = new ArrayList<>();
    private final List<String> warnings;

    /** @param depth which boundary values are items, and whether invalid classes are */
    public PartitionTargets(InputModel model, BoundaryDepth depth, DesignOptions options) {
        this.model = model;
        Design classes = EquivalencePartitioning.design(model, depth.invalid(), Combine.PAIRWISE, options);
        this.warnings = classes.warnings();
        criteria.addAll(OtherTechniqueCriteria.ofKind(ChoiceKinds.PARTITIONS, classes));
        OtherTechniqueCriteria.ofKind(ChoiceKinds.PARTITION_PAIRS, classes)
                .forEach(pairs -> criteria.add(MappedCriterion.renamed(TupleKinds.PAIRS, pairs)));
        witnesses.addAll(classes.cases());
        if (model.parameters().stream().anyMatch(each -> each.domain() instanceof RangedDomain)) {
            Design edges = BoundaryAnalysis.oneAtATime(model, depth, options);
            criteria.addAll(OtherTechniqueCriteria.ofKind(ChoiceKinds.BOUNDARIES, edges));
            witnesses.addAll(edges.cases());
        }
    }

    @Override
    public InputModel model() {
        return model;
    }

    @Override
    public List<Criterion> criteria() {
        return criteria;
    }

    @Override
    public Design described(Design measured) {
        return measured.withWarnings(warnings).withSketches(sketches(measured.criteria()));
    }

    private List<FigureSketch> sketches(List<Criterion> measures) {
        IntFunction<List<Value>> points = index -> witnesses.stream()
                .map(each -> each.inputs().get(index).value())
                .filter(value -> !value.isAbsent())
                .toList();
        return Stream.concat(
                        Stream.of(new RangeSketch(model, points, measures)),
                        measures.stream()
                                .filter(each -> each.kind().equals(TupleKinds.PAIRS) && each.size() > 0)
                                .map(pairs -> new PairMatrixSketch(pairs, RangeSketch.BY_CLASS)))
                .toList();
    }

    @Override
    public ClosingRows closing(List<Case> ran) {
        return ClosingRows.find(model, new MissingItems(criteria, ran), witnesses);
    }
}
