package org.coverwright.internal.technique.decision.table;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.HitPolicy;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** How each hit policy orders a table's rules, and how it combines the outcomes of several. */
public final class OutcomeAggregation {

    private OutcomeAggregation() {}

    /** Whether each output is a list under the policy. */
    public static boolean makesLists(HitPolicy policy) {
        return policy == HitPolicy.COLLECT || policy == HitPolicy.RULE_ORDER || policy == HitPolicy.OUTPUT_ORDER;
    }

    /** Whether the policy is COLLECT, with or without an aggregation. An input that no rule matches is then no gap. */
    static boolean collects(HitPolicy policy) {
        return policy.name().startsWith("COLLECT");
    }

    /** A key that is equal for outcomes that mean the same, such as 5 and 5.0. */
    public static Object identity(OutputColumn output, Value value) {
        return output.type().datum(value.sample()) instanceof Rational position ? position : value.key();
    }

    /** The order in which rules are consulted. Where outcomes compete or combine, the rules that throw come first. */
    static Comparator<TableRule> precedence(RuleTable table) {
        Comparator<TableRule> order = Comparator.comparing(rule -> !(rule.outcome() instanceof RuleOutcome.Throws));
        return switch (table.policy()) {
            case UNIQUE, ANY, FIRST -> Comparator.comparingInt(rule -> 0);
            case COLLECT, RULE_ORDER -> order;
            case COLLECT_COUNT, COLLECT_SUM -> {
                requireOneOutput(table, Set.of(ScaleDimension.NUMBER), "a number");
                yield order;
            }
            case PRIORITY, OUTPUT_ORDER -> byPriority(table, order);
            case COLLECT_MIN, COLLECT_MAX -> {
                requireOneOutput(table, EnumSet.allOf(ScaleDimension.class), "ordered");
                boolean least = table.policy() == HitPolicy.COLLECT_MIN;
                yield table.hasFormulas()
                        ? order
                        : order.thenComparing(rule -> {
                            Rational position = rule.outcome() instanceof RuleOutcome.Returns returns
                                    ? position(table, rule, returns.values().get(0))
                                    : Rational.ZERO;
                            return least ? position : position.negate();
                        });
            }
        };
    }

    private static Comparator<TableRule> byPriority(RuleTable table, Comparator<TableRule> start) {
        if (table.outputs().stream().allMatch(output -> output.priorities().isEmpty())) {
            throw table.place()
                    .error(
                            "the hit policy " + table.policy() + " needs an order of the outcomes, and there is none",
                            "Make an @Expected parameter an enum, or list its values in @Values, the highest priority first.");
        }
        Comparator<TableRule> order = start;
        for (int i = 0; i < table.outputs().size(); i++) {
            int index = i;
            OutputColumn output = table.outputs().get(i);
            List<Object> ranked = output.priorities().stream()
                    .map(value -> identity(output, value))
                    .toList();
            for (TableRule rule : ranked.isEmpty() ? List.<TableRule>of() : table.rules()) {
                if (rule.formulas().containsKey(index)) {
                    throw table.place()
                            .then(rule.position())
                            .error(
                                    "the hit policy " + table.policy() + " cannot rank a formula for '" + output.name()
                                            + "'",
                                    "Write one rule for each of its values.");
                }
            }
            order = order.thenComparingInt(rule -> {
                int rank = rule.outcome() instanceof RuleOutcome.Returns returns
                        ? ranked.indexOf(identity(output, returns.values().get(index)))
                        : -1;
                return rank < 0 ? ranked.size() : rank;
            });
        }
        return order;
    }

    private static void requireOneOutput(RuleTable table, Set<ScaleDimension> allowed, String noun) {
        NumberScale scale =
                table.outputs().size() == 1 ? table.outputs().get(0).type().scale() : null;
        if (scale == null || !allowed.contains(scale.dimension())) {
            throw table.place()
                    .error(
                            "the hit policy " + table.policy() + " needs exactly one outcome, which is " + noun,
                            "Give the method one such @Expected parameter, or use COLLECT with lists.");
        }
    }

    static Rational position(RuleTable table, TableRule rule, Value value) {
        if (table.outputs().get(0).type().datum(value.sample()) instanceof Rational position) {
            return position;
        }
        throw table.place()
                .then(rule.position())
                .error(table.policy() + " cannot take in " + DisplayText.quote(value.label()), "Write a finite value.");
    }

    /** Whether the policy picks the least or the greatest outcome. */
    static boolean picksExtreme(HitPolicy policy) {
        return policy == HitPolicy.COLLECT_MIN || policy == HitPolicy.COLLECT_MAX;
    }

    /** The outcome where no rule matches, or null if there is none that the test could be given. */
    static RuleOutcome.@Nullable Returns defaultOutcome(RuleTable table) {
        if (table.otherwise() != null) {
            return table.otherwise();
        }
        if (picksExtreme(table.policy()) || (table.policy() == HitPolicy.COLLECT_SUM && table.emptySumIsNull())) {
            return table.outputs().get(0).nullable()
                    ? new RuleOutcome.Returns(List.of(ValueLabels.constant(null)))
                    : null;
        }
        return collects(table.policy()) ? new RuleOutcome.Returns(combinedValues(table, List.of(), List.of())) : null;
    }

    /**
     * The outputs' values under a policy that makes lists, sums or counts.
     *
     * @param outcomes the values that each of the rules gives
     */
    static List<Value> combinedValues(RuleTable table, List<TableRule> rules, List<List<Value>> outcomes) {
        if (makesLists(table.policy())) {
            return IntStream.range(0, table.outputs().size())
                    .mapToObj(i ->
                            list(outcomes.stream().map(values -> values.get(i)).toList()))
                    .toList();
        }
        BigDecimal total = BigDecimal.valueOf(rules.size());
        if (table.policy() == HitPolicy.COLLECT_SUM) {
            total = IntStream.range(0, rules.size())
                    .mapToObj(i -> summand(table, rules.get(i), outcomes.get(i).get(0)))
                    .reduce(BigDecimal.ZERO, BigDecimal::add);
        }
        ValueType type = table.outputs().get(0).type();
        if (type.scale() != null && type.scale().grid() instanceof ValueGrid.Floating) {
            return List.of(ValueLabels.constant(type.scale().instance().apply(Rational.of(total))));
        }
        ModelLocation place = table.place()
                .then("the total of "
                        + DisplayText.list(rules.stream().map(TableRule::name).toList()));
        return List.of(type.literal(total.toPlainString(), place));
    }

    /** A rule's number with the decimal places that it was written with, so that a sum of prices keeps them. */
    private static BigDecimal summand(RuleTable table, TableRule rule, Value value) {
        return value.sample() instanceof BigDecimal decimal
                ? decimal
                : position(table, rule, value).toDecimal();
    }

    private static Value list(List<Value> items) {
        String label = items.stream().map(Value::label).collect(Collectors.joining(", ", "[", "]"));
        return Value.made(
                "List:" + label,
                label,
                items.stream().map(Value::sample).toList(),
                () -> items.stream().map(item -> item.fresh().create()).toList());
    }
}
