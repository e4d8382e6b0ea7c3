package org.coverwright.internal.analysis.gap;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.edge.BrokenRuleCriterion;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.method.UnsuppliedParts;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.technique.decision.table.InvalidTableCases;
import org.coverwright.internal.technique.suite.GreedySetCover;
import org.jspecify.annotations.Nullable;

/** What hand-written rows are measured by beside a decision table or a cause-effect graph: the items of its design. */
final class RuleTargets implements RowTargets {

    private static final double RELATIVE_TOLERANCE = 1e-6;

    private final InputModel model;
    private final Design design;
    private final List<Criterion> criteria;

    /** The design's values, by their input's index and their key. A cell may make valid what is not declared, such as null. */
    private final Map<List<Object>, Value> designedValues = new HashMap<>();

    /** @param invalid whether the items of invalid cases are to be covered too */
    RuleTargets(InputModel model, Design design, boolean invalid) {
        this.model = model;
        this.design = design;
        // The values of unnamed parts are samples that no rule asks for, and a hand-written row cannot be expected to
        // have.
        this.criteria = design.criteria().stream()
                .filter(each -> !each.kind().equals(UnsuppliedParts.KIND))
                .filter(each -> invalid
                        || !List.of(InvalidTableCases.KIND, BrokenRuleCriterion.KIND)
                                .contains(each.kind()))
                .toList();
        for (Case each : design.cases()) {
            List<Value> values = each.values();
            for (int input = 0; input < values.size(); input++) {
                designedValues.putIfAbsent(List.of(input, values.get(input).key()), values.get(input));
            }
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
        return measured.withWarnings(design.warnings()).withSketches(design.sketches());
    }

    @Override
    public Value known(int input, Value declared) {
        Value designed = designedValues.get(List.<Object>of(input, declared.key()));
        return designed == null ? declared : designed;
    }

    /** A row that passes with another outcome than its rule's shows that the code does not follow that rule. */
    @Override
    public Optional<RowObjection> objectionTo(Case row) {
        if (!row.valid()) {
            return Optional.empty();
        }
        Optional<Case> predicted = design.oracle().complete(row.expecting(List.of()));
        if (predicted.isEmpty()) {
            return Optional.of(new RowObjection("have no outcome under the rules", ""));
        }
        String differing = outcomesOf(predicted.get()).stream()
                .filter(ruled -> row.expected().stream()
                        .anyMatch(written -> written.parameter().equals(ruled.parameter())
                                && !agree(
                                        written.value().sample(), ruled.value().sample())))
                .map(ParameterValue::toString)
                .collect(Collectors.joining(", "));
        return differing.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new RowObjection("expect another outcome than the rules give", " (not " + differing + ")"));
    }

    /** What the rules predict, with the objects themselves as samples. A case that is to throw has no outcome. */
    private static List<ParameterValue> outcomesOf(Case predicted) {
        if (!predicted.valid() || predicted.thrown() != null) {
            return List.of();
        }
        return predicted.expected().stream()
                .map(each -> new ParameterValue(
                        each.parameter(),
                        Value.constant(
                                each.value().key(),
                                each.value().label(),
                                each.value().fresh().create())))
                .toList();
    }

    /** Equality as a test would assert it: a decimal's scale and the last digits of a floating-point number do not count. */
    private static boolean agree(@Nullable Object written, @Nullable Object ruled) {
        if (Objects.deepEquals(written, ruled)) {
            return true;
        } else if (written instanceof BigDecimal one && ruled instanceof BigDecimal other) {
            return one.compareTo(other) == 0;
        } else if ((ruled instanceof Double || ruled instanceof Float) && written instanceof Number number) {
            double exact = ((Number) ruled).doubleValue();
            return Double.isFinite(exact)
                    && Math.abs(number.doubleValue() - exact) <= Math.abs(exact) * RELATIVE_TOLERANCE;
        } else if (written instanceof List<?> one && ruled instanceof List<?> other) {
            return one.size() == other.size()
                    && IntStream.range(0, one.size()).allMatch(i -> agree(one.get(i), other.get(i)));
        }
        return written != null
                && ruled != null
                && written.getClass() == ruled.getClass()
                && RecordTypes.isRecord(ruled.getClass())
                && RecordTypes.components(ruled.getClass()).stream()
                        .allMatch(component -> agree(component.valueIn(written), component.valueIn(ruled)));
    }

    @Override
    public ClosingRows closing(List<Case> ran) {
        var missing = new MissingItems(criteria, ran);
        List<Case> candidates = design.cases();
        List<Case> rows =
                GreedySetCover.of(candidates.stream()
                                .map(each -> missing.in(each).stream().toArray())
                                .toList())
                        .stream()
                        .mapToObj(candidates::get)
                        .map(each -> each.expecting(outcomesOf(each)))
                        .sorted(Comparator.comparing(each -> !each.valid()))
                        .toList();
        // A design is minimal where each input has one rule, and there is no other item.
        return new ClosingRows(rows, missing.areAllIn(rows) && (rows.size() <= 1 || design.minimal()));
    }
}
