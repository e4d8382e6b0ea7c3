package org.coverwright.internal.technique.decision.format;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.coverwright.ModelException;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.SetNotation;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ExpressionBuilder;
import org.coverwright.internal.model.expression.ExpressionNode;
import org.coverwright.internal.model.expression.ExpressionNode.AtomNode;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftRule;

/**
 * Tells, for each rule of a required table in turn, which earlier rules may match along with it. Only those need be
 * named in its condition, which would otherwise grow with the table. A cell that is no fixed set may match anything.
 */
final class EarlierRules {

    /** @param exact whether every cell is a fixed set, so that the rule matches all of its box */
    private record RuleBox(int rule, List<ValueSet> sides, boolean exact) {}

    private final List<ModelParameter> columns;
    private final boolean firstDecides;
    private final Map<Map.Entry<Integer, String>, Optional<ValueSet>> sets = new HashMap<>();
    private final List<RuleBox> earlier = new ArrayList<>();
    private int added;

    /** @param firstDecides whether a rule that a later one holds wholly may be left out in favour of that one */
    EarlierRules(List<ExpressionNode> subjects, FeelParser.FeelNames names, boolean firstDecides) {
        this.columns = subjects.stream().map(subject -> like(subject, names)).toList();
        this.firstDecides = firstDecides;
    }

    /** A parameter that reads the cells under a subject as the subject's comparisons will. */
    private static ModelParameter like(ExpressionNode subject, FeelParser.FeelNames names) {
        Class<?> type = BigDecimal.class;
        if (subject instanceof AtomNode && !ExpressionBuilder.isLiteral(subject)) {
            ModelParameter parameter = names.parameterOf(subject.text());
            if (!Number.class.isAssignableFrom(parameter.type().javaType())) {
                return parameter.domain() instanceof Domain.Listed
                        ? parameter
                        : parameter.with(Domain.of(parameter.type()));
            }
        } else if (ExpressionBuilder.alternativesOf(subject).stream()
                .allMatch(each -> FeelTypes.isText(each.value()) || each.value().equals(ExpressionBuilder.NULL))) {
            type = String.class;
        }
        ValueType values = ValueTypes.of(type);
        return new ModelParameter(subject.text(), values, Domain.of(values));
    }

    /** Adds the next rule, and gives the numbers of the earlier ones that may match an input of it. */
    List<Integer> overlapping(DraftRule rule) {
        var sides = new ArrayList<ValueSet>();
        boolean exact = true;
        for (int i = 0; i < columns.size(); i++) {
            ModelParameter column = columns.get(i);
            DraftCell cell = rule.cells().get(i);
            Optional<ValueSet> set = sets.computeIfAbsent(Map.entry(i, cell.text()), key -> setOf(cell, column));
            sides.add(set.orElseGet(column.type()::all));
            exact &= set.isPresent();
        }
        var box = new RuleBox(added++, sides, exact);
        List<RuleBox> met = earlier.stream().filter(other -> meet(box, other)).toList();
        if (firstDecides && box.exact()) {
            met.stream().filter(other -> holds(box, other)).forEach(earlier::remove);
        }
        earlier.add(box);
        return met.stream().map(RuleBox::rule).toList();
    }

    private static Optional<ValueSet> setOf(DraftCell cell, ModelParameter column) {
        try {
            return FeelTranslator.tests(cell)
                    .map(set -> set.text().equals("-")
                            ? column.type().all()
                            : SetNotation.parse(set.text(), cell.place()).resolve(column, cell.place()));
        } catch (ModelException reportedWhenBound) {
            return Optional.empty();
        }
    }

    private static boolean meet(RuleBox first, RuleBox second) {
        for (int i = 0; i < first.sides().size(); i++) {
            if (!meet(first.sides().get(i), second.sides().get(i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean meet(ValueSet first, ValueSet second) {
        if (first instanceof IntervalSet one
                && second instanceof IntervalSet other
                && one.parts().size() == 1
                && other.parts().size() == 1
                && one.offLine().isEmpty()) {
            return !one.parts().get(0).intersect(other.parts().get(0)).isEmpty();
        }
        if (first instanceof MemberSet members && !members.excluded()) {
            return members.named().stream().anyMatch(second::contains);
        }
        return !first.intersect(second).isEmpty();
    }

    private static boolean holds(RuleBox outer, RuleBox inner) {
        return IntStream.range(0, outer.sides().size())
                .noneMatch(i -> meet(inner.sides().get(i), outer.sides().get(i).complement()));
    }
}
